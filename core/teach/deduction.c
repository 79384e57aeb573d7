/* A listener for filters. At each pm_say it compares the domains with those it gave, rates the
 * difference, and puts them back. */
#include "core/teach/deduction.h"

#include <string.h>

#include "core/base/bitset.h"
#include "library/puzzle/puzzle.h"

enum { MOST_SAID = 100000, MOST_SAID_PER_VARIABLE = 64 };

static const merit CONTRADICTION = INT64_MAX;

struct deduction {
    merit merit;
    const char *reason; /* NULL if the filter gave none */
    const struct constraint **cited;
    size_t cited_count;
};

struct hearing {
    struct listener listener;
    const pm_set *wanted;
    pm_set *before, *domains;
    pm_set *after; /* the best deduction */
    struct deduction best, latest;
    size_t heard;
};

static void spend(const struct constraint *constraint)
{
    workspace_spend(constraint->puzzle->workspace, constraint->base.count);
}

bool tool_filter(const struct tool *tool, pm_set *domains)
{
    const struct constraint *constraint = tool->constraint;
    spend(constraint);
    bool possible = context_call(context_of(constraint->puzzle), tool->filter, constraint, domains);
    for (size_t i = 0; i < constraint->base.count; i++)
        possible &= domains[i] != 0;
    return possible;
}

static merit rate(const struct hearing *hearing)
{
    const struct constraint *constraint = hearing->listener.constraint;
    merit removed = 0;
    merit placed = 0;
    merit wanted = 0;
    for (size_t i = 0; i < constraint->base.count; i++) {
        pm_set gone = hearing->before[i] & ~hearing->domains[i];
        if (gone == hearing->before[i])
            return CONTRADICTION;
        removed += set_size(gone);
        placed += gone && pm_is_single(hearing->before[i] & ~gone);
        wanted += hearing->wanted ? set_size(gone & hearing->wanted[constraint->variables[i]]) : 0;
    }
    if (!removed)
        return NO_MERIT;
    merit brevity = 4096 / ((merit)hearing->listener.cited.count + 1);
    return (wanted << 40) + ((merit)(placed > 0) << 39) + (brevity << 24) + (placed << 12) +
           removed;
}

static void hear(struct listener *listener, const char *reason)
{
    struct hearing *hearing = (struct hearing *)listener;
    size_t bytes = listener->constraint->base.count * sizeof(pm_set);
    spend(listener->constraint);
    if (++hearing->heard > MOST_SAID + MOST_SAID_PER_VARIABLE * listener->constraint->base.count)
        puzzle_misuse(listener->constraint->puzzle,
                      "a filter of rule %s calls pm_say without end; pm_say puts the domains back, "
                      "so do not loop until they stop changing",
                      listener->constraint->rule->base.name);
    struct deduction heard = {rate(hearing), reason, listener->cited.items, listener->cited.count};
    if (heard.merit > hearing->best.merit) {
        hearing->best = heard;
        memcpy(hearing->after, hearing->domains, bytes);
    }
    if (reason)
        hearing->latest = heard;
    memcpy(hearing->domains, hearing->before, bytes);
    listener->cited.items = NULL;
    listener->cited.count = listener->cited.capacity = 0;
}

static void write_clues(const struct hearing *hearing, struct step *step)
{
    const struct constraint *constraint = hearing->listener.constraint;
    struct arena *arena = constraint->puzzle->arena;
    if (!constraint->rule->base.implied || !hearing->best.cited_count)
        *PUSH(arena, step->clues) = constraint;
    for (size_t i = 0; i < hearing->best.cited_count; i++)
        if (hearing->best.cited[i] != constraint)
            *PUSH(arena, step->clues) = hearing->best.cited[i];
}

static void write_step(const struct tool *tool, const struct hearing *hearing, struct step *step)
{
    const struct constraint *constraint = tool->constraint;
    pm_puzzle *puzzle = constraint->puzzle;
    *step = (struct step){.technique = tool->technique,
                          .contradiction = hearing->best.merit == CONTRADICTION,
                          .source = constraint,
                          .filter = tool->filter};
    write_clues(hearing, step);
    const char *reason = hearing->best.reason;
    if (!reason)
        reason = arena_format(hearing->listener.arena, "%s %s hold", constraint->base.name,
                              step->contradiction ? "cannot" : "must");
    for (size_t i = 0; i < constraint->base.count; i++) {
        int variable = constraint->variables[i];
        pm_set left = hearing->before[i] & hearing->after[i];
        if (!left) {
            step->text = arena_format(puzzle->arena, "%s, so nothing is left for %s.", reason,
                                      puzzle->model.variables.items[variable].name);
            return;
        }
        if (left != hearing->before[i] && !step->contradiction)
            *PUSH(puzzle->arena, step->changes) =
                (struct change){variable, hearing->before[i] & ~left, left};
    }
    if (step->contradiction)
        step->text = arena_format(puzzle->arena, "%s: a contradiction.", reason);
    else
        conclude(puzzle, step, reason);
}

merit tool_deduce(const struct tool *tool, const pm_set *marks, const pm_set *wanted,
                  struct step *step)
{
    const struct constraint *constraint = tool->constraint;
    pm_context *context = context_of(constraint->puzzle);
    size_t count = constraint->base.count;
    pm_set *room = NEW(&context->scratch, pm_set, 3 * count);
    struct hearing hearing = {
        .listener = {.hear = hear, .constraint = constraint, .arena = &context->scratch},
        .wanted = wanted,
        .before = room,
        .domains = room + count,
        .after = room + 2 * count,
    };
    for (size_t i = 0; i < count; i++)
        hearing.before[i] = hearing.domains[i] = hearing.after[i] = marks[constraint->variables[i]];

    context->listener = &hearing.listener;
    bool possible = tool->filter(context, &constraint->base, hearing.domains);
    context->listener = NULL;
    hear(&hearing.listener, NULL); /* whatever it did without saying */
    if (!possible && hearing.best.merit != CONTRADICTION) {
        hearing.best = hearing.latest;
        hearing.best.merit = CONTRADICTION;
    }
    if (step && hearing.best.merit != NO_MERIT)
        write_step(tool, &hearing, step);
    arena_rewind(&context->scratch, &context->empty);
    return hearing.best.merit;
}
