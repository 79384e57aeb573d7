/* Making marks, and asking about them as a whole. */
#include "core/engine/marks.h"

void marks_set(const struct model *model, pm_set *marks, int variable, pm_domain domain)
{
    if (!is_wide(model, variable)) {
        marks[variable] = domain.bits ? pm_window(&domain, 0) : pm_range(domain.min, domain.max);
        return;
    }
    const struct layout *layout = &model->layouts[variable];
    marks[variable] = word_of_bounds(&domain);
    if (layout->holes && marks[variable])
        for (int word = (domain.min - layout->base) / 64; word <= (domain.max - layout->base) / 64;
             word++)
            marks[layout->holes + (uint32_t)word] = pm_window(&domain, layout->base + 64 * word);
}

pm_set *marks_copy(const struct model *model, struct arena *arena, const pm_set *marks)
{
    return arena_copy(arena, marks, model->words, sizeof *marks);
}

pm_set *marks_at_start(const struct model *model, struct arena *arena, enum start start)
{
    pm_set *marks = NEW(arena, pm_set, model->words);
    for (size_t i = 0; i < model->variables.count; i++) {
        const struct variable *variable = &model->variables.items[i];
        pm_domain domain = variable->declared;
        if ((variable->given && start >= AS_PRINTED) || (variable->entry && start == AS_PLAYED))
            domain = domain_of_range(variable->value, variable->value);
        else if (variable->marks && start == AS_PLAYED)
            domain = *variable->marks;
        marks_set(model, marks, (int)i, domain);
    }
    return marks;
}

bool any_empty(const struct model *model, const pm_set *marks)
{
    for (size_t i = 0; i < model->variables.count; i++)
        if (!marks[i])
            return true;
    return false;
}

bool all_fixed(const struct model *model, const pm_set *marks)
{
    for (size_t i = 0; i < model->variables.count; i++)
        if (is_open(model, marks, (int)i))
            return false;
    return true;
}

size_t count_open(const struct model *model, const pm_set *marks)
{
    size_t open = 0;
    for (int i = 0; (size_t)i < model->variables.count; i++)
        open += is_open(model, marks, i) && !is_helper(model, i);
    return open;
}

uint64_t count_candidates(const struct model *model, const pm_set *marks)
{
    uint64_t candidates = 0;
    for (int i = 0; (size_t)i < model->variables.count; i++)
        candidates += is_helper(model, i) ? 0 : (uint64_t)size_in(model, marks, i);
    return candidates;
}

const struct constraint *first_broken(const struct model *model, const pm_set *marks)
{
    struct arena mark = *model->arena;
    int *values = arena_raw(model->arena, model->widest * sizeof *values);
    const struct constraint *broken = NULL;
    for (size_t i = 0; i < model->constraints.count && !broken; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        if (constraint->rule->base.implied || !constraint_in_force(constraint))
            continue;
        for (size_t j = 0; j < constraint->base.count; j++)
            values[j] = value_in(model, marks, constraint->scope[j]);
        if (!pm_holds(&constraint->base, values))
            broken = constraint;
    }
    arena_rewind(model->arena, &mark);
    return broken;
}
