/* The teacher's file: eight tiles in a 3 by 3 box. Tile t belongs in place t, and the gap is 0. */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 3, PLACES = SIDE * SIDE };

size_t moves_left(const unsigned char *tiles); /* the student's */

static void expand(pm_search *search, void *data, const void *state)
{
    (void)data;
    const unsigned char *tiles = state;
    int gap = (int)((const unsigned char *)memchr(tiles, 0, PLACES) - tiles);
    for (int place = 0; place < PLACES; place++) {
        if (abs(place / SIDE - gap / SIDE) + abs(place % SIDE - gap % SIDE) != 1)
            continue;
        unsigned char next[PLACES];
        memcpy(next, tiles, PLACES);
        next[gap] = tiles[place];
        next[place] = 0;
        pm_offer(search, tiles[place], next);
    }
}

static bool is_goal(const void *data, const void *state)
{
    (void)data;
    return memcmp(state, (unsigned char[]){0, 1, 2, 3, 4, 5, 6, 7, 8}, PLACES) == 0;
}

static size_t estimate(const void *data, const void *state)
{
    (void)data;
    return moves_left(state);
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data, (void)state;
    return pm_format(puzzle, "slide %d", (int)move);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    const unsigned char *at = state;
    return pm_format(puzzle, "%d%d%d/%d%d%d/%d%d%d", at[0], at[1], at[2], at[3], at[4], at[5],
                     at[6], at[7], at[8]);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    size_t count;
    pm_node **items = pm_list(pm_get(definition, "tiles"), PLACES, PLACES, &count);
    unsigned char tiles[PLACES] = {0};
    for (size_t place = 0; place < count; place++) {
        tiles[place] = (unsigned char)pm_int(items[place], 0, PLACES - 1);
        if (memchr(tiles, tiles[place], place))
            pm_fail(items[place], "this tile is listed twice");
    }
    pm_start(puzzle, tiles, sizeof tiles, 0, "Put the tiles in order");
    return NULL;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .estimate = estimate,
                               .move_words = move_words,
                               .state_words = state_words};

PM_PLUGIN(.name = "estimate", .keys = "tiles: 0 to 8, in reading order\n", .build = build,
          .moves = &moves);
