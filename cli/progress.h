/* A line on standard error that says how far the work has got, shown only at a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "core/base/budget.h"

struct progress {
    bool enabled;
    bool typed;     /* someone is typing the puzzles, so the time between them is not work */
    uint64_t total; /* how many puzzles there are; 0 if that is not known */
    double started, drawn_at;
    int width; /* of the line on the screen */
};

/* Draws the line, if it is time to. `budget` is that of the puzzle in hand, or NULL. */
void progress_show(struct progress *progress, uint64_t done, const struct budget *budget);

/* Call this before anything else is written to the terminal. */
void progress_clear(struct progress *progress);

#endif
