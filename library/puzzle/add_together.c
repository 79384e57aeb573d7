/* Finding the constraints that pm_add_together joins. */
#include "core/constraints/together.h"
#include "library/puzzle/building.h"

/* One link in a variable's list of small constraints. */
struct use {
    const struct constraint *constraint;
    const struct use *next;
};

struct gathering {
    int scope[MOST_TOGETHER]; /* the variables that were asked for, and then the parts' others */
    size_t asked, count;
    const struct constraint *parts[MOST_TOGETHER];
    size_t part_count;
};

static void index_uses(pm_puzzle *puzzle)
{
    struct building *building = &puzzle->building;
    const struct model *model = puzzle->model;
    while (building->uses.count < model->variables.count)
        *PUSH(puzzle->arena, building->uses) = NULL;
    for (; building->used < model->constraints.count; building->used++) {
        const struct constraint *constraint = model->constraints.items[building->used];
        if (constraint->base.count > LARGEST_PART || constraint->wide ||
            constraint->rule->base.holds == together_rule.holds)
            continue;
        struct use *use = NEW(puzzle->arena, struct use, constraint->base.count);
        for (size_t i = 0; i < constraint->base.count; i++, use++) {
            *use = (struct use){constraint, building->uses.items[constraint->scope[i]]};
            building->uses.items[constraint->scope[i]] = use;
        }
    }
}

static size_t place_in(const int *scope, size_t count, int variable)
{
    size_t place = 0;
    while (place < count && scope[place] != variable)
        place++;
    return place;
}

static void check_room(pm_puzzle *puzzle, size_t count)
{
    if (count == MOST_TOGETHER)
        pm_misuse(puzzle, "pm_add_together can join at most %d variables and as many constraints",
                  MOST_TOGETHER);
}

static uint8_t admit(pm_puzzle *puzzle, struct gathering *gathering, int variable)
{
    size_t place = place_in(gathering->scope, gathering->count, variable);
    if (place == gathering->count) {
        check_room(puzzle, place);
        gathering->scope[gathering->count++] = variable;
    }
    return (uint8_t)place;
}

/* A constraint is taken when the second of its variables comes up. */
static void gather_parts(pm_puzzle *puzzle, struct gathering *gathering)
{
    for (size_t at = 1; at < gathering->asked; at++)
        for (const struct use *use = puzzle->building.uses.items[gathering->scope[at]]; use;
             use = use->next) {
            size_t earlier = 0;
            for (size_t i = 0; i < use->constraint->base.count; i++)
                earlier += place_in(gathering->scope, at, use->constraint->scope[i]) < at;
            if (earlier != 1)
                continue;
            check_room(puzzle, gathering->part_count);
            gathering->parts[gathering->part_count++] = use->constraint;
        }
}

static void add_part(pm_puzzle *puzzle, struct gathering *gathering, struct together *together,
                     const struct constraint *constraint)
{
    struct part part = {.constraint = &constraint->base, .is_clue = constraint->role == PM_CLUE};
    for (size_t i = 0; i < constraint->base.count; i++) {
        part.places[i] = admit(puzzle, gathering, constraint->scope[i]);
        part.last = part.places[i] > part.last ? part.places[i] : part.last;
    }
    struct part *place = &together->parts[together->count++];
    for (; place > together->parts && place[-1].last > part.last; place--)
        place[0] = place[-1];
    *place = part;
}

pm_constraint *pm_add_together(pm_puzzle *puzzle, const int *variables, size_t count)
{
    require_outside_compound(puzzle, "pm_add_together");
    index_uses(puzzle);
    struct gathering gathering;
    gathering.count = gathering.part_count = 0;
    for (size_t i = 0; i < count && variables; i++) {
        find_variable(puzzle, variables[i]);
        admit(puzzle, &gathering, variables[i]);
    }
    gathering.asked = gathering.count;
    gather_parts(puzzle, &gathering);
    struct together *together =
        pm_alloc(puzzle, 1, sizeof *together + gathering.part_count * sizeof(struct part));
    together->asked = gathering.asked;
    for (size_t i = 0; i < gathering.part_count; i++)
        add_part(puzzle, &gathering, together, gathering.parts[i]);
    return pm_add_constraint(puzzle, &together_rule, gathering.scope, gathering.count, 0, together);
}
