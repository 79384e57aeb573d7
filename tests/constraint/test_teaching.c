/* Explanations and diagnoses of random models, which have every kind of constraint. */
#include "core/base/text.h"
#include "core/search/ladder.h"
#include "library/modes/modes.h"
#include "tests/constraint/models.h"
#include "tests/support/support.h"

enum { BATCHES = 6, MODELS_IN_A_BATCH = 60 };

static struct result ask(pm_puzzle *puzzle, struct request request)
{
    struct result result = {
        .mode = request.mode, .workspace = puzzle->workspace, .subject = &puzzle->subject};
    answer_request(puzzle, &request, &result);
    return result;
}

/* The values that some filling of one constraint uses. */
static void find_support(const struct constraint *source, const pm_set *marks, int *values,
                         size_t next, pm_set *support)
{
    if (next < source->base.count) {
        for (pm_set rest = marks[source->scope[next]]; rest;) {
            values[next] = pm_pop(&rest);
            find_support(source, marks, values, next + 1, support);
        }
    } else if (source->rule->base.holds(&source->base, values)) {
        for (size_t i = 0; i < next; i++)
            support[source->scope[i]] |= pm_only(values[i]);
    }
}

/* Each step must follow from its one constraint alone. Returns the marks at the end. */
static pm_set *replay(pm_puzzle *puzzle, const pm_set *start, const struct steps *steps)
{
    size_t count = puzzle->model->variables.count;
    pm_set *marks = arena_copy(puzzle->arena, start, count, sizeof *start);
    for (size_t at = 0; at < steps->count; at++) {
        const struct step *step = &steps->items[at];
        pm_set *support = NEW(puzzle->arena, pm_set, count);
        if (step->assumes) {
            pm_set *inside = arena_copy(puzzle->arena, marks, count, sizeof *marks);
            inside[step->variable] = pm_only(step->values.low);
            replay(puzzle, inside, &step->steps);
            ck_assert(ends_in_contradiction(&step->steps));
            support[step->variable] = ~pm_only(step->values.low);
        } else if (step->source) {
            find_support(step->source->constraint, marks, (int[64]){0}, 0, support);
        }
        ck_assert(step->contradiction ? count_candidates(puzzle->model, support) == 0
                                      : step->changes.count > 0);
        for (size_t i = 0; i < step->changes.count; i++) {
            struct change change = step->changes.items[i];
            pm_set left = pm_window(&change.left, 0);
            pm_set removed = pm_window(&change.before, 0) ^ left;
            ck_assert(left && removed && !(removed & support[change.variable]));
            ck_assert_uint_eq(left ^ removed, marks[change.variable]);
            marks[change.variable] = left;
        }
    }
    return marks;
}

static pm_constraint *clue_of(pm_puzzle *puzzle, const struct culprit *culprit)
{
    return &puzzle->model->constraints.items[culprit->clue->index]->base;
}

static void check_diagnosis(pm_puzzle *puzzle, const struct result *result)
{
    const struct model *model = puzzle->model;
    const struct diagnosis *diagnosis = result->deduced.diagnosis;
    size_t suspects = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        model->constraints.items[i]->base.left_out = true;
        suspects += brute_force(puzzle, result->deduced.start, NULL) > 0;
        model->constraints.items[i]->base.left_out = false;
    }
    ck_assert_uint_eq(diagnosis->suspects.count, suspects);

    for (size_t i = 0; i < model->constraints.count; i++)
        model->constraints.items[i]->base.left_out = true;
    for (size_t i = 0; i < diagnosis->conflict.count; i++)
        clue_of(puzzle, &diagnosis->conflict.items[i])->left_out = false;
    ck_assert_uint_eq(brute_force(puzzle, result->deduced.start, NULL), 0);
    for (size_t i = 0; i < diagnosis->conflict.count; i++) {
        clue_of(puzzle, &diagnosis->conflict.items[i])->left_out = true;
        ck_assert_uint_gt(brute_force(puzzle, result->deduced.start, NULL), 0);
        clue_of(puzzle, &diagnosis->conflict.items[i])->left_out = false;
    }
}

KERNEL_TEST(an_explanation_ends_in_the_solution_or_a_contradiction)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        const char *techniques = i % 2 ? NULL : puzzle->model->ladder.items[0]->name;
        struct result result =
            ask(puzzle, (struct request){.mode = MODE_EXPLAIN, .techniques = techniques});
        const pm_set *marks = replay(puzzle, result.deduced.start, &result.deduced.steps);
        if (result.status == STATUS_UNSOLVABLE) {
            ck_assert(ends_in_contradiction(&result.deduced.steps));
            check_diagnosis(puzzle, &result);
        } else {
            ck_assert(result.status == STATUS_UNIQUE
                          ? all_fixed(puzzle->model, marks)
                          : ends_where_solutions_part(&result.deduced.steps));
            ck_assert_uint_gt(brute_force(puzzle, marks, NULL), 0);
        }
    }
}

KERNEL_TEST(why_and_hint_replay_on_their_own)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
        pm_set *used = NEW(puzzle->arena, pm_set, puzzle->model->variables.count);
        if (!brute_force(puzzle, start, used))
            continue;
        const char *techniques = i % 2 ? NULL : puzzle->model->ladder.items[0]->name;
        for (pm_set rest = start[0]; rest;) {
            pm_set value = pm_only(pm_pop(&rest));
            const char *why = arena_format(puzzle->arena, "v0=%d", pm_min(value));
            struct result result = ask(
                puzzle, (struct request){.mode = MODE_WHY, .why = why, .techniques = techniques});
            pm_set left = replay(puzzle, start, &result.deduced.steps)[0];
            if (!(used[0] & value))
                ck_assert(result.why.outcome == OUTCOME_RULED_OUT && !(left & value));
            else if (used[0] == value)
                ck_assert(result.why.outcome == OUTCOME_FORCED && left == value);
            else
                ck_assert(result.why.outcome == OUTCOME_POSSIBLE && !result.deduced.steps.count);
        }
        struct result hint =
            ask(puzzle, (struct request){.mode = MODE_HINT, .techniques = techniques});
        ck_assert_uint_gt(brute_force(puzzle, replay(puzzle, start, &hint.deduced.steps), NULL), 0);
        bool places = first_placed(puzzle->model, last_step(&hint.deduced.steps)) >= 0;
        ck_assert(places == !hint.message);
        ck_assert(hint.deduced.steps.count == 1 || count_steps(&hint.deduced.steps) <= 15);
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_of("teaching", (const TTest *const[]){NULL});
    suite_add_loop(suite, an_explanation_ends_in_the_solution_or_a_contradiction, BATCHES);
    suite_add_loop(suite, why_and_hint_replay_on_their_own, BATCHES);
    return suite;
}
