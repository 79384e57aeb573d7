/* Building a model: what a plugin may add, and the checks on it. */
#include "core/engine/model.h"

#include "core/base/bitset.h"
#include "core/base/text.h"
#include "core/constraints/stock.h"
#include "library/puzzle/puzzle.h"

static void require_building(const pm_puzzle *puzzle, const char *function)
{
    if (!puzzle->building)
        puzzle_misuse(puzzle, "%s may be called only from `build`", function);
    if (puzzle->plugin->moves)
        puzzle_misuse(puzzle, "%s has no place in a move puzzle", function);
}

static struct variable *find_variable(const pm_puzzle *puzzle, int index)
{
    if (index < 0 || (size_t)index >= puzzle->model.variables.count)
        puzzle_misuse(puzzle, "there is no variable %d: %zu have been added, numbered from 0",
                      index, puzzle->model.variables.count);
    return &puzzle->model.variables.items[index];
}

int pm_add_variable(pm_puzzle *puzzle, int min, int max, const char *format, ...)
{
    require_building(puzzle, "pm_add_variable");
    va_list arguments;
    va_start(arguments, format);
    const char *name = format ? arena_vformat(puzzle->arena, format, arguments) : "";
    va_end(arguments);
    if (!*name)
        puzzle_misuse(puzzle, "a variable has no name");
    if (min > max)
        puzzle_misuse(puzzle, "variable %s has an empty domain, %d to %d", name, min, max);
    if (min < 0 || max > 63)
        puzzle_misuse(puzzle, "variable %s has the domain %d to %d, but values must be 0 to 63",
                      name, min, max);
    *PUSH(puzzle->arena, puzzle->model.variables) =
        (struct variable){.name = name, .declared = set_range(min, max)};
    return (int)puzzle->model.variables.count - 1;
}

void pm_place(pm_puzzle *puzzle, int variable, int value, pm_origin origin)
{
    require_building(puzzle, "pm_place");
    struct variable *placed = find_variable(puzzle, variable);
    if (!(placed->declared & pm_only(value)))
        puzzle_misuse(puzzle, "%d is placed in %s, but is not in its domain", value, placed->name);
    if (origin != PM_GIVEN && origin != PM_ENTRY)
        puzzle_misuse(puzzle, "%s is placed with an unknown origin", placed->name);
    if (placed->given || placed->entry)
        puzzle_misuse(puzzle, "%s is placed twice", placed->name);
    *(origin == PM_ENTRY ? &placed->entry : &placed->given) = pm_only(value);
}

static void adopt_technique(pm_puzzle *puzzle, struct rule *rule, const pm_technique *original)
{
    struct technique *technique = NEW(puzzle->arena, struct technique, 1);
    pm_technique *base = &technique->base;
    puzzle_adopt(puzzle, base, sizeof *base, original, "pm_technique");
    if (!base->name || !*base->name)
        puzzle_misuse(puzzle, "a technique of rule %s has no name", rule->base.name);
    if (!base->filter)
        puzzle_misuse(puzzle, "technique %s has no `filter` callback", base->name);
    if (!base->level)
        base->level = PM_EASY;
    if (base->level < PM_EASY || base->level > PM_HARD)
        puzzle_misuse(puzzle, "technique %s must have a level from PM_EASY to PM_HARD", base->name);
    if (!base->summary)
        base->summary = "";
    *PUSH(puzzle->arena, rule->techniques) = technique;
}

/* The address alone will not do: a plugin may fill in one rule after another on its stack. */
static bool is_copy_of(const struct rule *rule, const pm_rule *original)
{
    return rule->original == original && rule->base.name == original->name &&
           rule->base.implied == original->implied && rule->base.holds == original->holds;
}

/* The rule that the model keeps for a plugin's or a stock one. */
static struct rule *adopt_rule(pm_puzzle *puzzle, const pm_rule *original)
{
    struct model *model = &puzzle->model;
    if (!original)
        puzzle_misuse(puzzle, "a constraint has no rule");
    for (size_t i = model->rules.count; i--;)
        if (is_copy_of(model->rules.items[i], original))
            return model->rules.items[i];

    struct rule *rule = NEW(puzzle->arena, struct rule, 1);
    rule->original = original;
    puzzle_adopt(puzzle, &rule->base, sizeof rule->base, original, "pm_rule");
    if (!rule->base.name)
        puzzle_misuse(puzzle, "a rule has no name");
    if (!rule->base.holds)
        puzzle_misuse(puzzle, "rule %s has no `holds` callback", rule->base.name);
    for (const pm_technique *const *next = rule->base.techniques; next && *next; next++)
        adopt_technique(puzzle, rule, *next);
    if (!rule->techniques.count && !rule->base.implied)
        adopt_technique(puzzle, rule, &try_values);
    *PUSH(puzzle->arena, model->rules) = rule;
    return rule;
}

pm_constraint *pm_add_constraint(pm_puzzle *puzzle, const pm_rule *rule, const int *variables,
                                 size_t count, int64_t number, const void *data)
{
    require_building(puzzle, "pm_add_constraint");
    struct model *model = &puzzle->model;
    struct rule *adopted = adopt_rule(puzzle, rule);
    if (!count || !variables)
        puzzle_misuse(puzzle, "a constraint of rule %s has no variables", adopted->base.name);
    for (size_t i = 0; i < count; i++) {
        struct variable *variable = find_variable(puzzle, variables[i]);
        if (variable->last_use > model->constraints.count)
            puzzle_misuse(puzzle, "variable %s appears twice in one constraint of rule %s",
                          variable->name, adopted->base.name);
        variable->last_use = model->constraints.count + 1;
    }
    struct constraint *constraint = arena_raw(puzzle->arena, sizeof *constraint);
    *constraint = (struct constraint){
        .base = {.count = count, .number = number, .data = data},
        .rule = adopted,
        .variables = arena_copy(puzzle->arena, variables, count, sizeof *variables),
        .puzzle = puzzle,
        .index = (int)model->constraints.count,
    };
    *PUSH(puzzle->arena, model->constraints) = constraint;
    if (count > model->widest)
        model->widest = count;
    return &constraint->base;
}

void pm_name(pm_constraint *constraint, pm_role role, const char *format, ...)
{
    struct constraint *whole = (struct constraint *)constraint;
    require_building(whole->puzzle, "pm_name");
    if ((unsigned)role > PM_CLUE)
        puzzle_misuse(whole->puzzle, "a constraint is named with an unknown role");
    va_list arguments;
    va_start(arguments, format);
    constraint->name = arena_vformat(whole->puzzle->arena, format, arguments);
    va_end(arguments);
    whole->role = whole->rule->base.implied ? PM_LABEL : role;
}
