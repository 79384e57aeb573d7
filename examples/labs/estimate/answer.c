/* The Manhattan distance: a move takes one tile one step. The gap is no tile, so it is left out. */
#include <stdlib.h>

size_t moves_left(const unsigned char *tiles);

size_t moves_left(const unsigned char *tiles)
{
    int steps = 0;
    for (int place = 0; place < 9; place++)
        if (tiles[place])
            steps += abs(place / 3 - tiles[place] / 3) + abs(place % 3 - tiles[place] % 3);
    return (size_t)steps;
}
