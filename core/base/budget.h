/* One budget for time, memory and Ctrl-C, shared by every engine that works on a puzzle. */
#ifndef CORE_BASE_BUDGET_H
#define CORE_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What every engine answers. UNKNOWN means that a limit stopped it. */
enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

/* LIMIT_SIZE is a plugin's: the answer may lie among states too large for it to hold. */
enum limit { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY, LIMIT_INTERRUPT, LIMIT_SIZE };

struct budget {
    double seconds;                                                   /* 0 for no limit */
    size_t memory;                                                    /* in bytes; 0 for no limit */
    const atomic_bool *interrupt;                                     /* may be NULL */
    void (*on_progress)(void *listener, const struct budget *budget); /* may be NULL */
    void *listener;

    double started;
    size_t memory_used;
    int64_t until_check; /* work left before the next look at the clock */
    enum limit reached;  /* once set, it stays set */
    char progress[96];   /* an engine's word on how far it has got, for `on_progress` */
};

double clock_seconds(void);
void budget_start(struct budget *budget);
double budget_elapsed(const struct budget *budget);

/* Looks at the clock and for Ctrl-C now. True if work must stop. */
bool budget_check(struct budget *budget);

/* Accounts for some work, in units of roughly 10 to 100 ns. True if work must stop. */
static inline bool budget_spend(struct budget *budget, int64_t work)
{
    budget->until_check -= work;
    return budget->until_check < 0 && budget_check(budget);
}

#endif
