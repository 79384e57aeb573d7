/* Taking the latest constraints and helpers out of the model, to be the parts of one. */
#include "core/base/text.h"
#include "core/constraints/scope.h"
#include "core/search/compound/compound.h"
#include "library/puzzle/building.h"

/* A plugin may work long on each, and a time limit must be able to stop it. */
enum { WORK_OF_A_COMPOUND = 10000 };

void pm_begin_compound(pm_puzzle *puzzle)
{
    require_outside_compound(puzzle, "pm_begin_compound");
    workspace_spend(puzzle->workspace, WORK_OF_A_COMPOUND);
    puzzle->building.compound = (struct compound_start){true, puzzle->model->variables.count,
                                                        puzzle->model->constraints.count};
}

/* Numbers the parts' variables afresh: those from outside first, which it returns. */
static struct scope renumber(pm_puzzle *puzzle, struct compound *compound, size_t first_helper)
{
    LIST(int) outside = {0};
    for (size_t i = 0; i < compound->part_count; i++)
        for (size_t j = 0; j < compound->parts[i]->base.count; j++)
            if ((size_t)compound->parts[i]->scope[j] < first_helper)
                *PUSH(puzzle->arena, outside) = compound->parts[i]->scope[j];
    /* One that is true or false whatever the variables are still needs a scope. */
    struct scope scope = scope_of(puzzle, outside.items, outside.count, &(int){0}, !outside.count);
    const uint32_t *at = scope.at;
    for (size_t i = 0; i < compound->part_count; i++) {
        int *own = (int *)compound->parts[i]->scope;
        for (size_t j = 0; j < compound->parts[i]->base.count; j++)
            own[j] = (size_t)own[j] < first_helper ? (int)*at++
                                                   : own[j] - (int)first_helper + (int)scope.count;
    }
    return scope;
}

pm_constraint *pm_end_compound(pm_puzzle *puzzle, const char *statement, const pm_constraint *gist)
{
    require_building(puzzle, "pm_end_compound");
    struct model *model = puzzle->model;
    struct compound_start start = puzzle->building.compound;
    if (!start.is_open || !statement || !start.variables)
        pm_misuse(puzzle, "pm_end_compound needs a variable, pm_begin_compound and a statement");
    struct compound *compound = NEW(puzzle->arena, struct compound, 1);
    compound->statement = arena_text(puzzle->arena, statement);
    compound->part_count = model->constraints.count - start.constraints;
    struct constraint **parts = NEW(puzzle->arena, struct constraint *, compound->part_count);
    for (size_t i = 0; i < compound->part_count; i++) {
        parts[i] = model->constraints.items[start.constraints + i];
        compound->gist = &parts[i]->base == gist ? parts[i] : compound->gist;
    }
    compound->parts = parts;
    struct scope scope = renumber(puzzle, compound, start.variables);
    size_t helpers = model->variables.count - start.variables;
    compound->has_helpers = helpers;
    compound->variable_count = scope.count + helpers;

    pm_domain *declared = NEW(puzzle->arena, pm_domain, compound->variable_count);
    for (size_t i = 0; i < compound->variable_count; i++) {
        struct variable *variable =
            &model->variables.items[i < scope.count ? (size_t)scope.variables[i]
                                                    : start.variables + i - scope.count];
        if (i >= scope.count && !variable->helper)
            pm_misuse(puzzle, "%s was added inside a compound, but is no helper", variable->name);
        declared[i] = variable->has_holes ? domain_with_bits(puzzle->arena, variable->declared)
                                          : variable->declared;
        variable->last_use = 0;
    }
    compound->declared = declared;
    model->helpers -= helpers;
    model->variables.count = start.variables;
    model->constraints.count = start.constraints;
    puzzle->building.compound.is_open = false;
    if (puzzle->building.indexed > start.variables)
        puzzle->building.indexed = start.variables;
    return pm_add_constraint(puzzle, compound_rule(compound), scope.variables, scope.count, 0,
                             compound);
}
