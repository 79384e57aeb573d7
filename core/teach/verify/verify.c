/* Runs many trials of each technique, and reports the smallest domains on which it fails. */
#include "core/teach/verify/verify.h"

#include <string.h>

#include "core/engine/names.h"
#include "core/search/precheck.h"
#include "core/search/search.h"
#include "core/search/solve.h"
#include "core/teach/verify/trial.h"

/* Effort is counted, not timed, so that a seed gives the same report on any machine. */
enum {
    MOST_TRIALS = 4000,
    EFFORT = 2000000,
    FAULTS_SHRUNK = 16,
    WEAKNESSES_SHRUNK = 4,
    MOST_FAILURES = 20000
};

/* A constraint that has the technique under test. */
struct specimen {
    const struct constraint *constraint;
    const pm_technique *technique;
    pm_set *witness; /* NULL until its first trial */
};

/* The smallest case of a fault, or of a weakness, so far. */
struct example {
    int shrunk;
    size_t spare_values;
    const char *text;
};

struct examiner {
    pm_puzzle *puzzle;
    struct random random;
    const pm_set *solution; /* of the whole puzzle; NULL if none was found */
    rung_set solve_with;

    int rung;
    LIST(struct specimen) subjects;
    uint64_t trials, enumerated, supported;
    bool unworded;
    struct example fault, weakness;
};

/* A fault that would refuse the puzzle in another mode is returned, to be a finding. */
static const char *attempt(struct examiner *examiner, void (*work)(void *))
{
    struct workspace *workspace = examiner->puzzle->workspace;
    bool ended = workspace_attempt(workspace, work, examiner);
    examiner->puzzle->context.listener = NULL;
    if (workspace->budget.reached)
        workspace_abandon(workspace);
    const char *message = ended ? NULL : workspace->error.message;
    workspace->error = (struct diagnostic){0};
    return message;
}

/* Whatever the filters do, a solution has passed every `holds`, so it can be trusted. */
static void find_solution(void *argument)
{
    struct examiner *examiner = argument;
    pm_puzzle *puzzle = examiner->puzzle;
    struct method method = {.techniques = examiner->solve_with, .most_failures = MOST_FAILURES};
    struct solutions found;
    solve(puzzle, model_start(puzzle, puzzle->arena, false), method, false, &found);
    examiner->solution = found.first;
}

/* Searches on, whatever a `precheck` has said. */
static void find_solution_anyway(void *argument)
{
    struct examiner *examiner = argument;
    pm_puzzle *puzzle = examiner->puzzle;
    struct store *store =
        search_root(puzzle, model_start(puzzle, puzzle->arena, false), PLAIN_SOLVING);
    if (!store)
        return;
    int *variables = NEW(puzzle->arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        variables[i] = (int)i;
    struct search search = search_new(store, BRANCH_WEIGHTED);
    search_begin(&search, variables, store->count);
    if (search_next(&search, MOST_FAILURES) == ANSWER_YES && !model_broken(puzzle, store->domains))
        examiner->solution = store->domains;
}

static void find_subjects(struct examiner *examiner)
{
    const struct model *model = &examiner->puzzle->model;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->rule->techniques.count; j++) {
            const struct technique *technique = constraint->rule->techniques.items[j];
            if (technique->rung == examiner->rung)
                *PUSH(examiner->puzzle->arena, examiner->subjects) =
                    (struct specimen){constraint, &technique->base, NULL};
        }
    }
}

static void aim(struct trial *trial, struct examiner *examiner, struct specimen *subject)
{
    trial->constraint = subject->constraint;
    trial->technique = subject->technique;
    trial->count = subject->constraint->base.count;
    if (!subject->witness) {
        subject->witness = NEW(examiner->puzzle->arena, pm_set, trial->count);
        for (size_t i = 0; examiner->solution && i < trial->count; i++)
            subject->witness[i] = examiner->solution[subject->constraint->variables[i]];
    }
    trial->witness = subject->witness;
}

/* Shrinking has an allowance of its own. An unsteady filter may not show its flaw twice, so the
 * words for the case as it was found are the fallback. */
static void keep_if_smaller(struct example *example, struct trial *trial, enum flaw flaw)
{
    int64_t effort = *trial->effort;
    const char *text = trial_words(trial, flaw);
    size_t spare_values = SIZE_MAX;
    *trial->effort = EFFORT / 8;
    trial_shrink(trial, flaw);
    *trial->effort = EFFORT;
    if (trial_judge(trial) == flaw) {
        text = trial_words(trial, flaw);
        spare_values = count_candidates(trial->domains, trial->count) - trial->count;
    }
    *trial->effort = effort;
    if (!example->shrunk++ || spare_values < example->spare_values)
        *example = (struct example){example->shrunk, spare_values, text};
}

static void run_trials(void *argument)
{
    struct examiner *examiner = argument;
    int64_t effort = EFFORT;
    struct trial trial = trial_new(examiner->puzzle, &examiner->random, &effort);
    while (examiner->trials < MOST_TRIALS && effort > 0 && examiner->fault.shrunk < FAULTS_SHRUNK) {
        uint32_t chosen = random_below(&examiner->random, (uint32_t)examiner->subjects.count);
        aim(&trial, examiner, &examiner->subjects.items[chosen]);
        trial_draw(&trial);
        examiner->trials++;
        enum flaw flaw = trial_judge(&trial);
        examiner->enumerated += trial.enumerated;
        examiner->supported += trial.supported[0] != 0;
        examiner->unworded |= trial.unworded;
        if (flaw > FLAW_WEAK)
            keep_if_smaller(&examiner->fault, &trial, flaw);
        else if (flaw == FLAW_WEAK && examiner->weakness.shrunk < WEAKNESSES_SHRUNK)
            keep_if_smaller(&examiner->weakness, &trial, flaw);
        else if (trial.enumerated && trial.supported[0]) /* so the witness wanders */
            memcpy(trial.witness, trial.sample, trial.count * sizeof *trial.witness);
    }
}

static const char *words_for_pass(const struct examiner *examiner)
{
    struct text text = {.arena = examiner->puzzle->arena};
    if (!examiner->supported)
        text_add(&text, "It is only partly tested: no solution was found to try it on, so a wrong "
                        "removal would not show. Try a smaller puzzle that has one.");
    else if (examiner->enumerated)
        text_add(&text, "It removes no supported value.");
    else
        text_add(&text, "It keeps the puzzle's solution. Its rule is implied by the others, so its "
                        "strength is not measured.");
    if (examiner->weakness.text)
        text_add_format(&text, " %s", examiner->weakness.text);
    else if (examiner->supported && examiner->enumerated)
        text_add(&text, " It leaves no unsupported one, in any trial small enough to enumerate.");
    if (examiner->unworded)
        text_add(&text, "\nIt makes some deductions without giving pm_say a reason.");
    return text_string(&text);
}

static struct finding examine(struct examiner examiner)
{
    const struct model *model = &examiner.puzzle->model;
    if (!examiner.solution) { /* perhaps this very technique lost it */
        examiner.solve_with = rungs_up_to(what_if_rung(model)) >> 1 & ~pm_only(examiner.rung);
        attempt(&examiner, find_solution);
    }
    find_subjects(&examiner);
    const char *fault = attempt(&examiner, run_trials);
    if (!fault)
        fault = examiner.fault.text;
    bool has_strength = !fault && examiner.enumerated && examiner.supported;
    return (struct finding){
        .subject = model->ladder.items[examiner.rung]->name,
        .passed = !fault,
        .has_strength = has_strength,
        .domain_consistent = has_strength && !examiner.weakness.text,
        .trials = examiner.trials,
        .text = fault ? fault : words_for_pass(&examiner),
    };
}

/* A constraint that claims to follow from the others must hold in their solution. */
static void check_implied(const struct examiner *examiner, struct result *result)
{
    pm_puzzle *puzzle = examiner->puzzle;
    int *values = NEW(puzzle->arena, int, puzzle->model.widest);
    for (size_t i = 0; examiner->solution && i < puzzle->model.constraints.count; i++) {
        const struct constraint *constraint = puzzle->model.constraints.items[i];
        for (size_t j = 0; j < constraint->base.count; j++)
            values[j] = pm_min(examiner->solution[constraint->variables[j]]);
        if (constraint->rule->base.holds(&constraint->base, values))
            continue;
        *PUSH(puzzle->arena, result->findings) = (struct finding){
            .subject = constraint->rule->base.name,
            .trials = 1,
            .text = arena_format(puzzle->arena,
                                 "It claims to be `implied`, but the other rules have a solution "
                                 "in which %s does not hold.",
                                 constraint->base.name)};
        return;
    }
}

static void check_precheck(struct examiner *examiner, struct result *result)
{
    struct arena *arena = examiner->puzzle->arena;
    const char *refusal = precheck(examiner->puzzle);
    if (refusal && !examiner->solution)
        attempt(examiner, find_solution_anyway);
    if (refusal && examiner->solution)
        *PUSH(arena, result->findings) = (struct finding){
            .subject = "precheck",
            .trials = 1,
            .text = arena_format(arena, "It refuses a puzzle that has a solution: %s", refusal)};
}

void verify_constraints(pm_puzzle *puzzle, const struct request *request, struct result *result)
{
    rung_set chosen = ladder_choose(puzzle, request->techniques);
    names_complete(puzzle);
    struct examiner examiner = {.puzzle = puzzle, .solve_with = ANY_TECHNIQUE};
    attempt(&examiner, find_solution);
    check_precheck(&examiner, result);
    for (; examiner.rung < what_if_rung(&puzzle->model); examiner.rung++) {
        if (!(chosen & pm_only(examiner.rung)))
            continue;
        examiner.random.state = scramble(request->seed) + (uint64_t)examiner.rung;
        struct finding finding = examine(examiner);
        *PUSH(puzzle->arena, result->findings) = finding;
    }
    check_implied(&examiner, result);
}
