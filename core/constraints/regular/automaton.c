/* The two passes of automaton.h, for any number of states. */
#include "core/constraints/regular/one_word.h"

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

bool automaton_on_domains(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const pm_set *live = live_states(context, constraint, domains);
    for (size_t i = 0; live && i < constraint->count; i++)
        keep_live_values(context, constraint, live, i, &domains[i]);
    return live;
}

bool automaton_on_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    const struct automaton *automaton = constraint->data;
    if (fits_one_word(constraint))
        return in_one_word(constraint, domains, automaton->shifts, automaton->count);
    pm_domain *views = pm_scratch(context, constraint->count, sizeof *views);
    for (size_t i = 0; i < constraint->count; i++)
        views[i] = (pm_domain){pm_min(domains[i]), pm_max(domains[i]), .bits = &domains[i]};
    bool possible = automaton_on_domains(context, constraint, views);
    for (size_t i = 0; i < constraint->count; i++)
        domains[i] = pm_window(&views[i], 0);
    return possible;
}
