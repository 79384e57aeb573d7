/* When two solutions count as one, and which do not count at all. */
#ifndef COUNTDOWN_DISTINCT_H
#define COUNTDOWN_DISTINCT_H

#include <pencilmark/plugin.h>

const char *solution_key(void *data, const pm_move *moves, size_t count);

#endif
