/* Reading a game, and its short form: the tiles and then the target. */
#ifndef COUNTDOWN_DEFINITION_H
#define COUNTDOWN_DEFINITION_H

#include "game.h"

#define LARGEST_TILE INT64_C(1000000000)
#define LARGEST_TARGET INT64_C(1000000000000000)

struct bounds {
    int64_t first, last;
    bool is_range;
};

/* Reads "24" or "100..999". */
struct bounds read_bounds(pm_node *node, int64_t most);

struct game *read_game(pm_puzzle *puzzle, pm_node *definition);

bool read_short(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
const char *write_short(pm_puzzle *puzzle, const void *data);

/* Writes "923" or "100..999", and returns where the NUL is. */
char *write_target(char *out, const struct game *game);

/* The length of the sign that `text` begins with, however it is typed, or 0 if there is none. */
size_t read_sign(const char *text, enum operation *operation);

#endif
