/* The calls with which a plugin adds variables, and the checks on them. */
#include "core/base/text.h"
#include "library/puzzle/building.h"

void require_building(pm_puzzle *puzzle, const char *function)
{
    if (!puzzle->is_building)
        pm_misuse(puzzle, "%s may be called only from `build`", function);
    if (puzzle->plugin->moves)
        pm_misuse(puzzle, "%s has no place in a move puzzle", function);
}

void require_outside_compound(pm_puzzle *puzzle, const char *function)
{
    require_building(puzzle, function);
    if (puzzle->building.compound.is_open)
        pm_misuse(puzzle, "%s has no place inside a compound", function);
}

static int add(pm_puzzle *puzzle, int min, int max, const char *format, va_list arguments)
{
    require_building(puzzle, "pm_add_variable");
    const char *name = format ? arena_vformat(puzzle->arena, format, arguments) : "";
    if (!*name)
        pm_misuse(puzzle, "a variable has no name");
    if (min > max)
        pm_misuse(puzzle, "variable %s has an empty domain, %d to %d", name, min, max);
    if (min < -PM_LARGEST || max > PM_LARGEST)
        pm_misuse(puzzle, "variable %s has the domain %d to %d, but values must be within ±%d",
                  name, min, max, PM_LARGEST);
    return model_add_variable(puzzle->model, name, min, max);
}

int pm_add_variable(pm_puzzle *puzzle, int min, int max, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int variable = add(puzzle, min, max, format, arguments);
    va_end(arguments);
    return variable;
}

int pm_add_helper(pm_puzzle *puzzle, int min, int max, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int variable = add(puzzle, min, max, format, arguments);
    va_end(arguments);
    puzzle->model->variables.items[variable].helper = true;
    puzzle->model->helpers++;
    return variable;
}

pm_domain pm_declared(pm_puzzle *puzzle, int variable)
{
    return find_variable(puzzle, variable)->declared;
}

bool pm_is_wide(pm_puzzle *puzzle, int variable)
{
    return find_variable(puzzle, variable)->wide;
}

void pm_exclude(pm_puzzle *puzzle, int variable, int low, int high)
{
    require_building(puzzle, "pm_exclude");
    struct variable *cut = find_variable(puzzle, variable);
    if (cut->given || cut->entry)
        pm_misuse(puzzle, "pm_exclude must come before %s is placed", cut->name);
    if (low <= cut->declared.min && high >= cut->declared.max)
        pm_misuse(puzzle, "pm_exclude would leave %s with no values", cut->name);
    bool is_hole = low <= high && low > cut->declared.min && high < cut->declared.max;
    if (is_hole && !cut->has_holes) {
        domain_add_gap(puzzle->arena, &cut->declared, (struct range){low, high});
        return;
    }
    if (is_hole && !cut->declared.bits)
        cut->declared = domain_with_bits(puzzle->arena, cut->declared);
    cut->declared = domain_without(puzzle->arena, cut->declared, low, high);
}

void pm_name_values(pm_puzzle *puzzle, int first, size_t count, const char *const *names)
{
    require_building(puzzle, "pm_name_values");
    LIST(const char *) copies = {0};
    for (; names && *names; names++) {
        const char *copy = arena_text(puzzle->arena, *names);
        *PUSH(puzzle->arena, copies) = copy;
    }
    for (size_t i = 0; i < count; i++) {
        struct variable *variable = find_variable(puzzle, first + (int)i);
        if (variable->declared.min < 0 || (size_t)variable->declared.max >= copies.count ||
            !variable->has_holes)
            pm_misuse(puzzle,
                      "%s has values from %d to %d, but there are %zu names, counting from 0",
                      variable->name, variable->declared.min, variable->declared.max, copies.count);
        variable->value_names = copies.items;
    }
}

void pm_place(pm_puzzle *puzzle, int variable, int value, pm_origin origin)
{
    require_building(puzzle, "pm_place");
    struct variable *placed = find_variable(puzzle, variable);
    if (!pm_contains(&placed->declared, value))
        pm_misuse(puzzle, "%d is placed in %s, but is not in its domain", value, placed->name);
    if (origin != PM_GIVEN && origin != PM_ENTRY)
        pm_misuse(puzzle, "%s is placed with an unknown origin", placed->name);
    if (placed->given || placed->entry)
        pm_misuse(puzzle, "%s is placed twice", placed->name);
    if (placed->helper)
        pm_misuse(puzzle, "%s is a helper, so declare it with its value instead of placing it",
                  placed->name);
    *(origin == PM_ENTRY ? &placed->entry : &placed->given) = true;
    placed->value = value;
}

static void set_objective(pm_puzzle *puzzle, int variable, int sense)
{
    require_outside_compound(puzzle, sense > 0 ? "pm_maximise" : "pm_minimise");
    find_variable(puzzle, variable);
    if (puzzle->model->objective.sense)
        pm_misuse(puzzle, "a puzzle can have only one objective");
    puzzle->model->objective = (struct objective){variable, sense};
}

void pm_minimise(pm_puzzle *puzzle, int variable)
{
    set_objective(puzzle, variable, -1);
}

void pm_maximise(pm_puzzle *puzzle, int variable)
{
    set_objective(puzzle, variable, 1);
}

void pm_admit_cut(pm_puzzle *puzzle, const int64_t *safe)
{
    require_building(puzzle, "pm_admit_cut");
    puzzle->cut = (struct cut){true, safe, safe ? *safe : 0};
}

void pm_branch_on(pm_puzzle *puzzle, const int *variables, size_t count, pm_order order,
                  pm_try first)
{
    require_outside_compound(puzzle, "pm_branch_on");
    if ((unsigned)order > PM_HIGHEST_MAX || (unsigned)first > PM_UPPER_HALF ||
        (count && !variables))
        pm_misuse(puzzle, "pm_branch_on needs variables, a pm_order and a pm_try");
    for (size_t i = 0; i < count; i++)
        find_variable(puzzle, variables[i]);
    const int *copy = arena_copy(puzzle->arena, variables, count, sizeof *variables);
    *PUSH(puzzle->arena, puzzle->model->stages) = (struct stage){copy, count, order, first};
}
