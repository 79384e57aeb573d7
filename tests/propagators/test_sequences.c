/* All-different on wide values, and the automata, against brute force. */
#include <string.h>

#include "tests/propagators/wide_rig.h"

enum { TRIALS = 300, MOST_TRANSITIONS = 24, FAR_STATE = 63 };

static int between(struct random *random, int low, int high)
{
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

static bool differ(const int *values, const void *count)
{
    for (size_t i = 0; i < *(const size_t *)count; i++)
        for (size_t j = 0; j < i; j++)
            if (values[i] == values[j])
                return false;
    return true;
}

KERNEL_TEST(different_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        size_t count = (size_t)between(&random, 1, 5);
        pm_puzzle *puzzle = shaped_puzzle(workspace, &random, count, _i);
        int low = trial % 2 ? -2 : 61;
        pm_domain domains[WIDEST];
        for (size_t i = 0; i < count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, low, low + 4);
        check_constraint(pm_add_different(puzzle, all_variables, count), domains,
                         (struct expectation){differ, &count, SOUND, DOMAIN});
    }
}

KERNEL_TEST(a_permutation_of_wide_values)
{
    struct random random = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        size_t count = (size_t)between(&random, 2, 5);
        int low = trial % 2 ? -2 : 63;
        pm_puzzle *puzzle = rig_puzzle(workspace, count, low, low + (int)count - 1);
        pm_domain domains[WIDEST];
        for (size_t i = 0; i < count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, low, low + 4);
        check_constraint(pm_add_different(puzzle, all_variables, count), domains,
                         (struct expectation){differ, &count, SOUND, DOMAIN});
    }
}

static pm_domain ranged(pm_puzzle *puzzle, int low, int high)
{
    return domain_with_bits(puzzle->arena, domain_of_range(low, high));
}

KERNEL_TEST(different_gives_its_reasons)
{
    pm_puzzle *puzzle = rig_puzzle(workspace, 4, 100, 103);
    const pm_domain domains[] = {ranged(puzzle, 100, 100), ranged(puzzle, 100, 102),
                                 ranged(puzzle, 101, 102), ranged(puzzle, 101, 103)};
    ck_assert_str_eq(wide_reasons(pm_add_different(puzzle, all_variables, 4), domains),
                     "it has 100 at A, and cannot repeat a value\n"
                     "it needs 103, which only D can hold\n"
                     "In it, A uses up 100\n"
                     "In it, A, B and C use up 100, 101 and 102");
}

struct machine {
    size_t count, transition_count, accepting_count;
    pm_transition transitions[MOST_TRANSITIONS];
    int accepting[3];
};

static bool accepts_from(const struct machine *machine, const int *values, size_t at, int state)
{
    for (size_t i = 0; at == machine->count && i < machine->accepting_count; i++)
        if (machine->accepting[i] == state)
            return true;
    for (size_t i = 0; at < machine->count && i < machine->transition_count; i++) {
        const pm_transition *next = &machine->transitions[i];
        if (next->from == state && next->value == values[at] &&
            accepts_from(machine, values, at + 1, next->to))
            return true;
    }
    return false;
}

static bool accepts(const int *values, const void *machine)
{
    return accepts_from(machine, values, 0, 0);
}

/* Four states, which lie in one word or in three. */
KERNEL_TEST(regular_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct machine machine = {.count = (size_t)between(&random, 1, 5),
                                  .transition_count = random_below(&random, MOST_TRANSITIONS),
                                  .accepting_count = random_below(&random, 4)};
        int low = trial % 2 ? -1 : 62;
        int apart = trial % 3 ? 21 : FAR_STATE;
        for (size_t i = 0; i < machine.transition_count; i++)
            machine.transitions[i] =
                (pm_transition){apart * between(&random, 0, 3), between(&random, low, low + 2),
                                apart * between(&random, 0, 3)};
        for (size_t i = 0; i < machine.accepting_count; i++)
            machine.accepting[i] = apart * between(&random, 0, 3);
        pm_puzzle *puzzle = shaped_puzzle(workspace, &random, machine.count, _i);
        pm_domain domains[WIDEST];
        for (size_t i = 0; i < machine.count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, low - 1, low + 2);
        check_constraint(pm_add_regular(puzzle, all_variables, machine.count, machine.transitions,
                                        machine.transition_count, machine.accepting,
                                        machine.accepting_count),
                         domains, (struct expectation){accepts, &machine, DOMAIN, DOMAIN});
    }
}

struct clue {
    size_t count, blocks;
    int lengths[WIDEST];
};

static struct clue clue_of(const int *values, size_t count)
{
    struct clue clue = {.count = count};
    for (size_t i = 0; i < count; i++) {
        clue.blocks += values[i] && (!i || !values[i - 1]);
        if (values[i])
            clue.lengths[clue.blocks - 1]++;
    }
    return clue;
}

static bool has_clue(const int *values, const void *data)
{
    struct clue found = clue_of(values, ((const struct clue *)data)->count);
    return memcmp(found.lengths, ((const struct clue *)data)->lengths, sizeof found.lengths) == 0;
}

KERNEL_TEST(blocks_are_domain_consistent)
{
    struct random random = {0};
    for (int trial = 0; trial < 4 * TRIALS; trial++) {
        size_t count = (size_t)between(&random, 1, 11);
        pm_puzzle *puzzle = rig_puzzle(workspace, count, 0, 1);
        int values[WIDEST];
        pm_domain domains[WIDEST];
        for (size_t i = 0; i < count; i++) {
            values[i] = between(&random, 0, 1);
            int known = values[i] ^ !random_below(&random, 8);
            domains[i] =
                random_below(&random, 4) ? ranged(puzzle, 0, 1) : ranged(puzzle, known, known);
        }
        struct clue clue = clue_of(values, count);
        check_constraint(pm_add_blocks(puzzle, all_variables, count, clue.lengths, clue.blocks),
                         domains, (struct expectation){has_clue, &clue, DOMAIN, DOMAIN});
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("sequences");
    suite_add_loop(suite, different_is_domain_consistent, SHAPES);
    suite_add_loop(suite, regular_is_domain_consistent, SHAPES);
    suite_add_loop(suite, a_permutation_of_wide_values, 1);
    suite_add_loop(suite, different_gives_its_reasons, 1);
    suite_add_loop(suite, blocks_are_domain_consistent, 1);
    return suite;
}
