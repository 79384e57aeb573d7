/* The moves of the strategy `backward`, and the way from them to the rules' moves. */
#ifndef COUNTDOWN_LEAP_H
#define COUNTDOWN_LEAP_H

#include "tables.h"

/* A leap names a value by its subset and its index in that subset's table. It peels that value off
 * by a joint, or it says that the value is the one needed. */
enum { IS_NEEDED = JOINTS };

#define CHOICE UINT64_MAX /* a leap that only chooses tiles, and is no part of the working */

static inline pm_move pack_leap(unsigned joint, subset tiles, size_t index)
{
    return index << 24 | tiles << 8 | joint;
}

void translate_leaps(void *data, const pm_move *leaps, size_t count, pm_move *moves);

#endif
