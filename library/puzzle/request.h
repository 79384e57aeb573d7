/* What the user asks about a puzzle. */
#ifndef LIBRARY_PUZZLE_REQUEST_H
#define LIBRARY_PUZZLE_REQUEST_H

#include "core/base/finding.h"
#include "core/search/lookahead.h"
#include "core/search/search.h"
#include "formats/write/mode.h"
#include "library/guard.h"

struct memo;
struct result;

/* Zero is the default for every field. */
struct request {
    enum mode mode;
    const char *why;        /* "D1=9" */
    const char *techniques; /* "unique-digit,box" */
    enum branching branching;
    enum lookahead lookahead;
    bool of_searches; /* MODE_COMPARE compares the textbook's searches */
    const char *strategy;
    bool no_memo;
    bool shortest; /* MODE_ALL and MODE_COUNT keep to the solutions of the fewest moves */

    /* For MODE_ALL. Called with each solution in the result; returns false to stop. */
    bool (*on_solution)(void *listener, const struct result *result);
    /* Likewise in any mode, with each better solution of an objective. It cannot stop the work. */
    bool (*on_better)(void *listener, const struct result *result);
    void *listener;
    uint64_t limit; /* also of the events of MODE_TRACE */

    /* For MODE_VERIFY. */
    enum consistency required;
    guard *guard;

    /* For MODE_GENERATE. The seed also serves MODE_VERIFY. */
    const char *needs;
    pm_level level;
    uint64_t seed;
    struct memo *seen;  /* for --distinct: the puzzles of the run so far */
    bool with_solution; /* solve the puzzle too, for the back of a booklet */
};

#endif
