/* The deductions on offer at one rung of the ladder, best first. */
#ifndef CORE_TEACH_AGENDA_H
#define CORE_TEACH_AGENDA_H

#include "core/teach/deduction.h"

/* An offer is worked out in stages, since words cost far more than filtering. */
enum stage_of_offer { IDLE, STALE, FILTERED, RATED };

/* What one of the tracer's propagators can deduce. */
struct offer {
    const struct propagator *propagator;
    struct agenda *agenda;
    enum stage_of_offer stage;
    bool urgent;  /* it fails, or narrows toward the goal */
    merit merit;  /* once it is rated */
    uint64_t age; /* when it stopped being idle; of two with one merit, the older goes first */
    size_t place; /* in its pile */
};

struct pile {
    struct offer **offers;
    size_t count;
};

struct agenda {
    struct pile stale;
    struct pile filtered[2], rated[2]; /* those that are not urgent, and those that are */
    uint64_t clock;
};

struct agenda agenda_new(struct arena *arena, size_t most_offers);

/* One of its variables has changed. */
void offer_wake(struct offer *offer);

/* Brings the agenda up to date with the store, and returns its best offer, or NULL. */
const struct offer *best_offer(struct agenda *agenda, const struct store *store, const pm_set *goal,
                               bool only_urgent);

#endif
