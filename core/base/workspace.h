/* All that the work on one puzzle owns: its memory, its budget and its messages.
 *
 * Bad input and lack of memory abandon the work by longjmp, back to workspace_attempt. Nothing
 * leaks, because every block is on the workspace's list, and so no caller checks for errors. */
#ifndef CORE_BASE_WORKSPACE_H
#define CORE_BASE_WORKSPACE_H

#include <setjmp.h>

#include "core/base/arena.h"
#include "core/base/budget.h"

enum { STANDARD_BLOCK = 64 * 1024 };

/* A message about the input. Lines and columns count from 1; 0 means that it has no place. */
struct diagnostic {
    const char *message;
    const char *file;
    long line;
    long column; /* in characters */
    long width;  /* how many characters to underline */
    const char *source_line;
};

/* What the engines have done so far. */
struct statistics {
    uint64_t nodes, failures, restarts, propagations, memo_hits, memo_entries;
    uint64_t assignments; /* by the textbook's search, if that `assigns` at all */
    bool assigns;
    double seconds;
};

/* Start one zeroed, then set the budget's limits and call workspace_reset before each puzzle. */
struct workspace {
    struct arena arena; /* for whatever lasts as long as the puzzle */
    struct budget budget;
    struct statistics statistics;
    uint64_t seed;           /* for the choices that search makes at random */
    const char *plugin;      /* the name of the one whose code runs here, for its faults */
    struct diagnostic error; /* has a message once the input is refused */
    LIST(struct diagnostic) warnings;

    jmp_buf *escape;
    struct block *blocks, *spares;
    size_t spare_count;
};

/* Frees the last puzzle's memory, keeping a little for reuse, and starts the clock. */
void workspace_reset(struct workspace *workspace);
void workspace_destroy(struct workspace *workspace);

/* Calls `work`. False if it was abandoned: `error` or `budget.reached` says why. May be nested. */
bool workspace_attempt(struct workspace *workspace, void (*work)(void *), void *argument);

_Noreturn void workspace_abandon(struct workspace *workspace);
_Noreturn void workspace_out_of_memory(struct workspace *workspace);

/* Accounts for some work, as budget_spend does, and abandons it at a limit. */
static inline void workspace_spend(struct workspace *workspace, size_t work)
{
    if (budget_spend(&workspace->budget, (int64_t)work))
        workspace_abandon(workspace);
}

/* Refuses the puzzle for a reason that has no place in the input. */
_Noreturn void workspace_fail(struct workspace *workspace, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Refuses the puzzle for a fault of its plugin's, which the message names. */
_Noreturn void workspace_misuse(struct workspace *workspace, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* A block charged to the budget, not zeroed. NULL at the cap, or if the system has none. */
void *workspace_take(struct workspace *workspace, size_t bytes);
void workspace_give_back(struct workspace *workspace, void *memory);

#endif
