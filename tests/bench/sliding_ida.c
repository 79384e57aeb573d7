/* The peer for `sliding`: Korf's IDA* for the 15-puzzle, with the Manhattan distance kept up by a
 * table and no move undone at once. It reads 16 tiles to a line, with 0 for the gap, which ends
 * last. It prints the fewest moves for each, and on standard error the nodes that it generated. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, NONE = -1 };

static int tile_in[CELLS], neighbours[CELLS][SIDE + 1];
static signed char change[CELLS][CELLS][CELLS]; /* in the distance, as a tile goes from, to */
static unsigned long long nodes;

static int distance(int tile, int cell)
{
    return abs((tile - 1) / SIDE - cell / SIDE) + abs((tile - 1) % SIDE - cell % SIDE);
}

static void fill_tables(void)
{
    for (int to = 0; to < CELLS; to++) {
        int *next = neighbours[to];
        for (int from = 0; from < CELLS; from++) {
            if (distance(to + 1, from) == 1)
                *next++ = from;
            for (int tile = 1; tile < CELLS; tile++)
                change[tile][from][to] = (signed char)(distance(tile, to) - distance(tile, from));
        }
        *next = NONE;
    }
}

static bool search(int gap, int previous, int left, int estimate)
{
    for (const int *from = neighbours[gap]; *from != NONE; from++) {
        if (*from == previous)
            continue;
        nodes++;
        int tile = tile_in[*from], next = estimate + change[tile][*from][gap];
        if (next >= left)
            continue;
        tile_in[gap] = tile;
        if (next == 0 || search(*from, gap, left - 1, next))
            return true;
        tile_in[*from] = tile;
    }
    return false;
}

int main(void)
{
    fill_tables();
    for (char line[128]; fgets(line, sizeof line, stdin);) {
        int gap = 0, estimate = 0;
        char *at = line;
        for (int cell = 0; cell < CELLS; cell++) {
            tile_in[cell] = (int)strtol(at, &at, 10);
            if (tile_in[cell])
                estimate += distance(tile_in[cell], cell);
            else
                gap = cell;
        }
        int bound = estimate;
        while (estimate && !search(gap, NONE, bound, estimate))
            bound += 2;
        printf("%d\n", bound);
    }
    fprintf(stderr, "%llu\n", nodes);
    return 0;
}
