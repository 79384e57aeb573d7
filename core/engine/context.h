/* What a filter is given besides its domains: scratch memory, and perhaps a listener. */
#ifndef CORE_ENGINE_CONTEXT_H
#define CORE_ENGINE_CONTEXT_H

#include "core/engine/model.h"

/* Hears each deduction of a filter that is explaining. `after` is what that deduction alone leaves.
 * The last call has no reason: it is for whatever the filter did without saying. */
struct listener {
    void (*hear)(struct listener *listener, const char *reason, const pm_domain *after);
    LIST(const struct constraint *) cited; /* since the deduction before */
    LIST(int) pointed;                     /* variables, likewise */
};

struct pm_context {
    const struct model *model;
    struct arena scratch;
    struct arena empty; /* the scratch arena with nothing in it but its first block */
    struct call *call;  /* NULL unless explaining */
    bool clues_altered; /* a diagnosis has left out or changed a clue */
};

/* Filters never call one another through the kernel, so one context serves a whole model. */
pm_context *context_new(const struct model *model);

/* Takes back the scratch memory, and with it any bits that a filter has made for its domains. */
static inline void context_release(pm_context *context)
{
    if (context->scratch.next != context->empty.next)
        arena_rewind(&context->scratch, &context->empty);
}

/* After work was abandoned, perhaps inside a filter. */
void context_reset(pm_context *context);

/* Whether a technique's one-word filter serves this constraint. */
static inline bool takes_words(const struct constraint *constraint, const pm_technique *technique)
{
    return technique->filter && !constraint->wide;
}

/* Runs either kind of filter on `domains`. False on a contradiction, an emptied domain included. */
bool filter_silently(const struct constraint *constraint, const pm_technique *technique,
                     pm_domain *domains);

/* The same, telling each deduction to a listener. False only if the filter returns that. */
bool filter_aloud(const struct constraint *constraint, const pm_technique *technique,
                  const pm_domain *domains, struct listener *listener);

/* What a technique's `reason` callback says of a deduction, or NULL. */
const char *ask_reason(const struct constraint *constraint, const pm_technique *technique,
                       const pm_domain *before, const pm_domain *after);

#endif
