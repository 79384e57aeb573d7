/* Running the rules' prechecks, and hearing why one fails. */
#include "core/search/precheck.h"

#include "core/engine/context.h"
#include "core/engine/names.h"
#include "library/puzzle/puzzle.h"

struct last_words {
    struct listener listener;
    const char *reason;
};

static void hear(struct listener *listener, const char *reason)
{
    ((struct last_words *)listener)->reason = reason;
}

static bool passes(pm_puzzle *puzzle, const struct constraint *constraint,
                   struct listener *listener)
{
    pm_context *context = context_of(puzzle);
    context->listener = listener;
    bool possible = constraint->rule->base.precheck(context, &constraint->base);
    context->listener = NULL;
    arena_rewind(&context->scratch, &context->empty);
    return possible;
}

static const struct constraint *first_failing(pm_puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->model.constraints.count; i++) {
        const struct constraint *constraint = puzzle->model.constraints.items[i];
        if (constraint->rule->base.precheck && constraint_in_force(constraint) &&
            !passes(puzzle, constraint, NULL))
            return constraint;
    }
    return NULL;
}

bool passes_prechecks(pm_puzzle *puzzle)
{
    return !first_failing(puzzle);
}

const char *precheck(pm_puzzle *puzzle)
{
    const struct constraint *failing = first_failing(puzzle);
    if (!failing)
        return NULL;
    names_complete(puzzle);
    struct last_words words = {
        .listener = {.hear = hear, .constraint = failing, .arena = puzzle->arena}};
    passes(puzzle, failing, &words.listener);
    return words.reason ? arena_format(puzzle->arena, "%s.", words.reason)
                        : arena_format(puzzle->arena, "%s cannot hold.", failing->base.name);
}
