/* Questions about marks, a set of candidates for each variable of a built model. */
#include "core/base/bitset.h"
#include "core/engine/model.h"
#include "library/puzzle/puzzle.h"

pm_set *model_start(const pm_puzzle *puzzle, struct arena *arena, bool with_player)
{
    const struct model *model = &puzzle->model;
    pm_set *domains = arena_raw(arena, model->variables.count * sizeof *domains);
    for (size_t i = 0; i < model->variables.count; i++) {
        const struct variable *variable = &model->variables.items[i];
        pm_set player = variable->entry ? variable->entry : variable->marks;
        domains[i] = variable->given ? variable->given : variable->declared;
        if (with_player && player)
            domains[i] &= player;
    }
    return domains;
}

bool constraint_in_force(const struct constraint *constraint)
{
    const struct rule *rule = constraint->rule;
    if (rule->base.implied)
        return !constraint->puzzle->model.clues_altered || rule->base.reads_clues;
    return !constraint->base.left_out || rule->is_run_with_sum;
}

const struct constraint *model_broken(const pm_puzzle *puzzle, const pm_set *marks)
{
    const struct model *model = &puzzle->model;
    struct arena mark = *puzzle->arena;
    int *values = arena_raw(puzzle->arena, model->widest * sizeof *values);
    const struct constraint *broken = NULL;
    for (size_t i = 0; i < model->constraints.count && !broken; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        if (constraint->rule->base.implied || !constraint_in_force(constraint))
            continue;
        for (size_t j = 0; j < constraint->base.count; j++)
            values[j] = pm_min(marks[constraint->variables[j]]);
        if (!constraint->rule->base.holds(&constraint->base, values))
            broken = constraint;
    }
    arena_rewind(puzzle->arena, &mark);
    return broken;
}

size_t count_open(const pm_set *marks, size_t count)
{
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += set_is_open(marks[i]);
    return open;
}

size_t count_candidates(const pm_set *marks, size_t count)
{
    size_t candidates = 0;
    for (size_t i = 0; i < count; i++)
        candidates += (size_t)set_size(marks[i]);
    return candidates;
}
