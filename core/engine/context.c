/* Calling one filter, and the services that it may call in turn. */
#include "core/engine/context.h"

#include "core/base/text.h"
#include "core/engine/words.h"

enum { MOST_SAID = 100000, MOST_SAID_PER_VARIABLE = 64 };

/* A filter at work for a listener. */
struct call {
    const struct constraint *constraint;
    const pm_technique *technique;
    struct listener *listener;
    const pm_domain *before;
    pm_domain *domains;
    pm_set *words; /* what a one-word filter has instead of `domains`; else NULL */
    size_t said;
};

pm_context *context_new(const struct model *model)
{
    pm_context *context = NEW(model->arena, pm_context, 1);
    context->model = model;
    context->scratch.workspace = context->empty.workspace = model->workspace;
    return context;
}

void context_reset(pm_context *context)
{
    context->call = NULL;
    context_release(context);
}

void *pm_scratch(pm_context *context, size_t count, size_t size)
{
    return arena_alloc(&context->scratch, count, size);
}

void pm_toil(pm_context *context, size_t steps)
{
    workspace_spend(context->model->workspace, steps);
}

bool pm_remove(pm_context *context, pm_domain *domain, int64_t low, int64_t high)
{
    *domain = domain_without(&context->scratch, *domain, low, high);
    return !domain_is_empty(domain);
}

bool pm_intersect(pm_context *context, pm_domain *domain, const pm_domain *other)
{
    *domain = domain_meet(&context->scratch, *domain, other);
    return !domain_is_empty(domain);
}

bool pm_holds(const pm_constraint *constraint, const int *values)
{
    struct arena *scratch = &constraint->context->scratch;
    struct arena mark = *scratch;
    bool holds = ((const struct constraint *)constraint)->rule->base.holds(constraint, values);
    if (scratch->next != mark.next)
        arena_rewind(scratch, &mark);
    return holds;
}

static pm_set *words_for(const struct constraint *constraint, const pm_technique *technique,
                         const pm_domain *domains)
{
    if (!takes_words(constraint, technique))
        return NULL;
    size_t count = constraint->base.count;
    pm_set *words = arena_raw(&constraint->base.context->scratch, count * sizeof *words);
    for (size_t i = 0; i < count; i++)
        words[i] = pm_window(&domains[i], 0);
    return words;
}

static void take_words(const struct constraint *constraint, const pm_set *words, pm_domain *domains)
{
    for (size_t i = 0; words && i < constraint->base.count; i++) {
        if (words[i] == pm_window(&domains[i], 0))
            continue;
        domains[i] = domain_of_word(
            arena_copy(&constraint->base.context->scratch, &words[i], 1, sizeof *words));
        domains[i].narrowed = true;
    }
}

static bool run(const struct constraint *constraint, const pm_technique *technique, pm_set *words,
                pm_domain *domains)
{
    pm_context *context = constraint->base.context;
    workspace_spend(context->model->workspace, constraint->base.count);
    for (size_t i = 0; i < constraint->base.count; i++)
        domains[i].narrowed = false;
    return words ? technique->filter(context, &constraint->base, words)
                 : technique->wide_filter(context, &constraint->base, domains);
}

bool filter_silently(const struct constraint *constraint, const pm_technique *technique,
                     pm_domain *domains)
{
    pm_set *words = words_for(constraint, technique, domains);
    bool possible = run(constraint, technique, words, domains);
    take_words(constraint, words, domains);
    for (size_t i = 0; i < constraint->base.count; i++)
        possible &= !domain_is_empty(&domains[i]);
    return possible;
}

/* Tells the listener what has changed, and puts the domains back. */
static void tell(struct call *call, const char *reason)
{
    const struct constraint *constraint = call->constraint;
    struct workspace *workspace = constraint->base.context->model->workspace;
    workspace_spend(workspace, constraint->base.count);
    if (++call->said > MOST_SAID + MOST_SAID_PER_VARIABLE * constraint->base.count)
        workspace_misuse(workspace,
                         "technique %s calls pm_say without end; pm_say puts the domains back, so "
                         "a filter must not loop until they stop changing while it explains",
                         call->technique->name);
    take_words(constraint, call->words, call->domains);
    call->listener->hear(call->listener, reason, call->domains);
    *call->listener = (struct listener){.hear = call->listener->hear};
    for (size_t i = 0; i < constraint->base.count; i++) {
        if (!call->domains[i].narrowed)
            continue;
        call->domains[i] = call->before[i];
        call->domains[i].narrowed = false;
        if (call->words)
            call->words[i] = pm_window(&call->before[i], 0);
    }
}

bool filter_aloud(const struct constraint *constraint, const pm_technique *technique,
                  const pm_domain *domains, struct listener *listener)
{
    pm_context *context = constraint->base.context;
    struct call call = {
        .constraint = constraint,
        .technique = technique,
        .listener = listener,
        .before = domains,
        .domains = arena_copy(&context->scratch, domains, constraint->base.count, sizeof *domains),
        .words = words_for(constraint, technique, domains),
    };
    context->call = &call;
    bool possible = run(constraint, technique, call.words, call.domains);
    tell(&call, NULL);
    context->call = NULL;
    return possible;
}

const char *ask_reason(const struct constraint *constraint, const pm_technique *technique,
                       const pm_domain *before, const pm_domain *after)
{
    if (!technique->reason)
        return NULL;
    pm_context *context = constraint->base.context;
    context->call = &(struct call){.constraint = constraint};
    const char *reason = technique->reason(context, &constraint->base, before, after);
    context->call = NULL;
    return reason;
}

bool pm_explaining(const pm_context *context)
{
    return context->call;
}

void pm_say(pm_context *context, const char *format, ...)
{
    if (!context->call || !context->call->listener)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *reason = arena_vformat(&context->scratch, format, arguments);
    va_end(arguments);
    tell(context->call, reason);
}

void pm_cite(pm_context *context, const pm_constraint *clue)
{
    if (context->call && context->call->listener && clue)
        *PUSH(&context->scratch, context->call->listener->cited) = (const struct constraint *)clue;
}

const char *pm_phrase(pm_context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = arena_vformat(&context->scratch, format, arguments);
    va_end(arguments);
    return phrase;
}

void pm_extend(pm_context *context, const char **phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *more = arena_vformat(&context->scratch, format, arguments);
    va_end(arguments);
    *phrase = arena_format(&context->scratch, "%s%s", *phrase, more);
}

static const struct variable *in_scope(const pm_context *context, size_t index)
{
    static const struct variable unheard = {.name = ""};
    if (!context->call)
        return &unheard;
    const struct constraint *constraint = context->call->constraint;
    if (index >= constraint->base.count)
        workspace_misuse(context->model->workspace,
                         "pm_variable_name or its like was asked for variable %zu of %zu", index,
                         constraint->base.count);
    return &context->model->variables.items[constraint->scope[index]];
}

void pm_point(pm_context *context, size_t index)
{
    if (context->call && context->call->listener)
        *PUSH(&context->scratch, context->call->listener->pointed) =
            (int)(in_scope(context, index) - context->model->variables.items);
}

const char *pm_variable_name(const pm_context *context, size_t index)
{
    return in_scope(context, index)->name;
}

const char *pm_value_name(pm_context *context, size_t index, int value)
{
    return value_words(&context->scratch, in_scope(context, index), value);
}

const char *pm_values_name(pm_context *context, size_t index, pm_domain values, const char *last)
{
    return values_words(&context->scratch, in_scope(context, index), &values, NULL, last);
}

pm_domain pm_first_domain(const pm_context *context, size_t index)
{
    return in_scope(context, index)->declared;
}
