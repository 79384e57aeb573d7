/* The calls with which a plugin adds constraints, and the checks on them. */
#include "core/base/text.h"
#include "core/constraints/holds.h"
#include "library/puzzle/building.h"

/* A plugin's struct, and the kernel's copy of it. */
struct adoption {
    const void *original;
    struct rule *rule;
    struct technique *taught;
};

static struct technique *adopt_technique(pm_puzzle *puzzle, const pm_technique *original)
{
    struct technique *technique = NEW(puzzle->arena, struct technique, 1);
    pm_technique *base = &technique->base;
    puzzle_adopt(puzzle, base, sizeof *base, original, "pm_technique");
    base->level = base->level ? base->level : PM_EASY;
    base->summary = base->summary ? base->summary : "";
    base->name = base->name ? base->name : "";
    if (base->level < PM_EASY || base->level > PM_HARD)
        pm_misuse(puzzle, "technique %s must have a level from PM_EASY to PM_HARD", base->name);
    if ((unsigned)base->wake > PM_ON_FIXED)
        pm_misuse(puzzle, "technique %s has an unknown `wake`", base->name);
    return technique;
}

static struct technique *adopt_filter(pm_puzzle *puzzle, struct rule *rule,
                                      const pm_technique *original)
{
    struct technique *technique = adopt_technique(puzzle, original);
    if (!technique->base.filter && !technique->base.wide_filter)
        pm_misuse(puzzle, "technique %s has no `filter` callback", technique->base.name);
    rule->takes_wide &= technique->base.wide_filter != NULL;
    return technique;
}

static struct rule *copy_rule(pm_puzzle *puzzle, const pm_rule *original)
{
    struct rule *rule = NEW(puzzle->arena, struct rule, 1);
    puzzle_adopt(puzzle, &rule->base, sizeof rule->base, original, "pm_rule");
    if (!rule->base.name)
        pm_misuse(puzzle, "a rule has no name");
    if (!rule->base.holds)
        pm_misuse(puzzle, "rule %s has no `holds` callback", rule->base.name);

    const pm_technique *const *next = rule->base.techniques;
    const pm_technique *const by_trying[] = {&try_values, NULL};
    rule->takes_wide = true;
    for (next = (next && *next) || rule->base.implied ? next : by_trying; next && *next; next++) {
        struct technique *technique = adopt_filter(puzzle, rule, *next);
        if (!*technique->base.name)
            pm_misuse(puzzle, "a technique of rule %s has no name", rule->base.name);
        *PUSH(puzzle->arena, rule->techniques) = technique;
    }
    rule->quick = rule->base.quick ? adopt_filter(puzzle, rule, rule->base.quick) : NULL;
    rule->shortcut = rule->base.shortcut ? adopt_filter(puzzle, rule, rule->base.shortcut) : NULL;
    return rule;
}

/* The address alone will not do: a plugin may fill in one rule after another on its stack. */
static const struct rule *adopt_rule(pm_puzzle *puzzle, const pm_rule *original)
{
    if (!original)
        pm_misuse(puzzle, "a constraint has no rule");
    for (size_t i = puzzle->building.adoptions.count; i--;) {
        const struct adoption *known = &puzzle->building.adoptions.items[i];
        if (known->original == original && known->rule &&
            known->rule->base.name == original->name &&
            known->rule->base.implied == original->implied &&
            known->rule->base.holds == original->holds)
            return known->rule;
    }
    struct adoption adoption = {original, .rule = copy_rule(puzzle, original)};
    *PUSH(puzzle->arena, puzzle->building.adoptions) = adoption;
    return adoption.rule;
}

pm_constraint *pm_add_constraint(pm_puzzle *puzzle, const pm_rule *rule, const int *variables,
                                 size_t count, int64_t number, const void *data)
{
    require_building(puzzle, "pm_add_constraint");
    struct model *model = puzzle->model;
    const struct rule *adopted = adopt_rule(puzzle, rule);
    if (!count || !variables)
        pm_misuse(puzzle, "a constraint of rule %s has no variables", adopted->base.name);
    for (size_t i = 0; i < count; i++) {
        struct variable *variable = find_variable(puzzle, variables[i]);
        if (variable->last_use > model->constraints.count)
            pm_misuse(puzzle, "variable %s appears twice in one constraint of rule %s",
                      variable->name, adopted->base.name);
        if (variable->wide && !adopted->takes_wide)
            pm_misuse(puzzle,
                      "rule %s has a one-word `filter`, but %s is not within 0 to 63; it needs a "
                      "`wide_filter`",
                      adopted->base.name, variable->name);
        variable->last_use = model->constraints.count + 1;
    }
    struct constraint *constraint = model_add_constraint(model, adopted, variables, count);
    constraint->base.number = number;
    constraint->base.data = data;
    return &constraint->base;
}

/* For the calls that are given only a constraint. */
static pm_puzzle *builder_of(const pm_constraint *constraint, const char *function)
{
    const struct model *model = constraint->context->model;
    if (!model->builder)
        workspace_misuse(model->workspace, "%s may be called only from `build`", function);
    return model->builder;
}

void pm_name(pm_constraint *constraint, pm_role role, const char *format, ...)
{
    pm_puzzle *puzzle = builder_of(constraint, "pm_name");
    if ((unsigned)role > PM_CLUE)
        pm_misuse(puzzle, "a constraint is named with an unknown role");
    va_list arguments;
    va_start(arguments, format);
    constraint->name = arena_vformat(puzzle->arena, format, arguments);
    va_end(arguments);
    struct constraint *whole = (struct constraint *)constraint;
    whole->role = whole->rule->base.implied ? PM_LABEL : role;
}

static struct technique *adopt_taught(pm_puzzle *puzzle, const pm_technique *original)
{
    for (size_t i = puzzle->building.adoptions.count; i--;) {
        const struct adoption *known = &puzzle->building.adoptions.items[i];
        if (known->original == original && known->taught &&
            known->taught->base.name == original->name)
            return known->taught;
    }
    struct adoption adoption = {original, .taught = adopt_technique(puzzle, original)};
    if (!*adoption.taught->base.name)
        pm_misuse(puzzle, "pm_teach was given a technique with no name");
    *PUSH(puzzle->arena, puzzle->building.adoptions) = adoption;
    return adoption.taught;
}

pm_constraint *pm_teach(pm_constraint *constraint, const pm_technique *technique)
{
    ((struct constraint *)constraint)->taught =
        adopt_taught(builder_of(constraint, "pm_teach"), technique);
    return constraint;
}

void pm_list_techniques(pm_puzzle *puzzle, const pm_technique *const *techniques)
{
    require_building(puzzle, "pm_list_techniques");
    for (; techniques && *techniques; techniques++) {
        const pm_technique *listed = &adopt_taught(puzzle, *techniques)->base;
        *PUSH(puzzle->arena, puzzle->model->listed) = listed;
    }
}

void pm_propose_repair(pm_puzzle *puzzle, pm_constraint *const *clues, const int64_t *numbers,
                       size_t count)
{
    if (!puzzle->proposals)
        pm_misuse(puzzle, "pm_propose_repair may be called only from `repair`");
    if (!count || !clues || !numbers)
        pm_misuse(puzzle, "pm_propose_repair was given no clues");
    struct suspect suspect = {0};
    for (size_t i = 0; i < count; i++) {
        const struct constraint *clue = (const struct constraint *)clues[i];
        if (!clue || clue->role != PM_CLUE)
            pm_misuse(puzzle, "pm_propose_repair needs constraints that were named as PM_CLUE");
        *PUSH(puzzle->arena, suspect.changes) = (struct culprit){.name = clue->base.name,
                                                                 .clue = clue,
                                                                 .has_try = true,
                                                                 .printed = clue->base.number,
                                                                 .try = numbers[i]};
    }
    *PUSH(puzzle->arena, *puzzle->proposals) = suspect;
}
