/* Estimate the moves left in a 3 by 3 sliding puzzle. `tiles` has the nine places in reading order.
 * Tile t belongs in place t, and the gap is 0. Never say too many, but say enough that A* solves
 * lab.yaml within its `x-most-states`. */
#include <stdlib.h>

size_t moves_left(const unsigned char *tiles);

size_t moves_left(const unsigned char *tiles)
{
    (void)tiles;
    return 0;
}
