/* The two passes of automaton.h, for any number of states and then for one word of them. */
#include "core/constraints/regular/automaton.h"

enum { LONGEST_ON_STACK = 128 };

static inline pm_set rotated(pm_set states, int turn)
{
    return states << (turn & 63) | states >> (-turn & 63);
}

const pm_set *live_states(pm_context *context, const pm_constraint *constraint,
                          const pm_domain *domains)
{
    const struct automaton *automaton = constraint->data;
    const struct shift *end = automaton->shifts + automaton->count;
    size_t words = automaton->words;
    pm_set *reached = pm_scratch(context, 2 * (constraint->count + 1), words * sizeof *reached);
    pm_set *live = reached + (constraint->count + 1) * words;
    reached[0] = 1;
    for (size_t i = 0; i < constraint->count; i++, reached += words, live += words)
        for (const struct shift *shift = automaton->shifts; shift < end; shift++)
            if (pm_contains(&domains[i], shift->value))
                (reached + words)[shift->to_word] |=
                    rotated(reached[shift->from_word] & shift->from, shift->turn);

    for (size_t word = 0; word < words; word++)
        live[word] = reached[word] & automaton->accepting[word];
    for (size_t i = constraint->count; i--;) {
        reached -= words;
        live -= words;
        for (const struct shift *shift = automaton->shifts; shift < end; shift++)
            if (pm_contains(&domains[i], shift->value))
                live[shift->from_word] |= rotated((live + words)[shift->to_word], -shift->turn) &
                                          shift->from & reached[shift->from_word];
    }
    return live[0] ? live : NULL;
}

/* The shifts are in order of their values, so the gaps between the live ones are cut out in turn.
 */
void keep_live_values(pm_context *context, const pm_constraint *constraint, const pm_set *live,
                      size_t index, pm_domain *domain)
{
    const struct automaton *automaton = constraint->data;
    const pm_set *before = live + index * automaton->words;
    const pm_set *after = before + automaton->words;
    int64_t next = domain->min;
    for (size_t i = 0; i < automaton->count; i++) {
        const struct shift *shift = &automaton->shifts[i];
        if (shift->value < next || !pm_contains(domain, shift->value) ||
            !(rotated(before[shift->from_word] & shift->from, shift->turn) & after[shift->to_word]))
            continue;
        pm_remove(context, domain, next, shift->value - 1);
        next = shift->value + 1;
    }
    pm_keep(domain, domain->min, next - 1);
}

static bool on_domains(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const pm_set *live = live_states(context, constraint, domains);
    for (size_t i = 0; live && i < constraint->count; i++)
        keep_live_values(context, constraint, live, i, &domains[i]);
    return live;
}

/* Which values are left is unpredictable, so this uses masks and not branches. */
static inline __attribute__((always_inline)) bool
in_one_word(const pm_constraint *constraint, pm_set *restrict domains, size_t shift_count)
{
    const struct automaton *automaton = constraint->data;
    const struct shift *restrict shifts = automaton->shifts;
    pm_set reached[LONGEST_ON_STACK];
    pm_set states = 1;
    for (size_t i = 0; i < constraint->count; i++) {
        reached[i] = states;
        states = 0;
#pragma GCC unroll 4
        for (size_t j = 0; j < shift_count; j++)
            states |= rotated(reached[i] & shifts[j].from & -(domains[i] >> shifts[j].value & 1),
                              shifts[j].turn);
    }
    states &= *automaton->accepting;
    for (size_t i = constraint->count; i-- && states;) {
        pm_set before = 0;
        pm_set kept = 0;
#pragma GCC unroll 4
        for (size_t j = 0; j < shift_count; j++) {
            pm_set live = rotated(states, -shifts[j].turn) & shifts[j].from & reached[i] &
                          -(domains[i] >> shifts[j].value & 1);
            before |= live;
            kept |= (pm_set)(live != 0) << shifts[j].value;
        }
        domains[i] = kept;
        states = before;
    }
    return states;
}

static bool on_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    const struct automaton *automaton = constraint->data;
    if (automaton->words == 1 && constraint->count <= LONGEST_ON_STACK)
        return in_one_word(constraint, domains, automaton->count);
    pm_domain *views = pm_scratch(context, constraint->count, sizeof *views);
    for (size_t i = 0; i < constraint->count; i++)
        views[i] = (pm_domain){pm_min(domains[i]), pm_max(domains[i]), .bits = &domains[i]};
    bool possible = on_domains(context, constraint, views);
    for (size_t i = 0; i < constraint->count; i++)
        domains[i] = pm_window(&views[i], 0);
    return possible;
}

const pm_technique quick_automaton = {
    .size = sizeof(pm_technique), .filter = on_words, .wide_filter = on_domains, .exact = true};
