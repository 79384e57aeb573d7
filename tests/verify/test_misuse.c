/* Each misuse of the interface for constraint puzzles gets a message that names the plugin. */
#include "core/search/solve.h"
#include "library/puzzle/names.h"
#include "library/puzzle/puzzle.h"
#include "tests/support/support.h"

static const int both[] = {0, 1};

static bool differ(const pm_constraint *pair, const int *values)
{
    (void)pair;
    return values[0] != values[1];
}

static bool idle(pm_context *context, const pm_constraint *pair, pm_set *domains)
{
    (void)context;
    (void)pair;
    return domains[0] != 0;
}

static void add_rule(pm_puzzle *puzzle, pm_rule rule)
{
    pm_add_constraint(puzzle, arena_copy(puzzle->arena, &rule, 1, sizeof rule), both, 2, 0, NULL);
}

static void add_technique(pm_puzzle *puzzle, pm_technique technique)
{
    const pm_technique **list = NEW(puzzle->arena, const pm_technique *, 2);
    list[0] = arena_copy(puzzle->arena, &technique, 1, sizeof technique);
    add_rule(puzzle,
             (pm_rule){.size = sizeof(pm_rule), .name = "r", .holds = differ, .techniques = list});
}

static const pm_plugin careless = {.size = sizeof careless, .name = "careless"};

/* A puzzle that is being built, and has the variables A and B. */
static pm_puzzle *two_variables(struct workspace *workspace)
{
    pm_puzzle *puzzle = puzzle_new(workspace, &careless);
    puzzle->is_building = true;
    pm_add_variable(puzzle, 1, 3, "A");
    pm_add_variable(puzzle, 1, 3, "B");
    return puzzle;
}

/* The checks that wait for the end of `build`, or for the first explanation. */
static void finish(pm_puzzle *puzzle)
{
    puzzle->is_building = false;
    names_index(puzzle);
    ladder_build(puzzle->model);
    model_freeze(puzzle->model);
    names_check_clues(puzzle);
}

#define MISUSE(statement, words)                                                                   \
    do {                                                                                           \
        pm_puzzle *puzzle = two_variables(workspace);                                              \
        ASSERT_REFUSED(workspace, ((statement), finish(puzzle)), words);                           \
        ASSERT_CONTAINS(workspace->error.message, "plugin careless");                              \
    } while (0)

static void name_twice(pm_puzzle *puzzle)
{
    pm_name(pm_add_different(puzzle, both, 2), PM_CLUE, "top");
    pm_name(pm_add_different(puzzle, both, 2), PM_CLUE, "top");
}

KERNEL_TEST(variables)
{
    MISUSE(pm_add_variable(puzzle, 5, 4, "C"), "C has an empty domain");
    MISUSE(pm_add_variable(puzzle, 1, PM_LARGEST + 1, "C"), "must be within");
    MISUSE(pm_exclude(puzzle, 0, 0, 5), "leave A with no values");
    MISUSE(pm_name_values(puzzle, 0, 2, (const char *[]){"a", "b", NULL}), "there are 2 names");
    MISUSE((pm_minimise(puzzle, 0), pm_maximise(puzzle, 1)), "only one objective");
    MISUSE(pm_branch_on(puzzle, (int[]){2}, 1, PM_AS_LISTED, PM_LOWEST), "no variable 2");
    MISUSE(pm_place(puzzle, pm_add_helper(puzzle, 1, 2, "h"), 1, PM_GIVEN), "is a helper");
    MISUSE(pm_add_variable(puzzle, 1, 2, "A"), "two variables have the name A");
    MISUSE(pm_place(puzzle, 0, 4, PM_GIVEN), "not in its domain");
    MISUSE((pm_place(puzzle, 0, 1, PM_GIVEN), pm_place(puzzle, 0, 2, PM_ENTRY)), "placed twice");
    MISUSE(pm_place(puzzle, 0, 1, (pm_origin)7), "unknown origin");
    MISUSE((finish(puzzle), pm_add_variable(puzzle, 1, 2, "C")), "only from `build`");
}

KERNEL_TEST(constraints)
{
    MISUSE(pm_add_different(puzzle, (int[]){0, 1, 0}, 3), "A appears twice");
    MISUSE(pm_add_different(puzzle, (int[]){1, 1}, 2), "B appears twice");
    MISUSE(pm_add_different(puzzle, (int[]){0, 2}, 2), "no variable 2");
    MISUSE(pm_add_different(puzzle, (int[]){-1}, 1), "no variable -1");
    MISUSE(pm_add_different(puzzle, both, 0), "has no variables");
    MISUSE(pm_add_different_sum(puzzle, NULL, 2, 3), "has no variables");
    MISUSE(pm_add_different_sum(puzzle, both, 2, -1), "cannot be -1");
    MISUSE(pm_name(pm_add_different(puzzle, both, 2), (pm_role)7, "x"), "unknown role");
    MISUSE(name_twice(puzzle), "two clues have the name top");
    MISUSE(pm_add_linear(puzzle, both, 2, (int64_t[]){INT64_MIN, 1}, PM_EQUAL, 0), "too large");
    MISUSE(pm_add_linear(puzzle, both, 2, NULL, (pm_relation)7, 0), "unknown relation");
    MISUSE(pm_add_different_sum(puzzle, (int[]){0, pm_add_variable(puzzle, 1, 64, "C")}, 2, 9),
           "C is not within 0 to 63");
    MISUSE(pm_add_table(puzzle, both, 2, NULL, 1), "no tuples");
}

static pm_board *latin(pm_puzzle *puzzle)
{
    return pm_add_board(puzzle, 2, 2, 1, 2);
}

KERNEL_TEST(boards)
{
    MISUSE(pm_add_board(puzzle, 0, 3, 1, 2), "cannot have 0 rows");
    MISUSE(pm_add_links(puzzle, 1, 1), "two cells or more");
    MISUSE(pm_look(latin(puzzle), 2, 0), "off the board");
    MISUSE(pm_add_loop(puzzle, latin(puzzle)), "from pm_add_edges or pm_add_links");
    MISUSE(pm_add_connected(puzzle, pm_add_edges(puzzle, 2, 2), 1), "a board of cells");
    MISUSE(pm_add_latin(puzzle, pm_add_links(puzzle, 2, 2)), "a board of cells");
    MISUSE(pm_add_path(puzzle, pm_add_links(puzzle, 2, 2), PM_BY_SIDE), "a board of cells");
    MISUSE(pm_add_path(puzzle, latin(puzzle), (pm_touch)2), "not a pm_touch");
    MISUSE(pm_add_connected(puzzle, NULL, 1), "needs a board");
    MISUSE(pm_draw_board(puzzle, pm_alloc(puzzle, 1, 100)), "needs a board");
    pm_group pair = {"cage", 2, (int[]){2, 3}, (int[]){0, 1}};
    pm_group backwards = {"cage", 2, (int[]){3, 2}, (int[]){1, 0}};
    pm_group astray = {"cage", 2, (int[]){2, 3}, (int[]){0, 2}};
    MISUSE(pm_add_cage(puzzle, latin(puzzle), &backwards, "+", 3), "in reading order");
    MISUSE(pm_add_cage(puzzle, latin(puzzle), &astray, "+", 3), "own place");
    MISUSE(pm_add_cage(puzzle, latin(puzzle), &pair, NULL, 3), "some of +-*/");
}

KERNEL_TEST(compounds)
{
    MISUSE(pm_end_compound(puzzle, "A < B", NULL), "pm_begin_compound");
    MISUSE((pm_begin_compound(puzzle), pm_begin_compound(puzzle)), "inside a compound");
    MISUSE((pm_begin_compound(puzzle), pm_minimise(puzzle, 0)), "inside a compound");
    MISUSE((pm_begin_compound(puzzle), pm_branch_on(puzzle, both, 2, PM_AS_LISTED, PM_LOWEST)),
           "inside a compound");
}

KERNEL_TEST(rules_and_techniques)
{
    MISUSE(pm_add_constraint(puzzle, NULL, both, 2, 0, NULL), "has no rule");
    MISUSE(add_rule(puzzle, (pm_rule){.name = "r", .holds = differ}), "must begin with .size");
    MISUSE(add_rule(puzzle, (pm_rule){.size = sizeof(pm_rule), .name = "r"}), "no `holds`");
    MISUSE(add_rule(puzzle, (pm_rule){.size = sizeof(pm_rule), .holds = differ}),
           "rule has no name");
    MISUSE(add_technique(puzzle, (pm_technique){.size = sizeof(pm_technique), .name = "t"}),
           "no `filter`");
    MISUSE(add_technique(puzzle, (pm_technique){.size = sizeof(pm_technique), .filter = idle}),
           "has no name");
    pm_technique taken = {.size = sizeof taken, .name = "what-if", .filter = idle};
    MISUSE(add_technique(puzzle, taken), "cannot have the name `what-if`");
}

KERNEL_TEST(different_values_have_no_number_to_draw)
{
    ck_assert_int_eq(pm_add_different(two_variables(workspace), both, 2)->number, 0);
}

static bool agree(const pm_constraint *pair, const int *values)
{
    return !differ(pair, values);
}

KERNEL_TEST(two_rules_at_one_address_stay_apart)
{
    pm_puzzle *puzzle = two_variables(workspace);
    pm_rule rule = {.size = sizeof rule, .name = "r", .holds = differ};
    pm_add_constraint(puzzle, &rule, both, 2, 0, NULL);
    rule.holds = agree;
    pm_add_constraint(puzzle, &rule, both, 2, 0, NULL);
    finish(puzzle);
    struct solutions found = {0};
    solve(puzzle->model, marks_at_start(puzzle->model, puzzle->arena, AS_PRINTED),
          (struct method){0}, FIND_ONE, &found);
    ck_assert_int_eq(found.solvable, ANSWER_NO);
}

/* Claims to be exact, but only puts values back, and some that were never there. */
static bool meddle(pm_context *context, const pm_constraint *pair, pm_set *domains)
{
    (void)context;
    for (size_t i = 0; i < pair->count; i++)
        domains[i] = ~(pm_set)0;
    return true;
}

KERNEL_TEST(a_bad_filter_cannot_make_a_wrong_solution)
{
    pm_puzzle *puzzle = two_variables(workspace);
    add_technique(
        puzzle,
        (pm_technique){.size = sizeof(pm_technique), .name = "t", .filter = meddle, .exact = true});
    finish(puzzle);
    struct method method = {.by_techniques = !_i, .techniques = 1, .branching = BRANCH_INPUT};
    struct solutions found = {0};
    solve(puzzle->model, marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED), method, FIND_TWO,
          &found);
    ck_assert(found.first[0] == pm_only(1) && found.first[1] == pm_only(2));
    ck_assert(found.second[0] == pm_only(1) && found.second[1] == pm_only(3));
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("misuse", two_rules_at_one_address_stay_apart,
                         different_values_have_no_number_to_draw, variables, constraints, boards,
                         compounds, rules_and_techniques);
    suite_add_loop(suite, a_bad_filter_cannot_make_a_wrong_solution, 2);
    return suite;
}
