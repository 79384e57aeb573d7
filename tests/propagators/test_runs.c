/* Each technique for runs does just what docs/course defines, no more and no less. The
 * definitions are written out here again, as slowly and plainly as possible. */
#include "core/constraints/linear.h"
#include "core/constraints/run/digits.h"
#include "core/constraints/run/run.h"
#include "tests/propagators/rig.h"

struct run {
    pm_constraint *constraint;
    size_t count;
    bool has_sum;
    int sum;
    struct domains domains;
};

typedef struct domains definition(const struct run *run, struct domains domains);

static int sum_of(pm_set values)
{
    int sum = 0;
    while (values)
        sum += pm_pop(&values);
    return sum;
}

static size_t cells_with(const struct run *run, const struct domains *domains, pm_set values)
{
    size_t cells = 0;
    for (size_t i = 0; i < run->count; i++)
        cells += (domains->of[i] & values) != 0;
    return cells;
}

/* Tries every subset of the candidates. False if none is a live combination. */
static bool find_live(const struct run *run, const struct domains *domains, pm_set *in_some,
                      pm_set *in_all)
{
    pm_set candidates = 0;
    for (size_t i = 0; i < run->count; i++)
        candidates |= domains->of[i];
    *in_some = 0;
    *in_all = candidates;
    for (pm_set subset = candidates; subset; subset = (subset - 1) & candidates) {
        if ((size_t)pm_count(subset) == run->count &&
            (!run->has_sum || sum_of(subset) == run->sum) &&
            cells_with(run, domains, subset) == run->count) {
            *in_some |= subset;
            *in_all &= subset;
        }
    }
    return *in_some != 0;
}

static struct domains define_unique_digit(const struct run *run, struct domains domains)
{
    struct domains after = domains;
    for (size_t i = 0; i < run->count; i++)
        for (size_t j = 0; j < run->count; j++)
            if (i != j && pm_is_single(domains.of[i]))
                after.of[j] &= ~domains.of[i];
    return after;
}

static struct domains define_sum_combination(const struct run *run, struct domains domains)
{
    pm_set in_some;
    pm_set in_all;
    find_live(run, &domains, &in_some, &in_all);
    for (size_t i = 0; i < run->count; i++)
        domains.of[i] &= in_some;
    return domains;
}

static struct domains define_required_digit(const struct run *run, struct domains domains)
{
    pm_set in_some;
    pm_set in_all;
    if (!find_live(run, &domains, &in_some, &in_all))
        return (struct domains){0};
    struct domains after = domains;
    while (in_all) {
        pm_set digit = pm_only(pm_pop(&in_all));
        for (size_t i = 0; i < run->count; i++)
            if (domains.of[i] & digit && cells_with(run, &domains, digit) == 1)
                after.of[i] &= digit;
    }
    return after;
}

static struct domains define_sum_bounds(const struct run *run, struct domains domains)
{
    struct domains after = domains;
    for (size_t i = 0; i < run->count && run->has_sum; i++) {
        int least = 0;
        int most = 0;
        for (size_t j = 0; j < run->count; j++) {
            least += j == i ? 0 : pm_min(domains.of[j]);
            most += j == i ? 0 : pm_max(domains.of[j]);
        }
        for (int value = 0; value < 64; value++)
            if (value + least > run->sum || value + most < run->sum)
                after.of[i] &= ~pm_only(value);
    }
    return after;
}

static bool is_whole_filling(const int *values, const void *data)
{
    const struct run *run = data;
    int sum = 0;
    for (size_t i = 0; i < run->count; i++) {
        sum += values[i];
        for (size_t j = 0; j < i; j++)
            if (values[i] == values[j])
                return false;
    }
    return !run->has_sum || sum == run->sum;
}

static struct domains define_permutation(const struct run *run, struct domains domains)
{
    return brute_force(&domains, run->count, is_whole_filling, run);
}

static struct domains define_singles(const struct run *run, struct domains domains)
{
    domains = tidied(define_unique_digit(run, domains), run->count);
    return domains.of[0] ? define_required_digit(run, domains) : domains;
}

static struct domains fixpoint(definition *define, const struct run *run)
{
    struct domains domains = run->domains;
    for (struct domains before = {0}; domains.of[0] && !same_domains(&before, &domains);) {
        before = domains;
        domains = tidied(define(run, domains), run->count);
    }
    return domains;
}

static const struct spread {
    int min, max;
    uint32_t longest;
    int trials;
} ranges[] = {{1, 9, 9, 3000}, {1, 4, 5, 500},   {0, 9, 10, 500},
              {1, 16, 16, 60}, {52, 63, 6, 300}, {0, 63, 4, 500}};
enum { RANGES = sizeof ranges / sizeof *ranges };

/* One in six has no sum, and one in six has had its sum left out. */
static struct run random_run(struct workspace *workspace, struct random *random,
                             struct spread range)
{
    struct run run = {.count = 1 + random_below(random, range.longest)};
    run.domains = random_domains(random, run.count, range.min, range.max, &run.sum);
    pm_puzzle *puzzle = rig_puzzle(workspace, run.count, range.min, range.max);
    uint32_t kind = random_below(random, 6);
    run.constraint = kind ? pm_add_different_sum(puzzle, all_variables, run.count, run.sum)
                          : pm_add_different(puzzle, all_variables, run.count);
    run.constraint->left_out = kind == 1;
    run.has_sum = kind > 1;
    return run;
}

static bool has_few_values(const struct run *run)
{
    return pm_count(run_values(run->constraint, run->domains.of)) <= 16;
}

static bool has_few_fillings(const struct run *run)
{
    return fillings_of(&run->domains, run->count) <= 5000;
}

static void compare(struct workspace *workspace, int range, const pm_technique *technique,
                    definition *define, bool (*affordable)(const struct run *))
{
    struct random random = {(uint64_t)range};
    int narrowed = 0;
    for (int trials = 0; trials < ranges[range].trials;) {
        struct arena mark = workspace->arena;
        struct run run = random_run(workspace, &random, ranges[range]);
        if (!affordable || affordable(&run)) {
            struct domains expected = fixpoint(define, &run);
            struct domains (*apply)(const pm_technique *, pm_constraint *, struct domains) =
                technique->exact ? call_once : call_to_fixpoint;
            expect_domains("silently", run.constraint, &run.domains,
                           apply(technique, run.constraint, run.domains), expected);
            expect_domains("explaining", run.constraint, &run.domains,
                           explain_to_fixpoint(technique, run.constraint, run.domains), expected);
            narrowed += expected.of[0] && !same_domains(&expected, &run.domains);
            trials++;
        }
        arena_rewind(&workspace->arena, &mark);
    }
    ck_assert_int_gt(narrowed, ranges[range].trials / 50);
}

KERNEL_TEST(unique_digit_is_as_defined)
{
    compare(workspace, _i, &unique_digit, define_unique_digit, NULL);
}

KERNEL_TEST(sum_combination_is_as_defined)
{
    compare(workspace, _i, &sum_combination, define_sum_combination, has_few_values);
}

KERNEL_TEST(required_digit_is_as_defined)
{
    compare(workspace, _i, &required_digit, define_required_digit, has_few_values);
}

KERNEL_TEST(sum_bounds_is_as_defined)
{
    compare(workspace, _i, &sum_bounds, define_sum_bounds, NULL);
}

KERNEL_TEST(permutation_is_as_defined)
{
    compare(workspace, _i, &permutation, define_permutation, has_few_fillings);
}

KERNEL_TEST(singles_is_two_techniques_in_one_call)
{
    struct random random = {(uint64_t)_i};
    for (int trials = 0; trials < ranges[_i].trials / 2;) {
        struct run run = random_run(workspace, &random, ranges[_i]);
        if (run.constraint->left_out || run_has_sum(run.constraint) || !has_few_values(&run))
            continue;
        const pm_technique *quick = ((struct constraint *)run.constraint)->rule->base.quick;
        expect_domains("singles", run.constraint, &run.domains,
                       call_once(quick, run.constraint, run.domains),
                       fixpoint(define_singles, &run));
        trials++;
    }
}

/* These domains are mostly too large for brute force, so the plain version is the oracle. */
KERNEL_TEST(every_version_of_permutation_agrees)
{
    struct random random = {(uint64_t)_i};
    size_t count = (size_t)_i + 1;
    pm_constraint *run =
        pm_add_different_sum(rig_puzzle(workspace, count, 1, 9), all_variables, count, 0);
    for (int trial = 0; trial < 20000; trial++) {
        int sum;
        struct domains domains = random_domains(&random, count, 1, 9, &sum);
        run->number = trial % 8 ? sum : (int64_t)random_below(&random, 60);
        run->left_out = trial % 50 == 0;
        struct domains plain = call_once(AS_TECHNIQUE(permutation_plain), run, domains);
        expect_domains("portable", run, &domains,
                       call_once(AS_TECHNIQUE(permutation_portable), run, domains), plain);
        if (has_avx2())
            expect_domains("AVX2", run, &domains,
                           call_once(AS_TECHNIQUE(permutation_avx2), run, domains), plain);
    }
}

/* Twenty cells of 0 to 63 have far too many combinations to list, even when most are placed. */
KERNEL_TEST(permutation_is_exact_on_a_wide_run_with_few_fillings)
{
    struct random random = {1};
    struct run run = {.count = 20, .has_sum = true};
    run.constraint =
        pm_add_different_sum(rig_puzzle(workspace, run.count, 0, 63), all_variables, run.count, 0);
    for (int trial = 0; trial < 60; trial++) {
        size_t open = (size_t[]){1, 2, 12}[trial % 3];
        run.sum = 0;
        for (size_t i = 0; i < run.count; i++) {
            int value = 3 * (int)i + (int)random_below(&random, 2);
            pm_set more = open > 2 ? pm_only(value + 1) : ~(pm_set)0;
            run.domains.of[i] = pm_only(value) | (i < open ? more : 0);
            run.sum += value;
        }
        run.constraint->number = run.sum += (int)random_below(&random, 14);
        expect_domains("wide", run.constraint, &run.domains,
                       call_once(&permutation, run.constraint, run.domains),
                       define_permutation(&run, run.domains));
    }
}

/* Past its limits it must still be sound, settle in one call, and be no weaker than lower rungs. */
KERNEL_TEST(permutation_is_sound_when_the_combinations_are_too_many)
{
    struct random random = {2};
    struct run run = {.count = 12, .has_sum = true};
    run.constraint =
        pm_add_different_sum(rig_puzzle(workspace, run.count, 0, 63), all_variables, run.count, 0);
    for (int trial = 0; trial < 12; trial++) {
        struct domains filling = {0};
        run.sum = 0;
        for (size_t i = 0; i < run.count; i++) {
            int value = (2 + trial % 4) * (int)i + (int)random_below(&random, 2);
            pm_set near = pm_range(value - 1, trial % 2 ? 63 : value + 20);
            run.domains.of[i] = (filling.of[i] = pm_only(value)) | (i ? near : 0);
            run.sum += value;
        }
        run.constraint->number = run.sum;
        struct domains left = call_once(&permutation, run.constraint, run.domains);
        for (size_t i = 0; i < run.count; i++)
            ck_assert(left.of[i] & filling.of[i]);
        const pm_technique *all[] = {&unique_digit, &sum_combination, &required_digit, &sum_bounds,
                                     &permutation};
        for (size_t i = 0; i < sizeof all / sizeof *all; i++)
            expect_domains(all[i]->name, run.constraint, &left,
                           call_once(all[i], run.constraint, left), left);
        expect_domains("explaining", run.constraint, &run.domains,
                       explain_to_fixpoint(&permutation, run.constraint, run.domains), left);
    }
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("runs", permutation_is_exact_on_a_wide_run_with_few_fillings,
                         permutation_is_sound_when_the_combinations_are_too_many);
    suite_add_loop(suite, unique_digit_is_as_defined, RANGES);
    suite_add_loop(suite, sum_combination_is_as_defined, RANGES);
    suite_add_loop(suite, required_digit_is_as_defined, RANGES);
    suite_add_loop(suite, sum_bounds_is_as_defined, RANGES);
    suite_add_loop(suite, permutation_is_as_defined, RANGES);
    suite_add_loop(suite, singles_is_two_techniques_in_one_call, RANGES);
    suite_add_loop(suite, every_version_of_permutation_agrees, MOST_DIGITS);
    return suite;
}
