/* Every mode agrees with brute force on random models with wide domains, helpers and objectives. */
#include "core/base/text.h"
#include "core/search/ladder.h"
#include "library/modes/modes.h"
#include "tests/constraint/models.h"
#include "tests/constraint/replay.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

enum { BATCHES = 8, MODELS_IN_A_BATCH = 60, VARIABLES = 5, WINDOW = 4, LONG_WINDOW = 70 };

/* Whatever a variable was declared with, its solutions lie from `low` to `high`. */
struct window {
    int low, high;
};

static int below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

static bool avoids_multiple(const pm_constraint *constraint, const int *values)
{
    int64_t *sum = pm_scratch(constraint->context, 1, sizeof *sum);
    for (size_t i = 0; i < constraint->count; i++)
        *sum += (int64_t)(i + 1) * values[i];
    return *sum % constraint->number != 0;
}

static const pm_rule odd = {.size = sizeof odd, .name = "odd", .holds = avoids_multiple};

static struct window add_variable(pm_puzzle *puzzle, int index)
{
    int low = (int[]){1, -2, 62, 1000, PM_LARGEST - LONG_WINDOW}[below(puzzle, 5)];
    int high = low + (index == 1 && below(puzzle, 2) ? LONG_WINDOW : WINDOW) - 1;
    int margin = (int[]){0, 0, 100, 5000}[below(puzzle, 4)];
    bool is_helper = index > 1 && !below(puzzle, 3);
    (is_helper ? pm_add_helper : pm_add_variable)(puzzle, low - margin, high, "v%d", index);
    if (margin || !index)
        pm_add_linear(puzzle, &index, 1, NULL, PM_AT_LEAST, low);
    if (below(puzzle, 2))
        pm_exclude(puzzle, index, low + 1, low + 1);
    return (struct window){low, high};
}

static pm_constraint *add_constraint(pm_puzzle *puzzle, const struct window *windows)
{
    int first = below(puzzle, VARIABLES);
    int stride = 1 + below(puzzle, 2);
    size_t count = 2 + (size_t)below(puzzle, 2);
    int scope[3], tuples[20 * 3];
    int64_t coefficients[3], total = 0;
    for (size_t i = 0; i < count; i++) {
        scope[i] = (first + (int)i * stride) % VARIABLES;
        coefficients[i] = (int64_t[]){-2, -1, 1, 3}[below(puzzle, 4)];
        total += coefficients[i] * (windows[scope[i]].low + below(puzzle, WINDOW));
    }
    for (size_t i = 0; i < 20 * count; i++)
        tuples[i] = windows[scope[i % count]].low + below(puzzle, WINDOW);
    int kind = below(puzzle, 4);
    if (kind < 2)
        return pm_add_linear(puzzle, scope, count, coefficients, (pm_relation)below(puzzle, 3),
                             total);
    return kind == 2 ? pm_add_table(puzzle, scope, count, tuples, 20)
                     : pm_add_constraint(puzzle, &odd, scope, count, 2 + below(puzzle, 2), NULL);
}

static void *wide_model(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    struct window *windows = pm_alloc(puzzle, VARIABLES, sizeof *windows);
    for (int i = 0; i < VARIABLES; i++)
        windows[i] = add_variable(puzzle, i);
    for (int clues = 2 + below(puzzle, 4); clues--;)
        pm_name(add_constraint(puzzle, windows), PM_CLUE, "clue %d", clues);
    if (!below(puzzle, 3))
        (below(puzzle, 2) ? pm_minimise : pm_maximise)(puzzle, below(puzzle, VARIABLES));
    if (!below(puzzle, 3))
        pm_branch_on(puzzle, (int[]){4, 1, 2}, 3, (pm_order)below(puzzle, 6),
                     (pm_try)below(puzzle, 5));
    return windows;
}

struct filling {
    int of[VARIABLES];
};

/* The solutions that count: only the optimal ones, each once, with the helpers as zero. */
struct truth {
    LIST(struct filling) solutions;
    int64_t best; /* the objective times its sense */
};

static bool has(const struct truth *truth, struct filling filling)
{
    for (size_t i = truth->solutions.count; i--;)
        if (!memcmp(&truth->solutions.items[i], &filling, sizeof filling))
            return true;
    return false;
}

static struct filling visible(const struct model *model, const pm_set *marks)
{
    struct filling filling = {0};
    for (int i = 0; i < VARIABLES; i++)
        filling.of[i] = is_helper(model, i) ? 0 : value_in(model, marks, i);
    return filling;
}

static void enumerate(const pm_puzzle *puzzle, pm_set *marks, int next, struct truth *truth)
{
    const struct model *model = puzzle->model;
    if (next < VARIABLES) {
        struct window window = ((const struct window *)puzzle->data)[next];
        for (int value = window.low; value <= window.high; value++) {
            marks_set(model, marks, next, domain_of_range(value, value));
            if (pm_contains(&model->variables.items[next].declared, value))
                enumerate(puzzle, marks, next + 1, truth);
        }
        return;
    }
    int64_t worth =
        (int64_t)model->objective.sense * value_in(model, marks, model->objective.variable);
    if (first_broken(model, marks) || worth < truth->best)
        return;
    truth->solutions.count = worth > truth->best ? 0 : truth->solutions.count;
    truth->best = worth;
    if (!model->helpers || !has(truth, visible(model, marks)))
        *PUSH(model->arena, truth->solutions) = visible(model, marks);
}

static struct truth truth_of(const pm_puzzle *puzzle)
{
    struct truth truth = {.best = INT64_MIN};
    enumerate(puzzle, NEW(puzzle->arena, pm_set, puzzle->model->words), 0, &truth);
    return truth;
}

static struct result ask(pm_puzzle *puzzle, struct request request)
{
    struct result result = {
        .mode = request.mode, .workspace = puzzle->workspace, .subject = &puzzle->subject};
    answer_request(puzzle, &request, &result);
    return result;
}

static enum status status_of(const struct model *model, const struct truth *truth)
{
    return !truth->solutions.count       ? STATUS_UNSOLVABLE
           : model->objective.sense      ? STATUS_OPTIMAL
           : truth->solutions.count == 1 ? STATUS_UNIQUE
                                         : STATUS_MULTIPLE;
}

static bool enrol(void *listener, const struct result *result)
{
    struct truth *listed = listener;
    const struct model *model = result->subject->model;
    *PUSH(model->arena, listed->solutions) = visible(model, result->solved.first);
    return true;
}

static int by_bytes(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct filling));
}

static bool same_solutions(struct truth *one, struct truth *other)
{
    size_t count = one->solutions.count;
    if (!count || count != other->solutions.count)
        return count == other->solutions.count;
    qsort(one->solutions.items, count, sizeof(struct filling), by_bytes);
    qsort(other->solutions.items, count, sizeof(struct filling), by_bytes);
    return !memcmp(one->solutions.items, other->solutions.items, count * sizeof(struct filling));
}

KERNEL_TEST(solving_counting_and_listing_agree)
{
    size_t solvable = 0;
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, wide_model, _i * MODELS_IN_A_BATCH + i);
        const struct model *model = puzzle->model;
        struct truth truth = truth_of(puzzle);
        struct request request = {.branching = (enum branching)(i % 3),
                                  .techniques = i % 4 ? NULL : "sum-bounds"};
        struct result result = ask(puzzle, request);
        ck_assert_int_eq(result.status, status_of(model, &truth));
        ck_assert(!result.solved.first || has(&truth, visible(model, result.solved.first)));
        if (result.status == STATUS_OPTIMAL)
            ck_assert_int_eq(model->objective.sense *
                                 result.solved.improvements[result.solved.improvement_count - 1],
                             truth.best);

        request.mode = MODE_COUNT;
        request.no_memo = i % 5 == 0;
        ck_assert_uint_eq(strtoull(ask(puzzle, request).solved.count, NULL, 10),
                          truth.solutions.count);

        struct truth listed = {0};
        request.mode = MODE_ALL;
        request.on_solution = enrol;
        request.listener = &listed;
        ask(puzzle, request);
        ck_assert(same_solutions(&listed, &truth));
        solvable += truth.solutions.count > 0;
    }
    ck_assert(solvable > 5 && solvable < MODELS_IN_A_BATCH);
}

/* Trying each of thousands of values, for several variables, would take too long. */
static bool is_small(const struct model *model)
{
    double fillings = 1;
    for (int i = 0; i < VARIABLES; i++)
        fillings *= is_helper(model, i) ? 1 : (double)pm_size(&model->variables.items[i].declared);
    return fillings < 1e5;
}

KERNEL_TEST(traces_replay_and_the_textbook_agrees)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, wide_model, _i * MODELS_IN_A_BATCH + i);
        const struct model *model = puzzle->model;
        struct truth truth = truth_of(puzzle), listed = {0};
        struct request request = {.mode = MODE_ALL,
                                  .branching = (enum branching)(i % 4),
                                  .lookahead = is_small(model) ? LOOK_NONE + i % 3 : LOOK_ARC,
                                  .on_solution = enrol,
                                  .listener = &listed};
        ask(puzzle, request);
        ck_assert(same_solutions(&listed, &truth));
        check_trace(model, (struct method){.branching = request.branching});
        check_trace(model, (struct method){.lookahead = request.lookahead});
    }
}

static bool is_used(const struct truth *truth, int variable, int low, int high)
{
    for (size_t i = 0; i < truth->solutions.count; i++)
        if (truth->solutions.items[i].of[variable] >= low &&
            truth->solutions.items[i].of[variable] <= high)
            return true;
    return false;
}

/* Each step starts from what the last one left, shows no helper, and loses no solution. */
static pm_set *replay(const struct model *model, const pm_set *start, const struct steps *steps,
                      const struct truth *truth)
{
    pm_set *marks = marks_copy(model, model->arena, start);
    for (size_t at = 0; at < steps->count; at++) {
        const struct step *step = &steps->items[at];
        if (step->assumes) {
            pm_set *inside = marks_copy(model, model->arena, marks);
            pm_domain supposed = domain_in(model, marks, step->variable);
            ck_assert(pm_keep(&supposed, step->values.low, step->values.high));
            marks_set(model, inside, step->variable, supposed);
            replay(model, inside, &step->steps, &(struct truth){0});
            ck_assert(ends_in_contradiction(&step->steps) && !is_helper(model, step->variable));
        }
        for (size_t i = 0; i < step->changes.count; i++) {
            const struct change *change = &step->changes.items[i];
            pm_domain now = domain_in(model, marks, change->variable);
            bool is_sound =
                !is_helper(model, change->variable) && domain_equals(&now, &change->before) &&
                domain_excess(&now, &change->left) && !domain_excess(&change->left, &now);
            for (struct range run = BEFORE_FIRST_RUN;
                 step->technique != &guess_technique && domain_next_run(&now, &change->left, &run);)
                is_sound &= !is_used(truth, change->variable, run.low, run.high);
            if (!is_sound)
                ck_abort_msg("%s", step->text);
            marks_set(model, marks, change->variable, change->left);
        }
    }
    return marks;
}

static void check_why(pm_puzzle *puzzle, const struct truth *truth, int value)
{
    const struct model *model = puzzle->model;
    const char *why = arena_format(puzzle->arena, "v0=%d", value);
    struct result result = ask(puzzle, (struct request){.mode = MODE_WHY, .why = why});
    const struct steps *steps = &result.deduced.steps;
    pm_domain left = domain_in(model, replay(model, result.deduced.start, steps, truth), 0);
    if (!is_used(truth, 0, value, value))
        ck_assert(result.why.outcome == OUTCOME_RULED_OUT &&
                  (!pm_contains(&left, value) || (!left.bits && last_step(steps)->assumes)));
    else if (is_used(truth, 0, -PM_LARGEST, value - 1) || is_used(truth, 0, value + 1, PM_LARGEST))
        ck_assert_int_eq(result.why.outcome, OUTCOME_POSSIBLE);
    else
        ck_assert(result.why.outcome == OUTCOME_FORCED && pm_is_fixed(&left));
}

KERNEL_TEST(steps_replay_and_lose_no_solution)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, wide_model, _i * MODELS_IN_A_BATCH + i);
        const struct model *model = puzzle->model;
        struct truth truth = truth_of(puzzle);
        struct result result = ask(puzzle, (struct request){.mode = MODE_EXPLAIN});
        const struct steps *steps = &result.deduced.steps;
        const pm_set *marks = replay(model, result.deduced.start, steps, &truth);
        ck_assert_int_eq(result.status, status_of(model, &truth));
        if (!truth.solutions.count) {
            ck_assert(ends_in_contradiction(steps));
            continue;
        }
        ck_assert(truth.solutions.count == 1 ? !count_open(model, marks)
                                             : ends_where_solutions_part(steps));

        struct window window = *(const struct window *)puzzle->data;
        for (int value = window.low; value <= window.high; value++)
            if (pm_contains(&model->variables.items[0].declared, value))
                check_why(puzzle, &truth, value);
        result = ask(puzzle, (struct request){.mode = MODE_HINT});
        replay(model, result.deduced.start, &result.deduced.steps, &truth);
        const struct step *last = last_step(&result.deduced.steps);
        ck_assert(last &&
                  (first_placed(model, last) >= 0 || strstr(result.message, "further off")));
        result = ask(puzzle, (struct request){.mode = MODE_GRADE});
        ck_assert_int_eq(result.grade.level != 0, truth.solutions.count == 1);
    }
}

KERNEL_TEST(the_stock_filters_verify)
{
    pm_puzzle *puzzle = build_model(workspace, wide_model, _i);
    struct result result = ask(puzzle, (struct request){.mode = MODE_VERIFY});
    ck_assert_uint_gt(result.findings.count, 0);
    for (size_t i = 0; i < result.findings.count; i++)
        ck_assert_msg(result.findings.items[i].passed, "%s", result.findings.items[i].text);
}

Suite *test_suite(void)
{
    Suite *suite = suite_of("wide", (const TTest *const[]){NULL});
    suite_add_loop(suite, solving_counting_and_listing_agree, BATCHES);
    suite_add_loop(suite, traces_replay_and_the_textbook_agrees, BATCHES);
    suite_add_loop(suite, steps_replay_and_lose_no_solution, BATCHES);
    suite_add_loop(suite, the_stock_filters_verify, 3);
    return suite;
}
