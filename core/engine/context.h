/* What a filter is given besides its domains: scratch memory, and perhaps a listener. */
#ifndef CORE_ENGINE_CONTEXT_H
#define CORE_ENGINE_CONTEXT_H

#include "core/base/text.h"
#include "core/engine/model.h"

/* Hears each deduction of a filter that is explaining. */
struct listener {
    void (*hear)(struct listener *listener, const char *reason);
    const struct constraint *constraint;
    struct arena *arena; /* for the words */
    LIST(const struct constraint *) cited;
};

struct pm_context {
    struct listener *listener; /* NULL unless explaining */
    struct arena scratch;
    struct arena empty; /* the scratch arena with nothing in it but its first block */
};

/* The puzzle's own context. Filters never call one another through the kernel, so one will do. */
pm_context *context_of(pm_puzzle *puzzle);

/* Calls a filter, and then takes its scratch memory back. */
static inline bool context_call(pm_context *context, pm_filter *filter,
                                const struct constraint *constraint, pm_set *domains)
{
    bool possible = filter(context, &constraint->base, domains);
    if (context->scratch.next != context->empty.next)
        arena_rewind(&context->scratch, &context->empty);
    return possible;
}

#endif
