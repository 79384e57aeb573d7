/* The questions that the modes ask of a game, each answered by one strategy. */
#ifndef CORE_MOVES_INQUIRY_H
#define CORE_MOVES_INQUIRY_H

#include "core/moves/path.h"
#include "core/moves/walk.h"

/* Enough effort for any small puzzle, and about a second's work. */
#define SMALL_ALLOWANCE UINT64_C(200000000)

/* Fill in the first part. The rest holds what has been found, even if a limit stops the work. */
struct inquiry {
    const struct game *game;
    struct approach approach;
    struct statistics *statistics;
    uint64_t allowance; /* the effort at which to give up; 0 for none */
    bool (*on_solution)(void *listener, const struct path *path); /* may be NULL; false stops */
    void *listener;

    struct walk walk;
    bool complete;
    struct path best; /* if its standing counts */
    uint8_t *fewest;  /* for each target of a range */
    size_t unreached; /* of those targets */
    uint64_t solutions;
    struct memo keys; /* of those solutions */
};

typedef void inquiry_work(struct inquiry *inquiry);

/* A solution in the fewest moves, or else the nearest. */
inquiry_work find_best;

/* The fewest moves to each target of a range. */
inquiry_work survey_range;

/* Each distinct solution. The approach must be prepared for listing. */
inquiry_work list_solutions;

/* Asks, and gives the search's memory back. False if a limit or the allowance stopped it. */
bool inquire(struct inquiry *inquiry, inquiry_work *ask);

/* The strategy that the user asked for, or else the default, or else `forward`. */
struct approach choose_approach(const struct game *game, const struct request *request,
                                bool listing);

#endif
