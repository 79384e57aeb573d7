/* Random models, and counting their solutions with nothing but `holds`. */
#include "tests/constraint/models.h"

#include "core/search/ladder.h"
#include "formats/read/tree/node.h"

enum { MOST_VARIABLES = 8, WIDEST = 4, TABLE_ROWS = 30 };

pm_puzzle *build_model(struct workspace *workspace, model_builder *build, int seed)
{
    pm_plugin *plugin = NEW(&workspace->arena, pm_plugin, 1);
    *plugin = (pm_plugin){.size = sizeof *plugin, .name = "test", .build = build};
    pm_puzzle *puzzle = puzzle_new(workspace, plugin);
    puzzle->random.state = (uint64_t)seed;
    puzzle_build(puzzle, definition_new(workspace));
    return puzzle;
}

static int below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

static bool avoids_multiple(const pm_constraint *constraint, const int *values)
{
    int64_t sum = 0;
    for (size_t i = 0; i < constraint->count; i++)
        sum += (int64_t)(i + 1) * values[i];
    return sum % constraint->number != 0;
}

static const pm_rule no_filter = {
    .size = sizeof no_filter, .name = "odd", .holds = avoids_multiple};

static pm_constraint *add_random_constraint(pm_puzzle *puzzle, const int *scope, int count,
                                            int base)
{
    int middle = count * (base + 2) + below(puzzle, 3) - 1;
    int64_t coefficients[WIDEST];
    int tuples[TABLE_ROWS * WIDEST];
    int64_t total = below(puzzle, 5) - 2;
    for (int i = 0; i < count; i++) {
        coefficients[i] = (int64_t[]){-2, -1, 1, 3}[below(puzzle, 4)];
        total += coefficients[i] * (base + 2);
    }
    for (int i = 0; i < TABLE_ROWS * count; i++)
        tuples[i] = base + below(puzzle, 5);
    switch (below(puzzle, 5)) {
    case 0:
        return pm_add_different(puzzle, scope, (size_t)count);
    case 1:
        return pm_add_different_sum(puzzle, scope, (size_t)count, middle);
    case 2:
        return pm_add_linear(puzzle, scope, (size_t)count, coefficients,
                             (pm_relation)below(puzzle, 3), total);
    case 3:
        return pm_add_table(puzzle, scope, (size_t)count, tuples, TABLE_ROWS);
    default:
        return pm_add_constraint(puzzle, &no_filter, scope, (size_t)count, 2 + below(puzzle, 2),
                                 NULL);
    }
}

void *random_model(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    int base = (int[]){0, 1, 1, 59}[below(puzzle, 4)];
    int count = WIDEST + below(puzzle, MOST_VARIABLES - WIDEST + 1);
    int order[MOST_VARIABLES] = {0};
    for (int i = 0; i < count; i++)
        order[i] =
            pm_add_variable(puzzle, base + below(puzzle, 2), base + 3 + below(puzzle, 2), "v%d", i);
    for (int clues = 2 + below(puzzle, count); clues--;) {
        int width = 2 + below(puzzle, WIDEST - 1);
        for (int i = 0; i < width; i++) {
            int other = i + below(puzzle, count - i);
            int variable = order[other];
            order[other] = order[i];
            order[i] = variable;
        }
        pm_name(add_random_constraint(puzzle, order, width, base), PM_CLUE, "clue %d", clues);
    }
    return NULL;
}

/* Tests the constraints whose last variable this is. */
static bool holds_so_far(const struct model *model, const int *values, int last)
{
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        int scope_values[64];
        int highest = 0;
        for (size_t j = 0; j < constraint->base.count; j++) {
            scope_values[j] = values[constraint->scope[j]];
            highest = constraint->scope[j] > highest ? constraint->scope[j] : highest;
        }
        if (highest == last && constraint_in_force(constraint) &&
            !constraint->rule->base.holds(&constraint->base, scope_values))
            return false;
    }
    return true;
}

static uint64_t count_from(const struct model *model, const pm_set *marks, int *values, int next,
                           pm_set *used)
{
    if ((size_t)next == model->variables.count)
        return 1;
    uint64_t count = 0;
    for (pm_set rest = marks[next]; rest;) {
        values[next] = pm_pop(&rest);
        uint64_t more = holds_so_far(model, values, next)
                            ? count_from(model, marks, values, next + 1, used)
                            : 0;
        if (more && used)
            used[next] |= pm_only(values[next]);
        count += more;
    }
    return count;
}

uint64_t brute_force(const pm_puzzle *puzzle, const pm_set *marks, pm_set *used)
{
    return count_from(puzzle->model, marks, NEW(puzzle->arena, int, puzzle->model->variables.count),
                      0, used);
}

bool ends_where_solutions_part(const struct steps *steps)
{
    size_t guesses = 0;
    for (size_t i = 0; i < steps->count; i++)
        guesses += steps->items[i].technique == &guess_technique;
    return guesses == 1 && (steps->items[0].technique == &guess_technique ||
                            last_step(steps)->technique == &guess_technique);
}
