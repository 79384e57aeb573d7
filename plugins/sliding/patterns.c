/* The estimate: additive pattern databases (Korf and Felner's disjoint ones).
 *
 * Cut the tiles into groups. For every way that one group can stand, a table has the fewest moves
 * of its own tiles that bring them home, if the others move for free. No move counts in two tables,
 * so their sum never overshoots. It is at least the Manhattan distance, and more wherever the tiles
 * of a group are in each other's way:
 *
 *     2 1 .        Manhattan says 2. The table knows that one of them must
 *     . . .        leave the row to let the other by, and says at least 4.
 *
 * The tiles are cut in two ways, the state's mirror image is looked up too, and the largest sum is
 * taken. A table is filled outward from the goal, one move at a time; for groups of k tiles it has
 * cells^k entries. */
#include <string.h>

#include "sliding.h"

enum { GROUP_SIZE = 4, MOST_GROUPS = MOST_CELLS / GROUP_SIZE, CUTS = 2, NEAR_THE_GOAL = 16 };

struct group {
    int size, tiles[GROUP_SIZE];
    uint32_t digits; /* a mask for as many as it has tiles */
    uint8_t *moves;  /* by the index of a placing */
};

/* The cells of a group's tiles are the digits of `index`. The gap is somewhere in `region`: the
 * free cells that it can get to without moving any of them. */
struct placing {
    uint32_t index, taken, region;
};

struct patterns {
    struct group groups[CUTS][MOST_GROUPS];
    int group_count, digit_bits;
    bool filled, symmetric;
    uint8_t mirror_cell[MOST_CELLS], mirror_tile[MOST_CELLS]; /* in the diagonal, if symmetric */
    uint32_t all, has_left, has_right;                        /* sets of cells */
    uint32_t *regions_seen; /* these two are for filling a table */
    struct placing *queue;
};

static uint32_t index_of(const struct group *group, int digit_bits, const uint8_t *state)
{
    uint32_t index = 0;
#pragma GCC unroll 4
    for (int i = 0; i < GROUP_SIZE; i++)
        index |= (uint32_t)state[group->tiles[i]] << i * digit_bits;
    return index & group->digits;
}

/* Spreads in all four directions at once, until that adds nothing. */
static uint32_t flood(const struct sliding *sliding, uint32_t region, uint32_t taken)
{
    const struct patterns *patterns = sliding->patterns;
    for (uint32_t before = 0; region != before; region &= patterns->all & ~taken) {
        before = region;
        region |= (region & patterns->has_left) >> 1 | (region & patterns->has_right) << 1 |
                  region >> sliding->columns | region << sliding->columns;
    }
    return region;
}

/* Queues each placing that one slide leads to. Most have been seen, and which cannot be predicted,
 * so all are written and only the new ones counted. Their regions are as yet just the gap. */
static struct placing *slide_each(const struct sliding *sliding, int size, struct placing from,
                                  struct placing *end)
{
    int bits = sliding->patterns->digit_bits;
    uint32_t *seen = sliding->patterns->regions_seen;
    for (int shift = 0; shift < size * bits; shift += bits) {
        uint32_t cell = from.index >> shift & ((1U << bits) - 1), gap = 1U << cell;
        for (pm_set to = sliding->neighbours[cell] & from.region; to; to &= to - 1) {
            uint32_t index = from.index ^ (cell ^ (uint32_t)pm_min(to)) << shift;
            *end = (struct placing){index, from.taken ^ gap ^ (uint32_t)(to & -to), gap};
            end += !(seen[index] & gap);
        }
    }
    return end;
}

static void fill_table(const struct sliding *sliding, struct group *group)
{
    const struct patterns *patterns = sliding->patterns;
    uint32_t *seen = patterns->regions_seen;
    memset(seen, 0, sizeof *seen << group->size * patterns->digit_bits);
    struct placing *at = patterns->queue, *end = at + 1;
    *at = (struct placing){index_of(group, patterns->digit_bits, sliding->goal), 0,
                           1U << sliding->goal[GAP]};
    for (int i = 0; i < group->size; i++)
        at->taken |= 1U << sliding->goal[group->tiles[i]];
    seen[at->index] = at->region = flood(sliding, at->region, at->taken);
    for (int moves = 1; at < end; moves++) {
        for (const struct placing *level_end = end; at < level_end; at++) {
            struct placing *fresh = end;
            for (end = slide_each(sliding, group->size, *at, end); fresh < end; fresh++) {
                if (!seen[fresh->index])
                    group->moves[fresh->index] = (uint8_t)moves;
                seen[fresh->index] |= fresh->region = flood(sliding, fresh->region, fresh->taken);
            }
        }
    }
}

/* Takes the tiles as they lie in the goal: band by band, each `height` rows high, and each column
 * by column. Bands of one row give rows, and of two give squares. */
static void cut(pm_puzzle *puzzle, const struct sliding *sliding, int height, int digit_bits,
                struct group *groups)
{
    int count = 0, columns = sliding->columns;
    for (int top = 0; top < sliding->rows; top += height) {
        for (int at = 0; at < height * columns; at++) {
            int row = top + at % height;
            int tile = row < sliding->rows
                           ? tile_in(sliding, sliding->goal, row * columns + at / height)
                           : GAP;
            if (tile == GAP)
                continue;
            struct group *group = &groups[count++ / GROUP_SIZE];
            if (!group->moves)
                group->moves = pm_alloc(puzzle, (size_t)1 << GROUP_SIZE * digit_bits, 1);
            group->tiles[group->size++] = tile;
            group->digits = (1U << group->size * digit_bits) - 1;
        }
    }
}

/* The mirror image of a state takes as many moves, if the goal is its own but for the names. */
static void find_mirror(const struct sliding *sliding, struct patterns *patterns)
{
    int side = sliding->columns;
    patterns->symmetric = sliding->rows == side && sliding->goal[GAP] % (side + 1) == 0;
    for (int cell = 0; patterns->symmetric && cell < sliding->cells; cell++)
        patterns->mirror_cell[cell] = (uint8_t)(cell % side * side + cell / side);
    for (int tile = 0; patterns->symmetric && tile < sliding->cells; tile++)
        patterns->mirror_tile[tile] =
            (uint8_t)tile_in(sliding, sliding->goal, patterns->mirror_cell[sliding->goal[tile]]);
}

/* On every board up to 5 by 5, the placings with their regions number fewer than cells^4. */
struct patterns *patterns_new(pm_puzzle *puzzle, const struct sliding *sliding)
{
    struct patterns *patterns = pm_alloc(puzzle, 1, sizeof *patterns);
    int cells = sliding->cells, bits = patterns->digit_bits = pm_max((pm_set)(cells - 1) | 1) + 1;
    patterns->group_count = (cells - 1 + GROUP_SIZE - 1) / GROUP_SIZE;
    patterns->all = (1U << cells) - 1;
    for (int cell = 0; cell < cells; cell++)
        patterns->has_left |= (uint32_t)(cell % sliding->columns > 0) << cell;
    patterns->has_right = patterns->has_left >> 1;
    size_t placings = (size_t)cells * cells * cells * cells;
    patterns->regions_seen = pm_alloc(puzzle, (size_t)1 << GROUP_SIZE * bits, sizeof(uint32_t));
    patterns->queue = pm_alloc(puzzle, placings + 1, sizeof *patterns->queue);
    find_mirror(sliding, patterns);
    for (int way = 0; way < CUTS; way++)
        cut(puzzle, sliding, way + 1, bits, patterns->groups[way]);
    return patterns;
}

static size_t look_up(const struct patterns *patterns, const uint8_t *state, size_t most)
{
    for (int way = 0; way < CUTS; way++) {
        size_t sum = 0;
        for (int i = 0; i < patterns->group_count; i++) {
            const struct group *group = &patterns->groups[way][i];
            sum += group->moves[index_of(group, patterns->digit_bits, state)];
        }
        most = sum > most ? sum : most;
    }
    return most;
}

static size_t manhattan(const struct sliding *sliding, const uint8_t *state)
{
    int steps = 0;
    for (int tile = 1; tile < sliding->cells; tile++)
        steps += steps_between(sliding, state[tile], sliding->goal[tile]);
    return (size_t)steps;
}

/* A search that stays near the goal is over before the tables could be filled. */
size_t estimate_moves(const void *data, const void *state)
{
    const struct sliding *sliding = data;
    struct patterns *patterns = sliding->patterns;
    if (!patterns->filled && manhattan(sliding, state) <= NEAR_THE_GOAL)
        return manhattan(sliding, state);
    for (int way = 0; !patterns->filled && way < CUTS; way++)
        for (int i = 0; i < patterns->group_count; i++)
            fill_table(sliding, &patterns->groups[way][i]);
    patterns->filled = true;
    size_t moves = look_up(patterns, state, 0);
    if (!patterns->symmetric)
        return moves;
    uint8_t image[MOST_CELLS];
    for (int tile = 0; tile < sliding->cells; tile++)
        image[patterns->mirror_tile[tile]] = patterns->mirror_cell[((const uint8_t *)state)[tile]];
    return look_up(patterns, image, moves);
}
