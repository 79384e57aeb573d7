/* What the player has filled in, which any constraint puzzle may have. */
#ifndef LIBRARY_PUZZLE_PLAYER_H
#define LIBRARY_PUZZLE_PLAYER_H

#include <pencilmark/plugin.h>

/* In the form of pm_plugin.keys: for constraint puzzles, and for move puzzles. */
extern const char player_keys[], answer_key[];

void read_player(pm_puzzle *puzzle, pm_node *definition);

/* Leaves the puzzle as it is printed: without entries or marks. */
void forget_player(pm_puzzle *puzzle);

#endif
