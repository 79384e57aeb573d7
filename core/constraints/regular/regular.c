/* The stock `regular` constraint: the variables' values, in order, must be accepted by an
 * automaton.
 */
#include <stdlib.h>

#include "core/constraints/regular/automaton.h"

static bool holds(const pm_constraint *constraint, const int *values)
{
    pm_domain *fixed = pm_scratch(constraint->context, constraint->count, sizeof *fixed);
    for (size_t i = 0; i < constraint->count; i++)
        fixed[i] = (pm_domain){.min = values[i], .max = values[i]};
    return live_states(constraint->context, constraint, fixed);
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const pm_set *live = live_states(context, constraint, domains);
    if (!live) {
        pm_say(context, "No sequence of the candidates fits %s", constraint->name);
        return false;
    }
    for (size_t i = 0; i < constraint->count; i++) {
        keep_live_values(context, constraint, live, i, &domains[i]);
        if (domains[i].narrowed && pm_explaining(context))
            pm_say(context, "Every sequence of the candidates that fits %s has %s at %s",
                   constraint->name, pm_values_name(context, i, domains[i], " or "),
                   pm_variable_name(context, i));
    }
    return true;
}

static const pm_technique sequence = {
    .size = sizeof sequence,
    .name = "sequence",
    .summary = "Follow the pattern from both ends of a row. A value stays only if what can come "
               "before it and what can come after it join up. Textbooks say regular.",
    .wide_filter = filter,
    .level = PM_HARD,
    .rank = 10,
    .exact = true,
};

static const pm_technique quickly = {.size = sizeof quickly,
                                     .filter = automaton_on_words,
                                     .wide_filter = automaton_on_domains,
                                     .exact = true};

static const pm_rule rule = {.size = sizeof rule,
                             .name = "regular",
                             .holds = holds,
                             .techniques = (const pm_technique *const[]){&sequence, NULL},
                             .quick = &quickly};

static int compare_shifts(const void *first, const void *second)
{
    const struct shift *one = first;
    const struct shift *other = second;
    return one->value != other->value           ? (one->value > other->value ? 1 : -1)
           : one->from_word != other->from_word ? one->from_word - other->from_word
           : one->to_word != other->to_word     ? one->to_word - other->to_word
                                                : one->turn - other->turn;
}

/* Returns how many are left once those that differ only in their states are one. */
static size_t merge(struct shift *shifts, size_t count)
{
    qsort(shifts, count, sizeof *shifts, compare_shifts);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept && compare_shifts(&shifts[kept - 1], &shifts[i]) == 0)
            shifts[kept - 1].from |= shifts[i].from;
        else
            shifts[kept++] = shifts[i];
    }
    return kept;
}

/* The word that a state is in. */
static int word_of(pm_puzzle *puzzle, struct automaton *automaton, int state)
{
    if (state < 0 || state >= MOST_STATES)
        pm_misuse(puzzle, "an automaton's states are from 0 to %d, not %d", MOST_STATES - 1, state);
    if ((size_t)state / 64 >= automaton->words)
        automaton->words = (size_t)state / 64 + 1;
    return state / 64;
}

pm_constraint *pm_add_regular(pm_puzzle *puzzle, const int *variables, size_t count,
                              const pm_transition *transitions, size_t transition_count,
                              const int *accepting, size_t accepting_count)
{
    if ((transition_count && !transitions) || (accepting_count && !accepting))
        pm_misuse(puzzle, "an automaton lacks its transitions or its accepting states");
    bool is_narrow = true;
    for (size_t i = 0; variables && i < count; i++)
        is_narrow &= !pm_is_wide(puzzle, variables[i]);
    struct automaton *automaton = pm_alloc(puzzle, 1, sizeof *automaton);
    struct shift *shifts = pm_alloc(puzzle, transition_count + 1, sizeof *shifts);
    automaton->words = 1;
    for (size_t i = 0; i < transition_count; i++) {
        pm_transition next = transitions[i];
        int from_word = word_of(puzzle, automaton, next.from);
        int to_word = word_of(puzzle, automaton, next.to);
        if (!is_narrow || pm_only(next.value))
            shifts[automaton->count++] =
                (struct shift){pm_only(next.from % 64), next.value, (next.to - next.from) & 63,
                               from_word, to_word};
    }
    automaton->count = merge(shifts, automaton->count);
    automaton->shifts = shifts;

    for (size_t i = 0; i < accepting_count; i++)
        word_of(puzzle, automaton, accepting[i]);
    pm_set *ends = pm_alloc(puzzle, automaton->words, sizeof *ends);
    for (size_t i = 0; i < accepting_count; i++)
        ends[accepting[i] / 64] |= pm_only(accepting[i] % 64);
    automaton->accepting = ends;
    return pm_add_constraint(puzzle, &rule, variables, count, 0, automaton);
}
