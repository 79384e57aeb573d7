/* Running the rules' prechecks, and hearing why one fails. */
#include "core/search/precheck.h"

#include "core/base/text.h"
#include "core/engine/context.h"
#include "core/engine/marks.h"

struct last_words {
    struct listener listener;
    const char *reason;
};

static void hear(struct listener *listener, const char *reason, const pm_domain *after)
{
    (void)after;
    if (reason)
        ((struct last_words *)listener)->reason = reason;
}

static bool as_a_filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    (void)domains;
    return ((const struct constraint *)constraint)->rule->base.precheck(context, constraint);
}

static const struct constraint *first_failing(const struct model *model)
{
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        if (!constraint->rule->base.precheck || !constraint_in_force(constraint))
            continue;
        bool passes = as_a_filter(model->context, &constraint->base, NULL);
        context_release(model->context);
        if (!passes)
            return constraint;
    }
    return NULL;
}

bool passes_prechecks(const struct model *model)
{
    return !first_failing(model);
}

const char *precheck(const struct model *model)
{
    static const pm_technique technique = {.name = "precheck", .wide_filter = as_a_filter};
    const struct constraint *failing = first_failing(model);
    if (!failing)
        return NULL;
    struct last_words words = {.listener.hear = hear};
    filter_aloud(failing, &technique, NEW(model->arena, pm_domain, failing->base.count),
                 &words.listener);
    const char *sentence = words.reason
                               ? arena_format(model->arena, "%s.", words.reason)
                               : arena_format(model->arena, "%s cannot hold.", failing->base.name);
    context_release(model->context);
    return sentence;
}
