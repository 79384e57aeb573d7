/* The services that a filter may call. */
#include "core/engine/context.h"

#include "library/puzzle/puzzle.h"

pm_context *context_of(pm_puzzle *puzzle)
{
    pm_context *context = &puzzle->context;
    if (!context->scratch.workspace) {
        context->scratch.workspace = puzzle->workspace;
        arena_raw(&context->scratch, 0);
        context->empty = context->scratch;
    }
    return context;
}

void *pm_scratch(pm_context *context, size_t count, size_t size)
{
    return arena_alloc(&context->scratch, count, size);
}

bool pm_explaining(const pm_context *context)
{
    return context->listener;
}

void pm_say(pm_context *context, const char *format, ...)
{
    if (!context->listener)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *reason = arena_vformat(context->listener->arena, format, arguments);
    va_end(arguments);
    context->listener->hear(context->listener, reason);
}

void pm_cite(pm_context *context, const pm_constraint *clue)
{
    if (context->listener && clue)
        *PUSH(context->listener->arena, context->listener->cited) = (const struct constraint *)clue;
}

const char *pm_variable_name(const pm_context *context, size_t index)
{
    if (!context->listener)
        return "";
    const struct constraint *constraint = context->listener->constraint;
    if (index >= constraint->base.count)
        puzzle_misuse(constraint->puzzle, "pm_variable_name was asked for variable %zu of %zu",
                      index, constraint->base.count);
    return constraint->puzzle->model.variables.items[constraint->variables[index]].name;
}
