/* Runs many trials of each technique, and reports the smallest domains on which it fails. */
#include "core/teach/verify/verify.h"

#include <string.h>

#include "core/base/text.h"
#include "core/search/precheck.h"
#include "core/search/search.h"
#include "core/search/solve.h"
#include "core/teach/verify/trial.h"

/* Effort is counted, not timed, so that a seed gives the same report on any machine. */
enum {
    MOST_TRIALS = 4000,
    EFFORT = 2000000,
    EFFORT_TO_VISIT = 20000000,
    EFFORT_FOR_A_VISIT = 5000,
    FAULTS_SHRUNK = 16,
    WEAKNESSES_SHRUNK = 4,
    MOST_FAILURES = 20000
};

/* A constraint that has the technique under test. */
struct specimen {
    const struct constraint *constraint;
    const pm_technique *technique;
    pm_domain *witness; /* NULL until its first trial */
};

/* The smallest case of a fault, or of a weakness, so far. */
struct example {
    int shrunk;
    uint64_t spare_values;
    const char *text;
};

struct examiner {
    const struct model *model;
    struct examination examination;
    struct random random;
    const pm_set *solution; /* of the whole puzzle; NULL if none was found */
    struct method method;   /* for finding it */

    int rung;
    LIST(struct specimen) subjects;
    uint64_t trials, enumerated, supported;
    bool unworded;
    struct pruning pruning;
    struct example fault, weakness, looseness;
};

/* A fault that would refuse the puzzle in another mode is returned, to be a finding. */
static const char *attempt(struct examiner *examiner, void (*work)(void *))
{
    struct workspace *workspace = examiner->model->workspace;
    bool ended = workspace_attempt(workspace, work, examiner);
    logbook_leave(examiner->examination.logbook);
    context_reset(examiner->model->context);
    if (workspace->budget.reached)
        workspace_abandon(workspace);
    const char *message = ended ? NULL : workspace->error.message;
    workspace->error = (struct diagnostic){0};
    return message;
}

/* Whatever the filters do, a solution has passed every `holds`, so it can be trusted. The best is
 * one that no filter had a hand in: entries that fill the whole puzzle. */
static void find_solution(void *argument)
{
    struct examiner *examiner = argument;
    const struct model *model = examiner->model;
    const pm_set *played = marks_at_start(model, model->arena, AS_PLAYED);
    struct solutions found = {.first = played};
    if (!all_fixed(model, played) || first_broken(model, played)) {
        found.first = NULL;
        solve(model, marks_at_start(model, model->arena, AS_PRINTED), examiner->method, FIND_ONE,
              &found);
    }
    examiner->solution = found.first;
}

/* Searches on, whatever a `precheck` has said. */
static void find_solution_anyway(void *argument)
{
    struct examiner *examiner = argument;
    const struct model *model = examiner->model;
    struct store *store =
        search_root(model, marks_at_start(model, model->arena, AS_PRINTED),
                    (struct method){.observer = examiner->method.observer}, TO_SOLVE);
    if (!store)
        return;
    struct search search = search_new(store, BRANCH_WEIGHTED);
    search_begin_all(&search);
    if (search_next(&search, MOST_FAILURES) == ANSWER_YES && !first_broken(model, store->domains))
        examiner->solution = store->domains;
}

static void find_subjects(struct examiner *examiner)
{
    const struct model *model = examiner->model;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->rule->techniques.count; j++) {
            const struct technique *technique = constraint->rule->techniques.items[j];
            if (rung_of(constraint, technique) == examiner->rung)
                *PUSH(examiner->model->arena, examiner->subjects) =
                    (struct specimen){constraint, &technique->base, NULL};
        }
    }
}

/* With no solution, every variable at its least or at its greatest may still satisfy this one. */
static pm_domain *first_witness(struct trial *trial, const pm_set *solution)
{
    const struct model *model = trial->model;
    const struct constraint *constraint = trial->constraint;
    bool found = false;
    for (int greatest = 0; greatest <= 1 && !found; greatest++) {
        for (size_t i = 0; i < trial->count; i++) {
            const pm_domain *declared = &model->variables.items[constraint->scope[i]].declared;
            trial->values[i] = solution   ? value_in(model, solution, constraint->scope[i])
                               : greatest ? declared->max
                                          : declared->min;
        }
        found = solution ||
                (!constraint->rule->base.implied && pm_holds(&constraint->base, trial->values));
    }
    pm_domain *witness = NEW(model->arena, pm_domain, trial->count);
    for (size_t i = 0; i < trial->count; i++)
        witness[i] =
            found ? domain_of_range(trial->values[i], trial->values[i]) : domain_of_range(1, 0);
    return witness;
}

static void aim(struct trial *trial, const struct examiner *examiner, struct specimen *subject)
{
    arena_clear(&trial->room);
    trial->constraint = subject->constraint;
    trial->technique = subject->technique;
    trial->count = subject->constraint->base.count;
    if (!subject->witness)
        subject->witness = first_witness(trial, examiner->solution);
    trial->witness = subject->witness;
}

/* Shrinking has an allowance of its own. An unsteady filter may not show its flaw twice, so the
 * words for the case as it was found are the fallback. */
static void keep_if_smaller(struct example *example, struct trial *trial, enum flaw flaw)
{
    int64_t effort = *trial->effort;
    const char *text = trial_words(trial, flaw);
    uint64_t spare_values = UINT64_MAX;
    *trial->effort = EFFORT / 8;
    trial_shrink(trial, flaw);
    *trial->effort = EFFORT;
    if (trial_judge(trial) == flaw) {
        text = trial_words(trial, flaw);
        spare_values = 0;
        for (size_t i = 0; i < trial->count; i++)
            spare_values += (uint64_t)pm_size(&trial->domains[i]) - 1;
    }
    *trial->effort = effort;
    if (!example->shrunk++ || spare_values < example->spare_values)
        *example = (struct example){example->shrunk, spare_values, text};
}

static void judge(struct examiner *examiner, struct trial *trial, bool wanders)
{
    examiner->trials++;
    enum flaw flaw = trial_judge(trial);
    examiner->enumerated += trial->enumerated;
    examiner->supported += is_possible(trial->supported);
    examiner->unworded |= trial->unworded;
    if (trial->is_measured)
        add_pruning(trial, &examiner->pruning);
    struct example *weakness = flaw == FLAW_WEAK ? &examiner->weakness : &examiner->looseness;
    if (flaw > FLAW_LOOSE)
        keep_if_smaller(&examiner->fault, trial, flaw);
    else if (flaw && weakness->shrunk < WEAKNESSES_SHRUNK)
        keep_if_smaller(weakness, trial, flaw);
    else if (wanders && trial->enumerated && is_possible(trial->supported))
        memcpy(trial->witness, trial->sample, trial->count * sizeof *trial->witness);
}

static void draw_at_random(struct examiner *examiner, struct trial *trial)
{
    while (examiner->trials<MOST_TRIALS && * trial->effort> 0 &&
           examiner->fault.shrunk < FAULTS_SHRUNK) {
        uint32_t chosen = random_below(&examiner->random, (uint32_t)examiner->subjects.count);
        aim(trial, examiner, &examiner->subjects.items[chosen]);
        trial_draw(trial);
        judge(examiner, trial, true);
    }
}

/* Chance rarely hits on a fault in one cell of a large puzzle. So this takes every variable of
 * every constraint in turn, each time from the known solution, and with an allowance of its own. */
static void visit_every_variable(struct examiner *examiner, struct trial *trial)
{
    int64_t left = EFFORT_TO_VISIT;
    for (size_t at = 0; at < examiner->subjects.count; at++) {
        struct specimen subject = examiner->subjects.items[at];
        subject.witness = NULL;
        aim(trial, examiner, &subject);
        trial->witness = NEW(examiner->model->arena, pm_domain, trial->count);
        for (size_t i = 0; i < trial->count && is_possible(subject.witness) && left > 0 &&
                           !examiner->fault.shrunk;
             i++) {
            memcpy(trial->witness, subject.witness, trial->count * sizeof *trial->witness);
            *trial->effort = EFFORT_FOR_A_VISIT;
            arena_clear(&trial->room);
            trial_walk(trial, i);
            judge(examiner, trial, false);
            left -= EFFORT_FOR_A_VISIT - *trial->effort;
        }
    }
}

static void run_trials(void *argument)
{
    struct examiner *examiner = argument;
    int64_t effort = EFFORT;
    struct trial trial = trial_new(examiner->model, &examiner->random, &effort);
    trial.logbook = examiner->examination.logbook;
    draw_at_random(examiner, &trial);
    visit_every_variable(examiner, &trial);
    arena_clear(&trial.room);
}

static const char *words_for_pass(const struct examiner *examiner)
{
    struct text text = {.arena = examiner->model->arena};
    if (!examiner->supported)
        text_add(&text, "It is only partly tested: no solution was found to try it on, so a wrong "
                        "removal would not show. Try a smaller puzzle that has one.");
    else if (examiner->enumerated)
        text_add(&text, "It removes no supported value.");
    else
        text_add(&text, "It keeps the puzzle's solution. Its rule is implied by the others, so its "
                        "strength is not measured.");
    const char *weakness =
        examiner->looseness.text ? examiner->looseness.text : examiner->weakness.text;
    if (weakness)
        text_add_format(&text, " %s", weakness);
    else if (examiner->supported && examiner->enumerated)
        text_add(&text, " It leaves no unsupported one, in any trial small enough to enumerate.");
    if (examiner->unworded)
        text_add(&text, "\nIt makes some deductions without giving pm_say a reason.");
    return text_string(&text);
}

/* For a technique that has no fault. */
static void add_strength(const struct examiner *examiner, struct finding *finding)
{
    const struct pruning *pruning = &examiner->pruning;
    enum consistency required = examiner->examination.required;
    finding->has_strength = examiner->enumerated && examiner->supported;
    finding->consistency = !finding->has_strength || examiner->looseness.text ? CONSISTENCY_NONE
                           : examiner->weakness.text                          ? CONSISTENCY_BOUNDS
                                                                              : CONSISTENCY_DOMAIN;
    finding->pruned =
        pruning->unsupported ? (double)pruning->removed / (double)pruning->unsupported : 1;
    finding->passed = finding->consistency >= required;
    finding->text = words_for_pass(examiner);
    if (!finding->passed)
        finding->text =
            arena_format(examiner->model->arena, "It is not %s%s-consistent, as required. %s",
                         finding->has_strength ? "" : "shown to be ",
                         required == CONSISTENCY_BOUNDS ? "bounds" : "domain", finding->text);
}

/* No rung has a rule's `quick` filter or its `shortcut`, but solving and hints rest on them. They
 * promise no strength, so only a fault is a finding. */
static void check_unlisted(struct examiner examiner, bool is_quick, struct findings *findings)
{
    const struct model *model = examiner.model;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        const struct technique *own =
            is_quick ? constraint->rule->quick : constraint->rule->shortcut;
        if (own)
            *PUSH(model->arena, examiner.subjects) =
                (struct specimen){constraint, &own->base, NULL};
    }
    if (!examiner.subjects.count)
        return;
    examiner.random.state = scramble(examiner.examination.seed);
    examiner.looseness.shrunk = examiner.weakness.shrunk = WEAKNESSES_SHRUNK;
    const char *fault = attempt(&examiner, run_trials);
    if (fault || examiner.fault.text)
        *PUSH(model->arena, *findings) =
            (struct finding){.subject = is_quick ? "quick" : "shortcut",
                             .trials = examiner.trials,
                             .text = fault ? fault : examiner.fault.text};
}

static struct finding examine(struct examiner examiner)
{
    const struct model *model = examiner.model;
    if (!examiner.solution) { /* perhaps this very technique lost it */
        examiner.method.by_techniques = true;
        examiner.method.techniques = filter_rungs(model) & ~pm_only(examiner.rung);
        attempt(&examiner, find_solution);
    }
    find_subjects(&examiner);
    if (!examiner.subjects.count)
        return (struct finding){0}; /* this puzzle has no use for it */
    const char *fault = attempt(&examiner, run_trials);
    if (!fault)
        fault = examiner.fault.text;
    struct finding finding = {.subject = model->ladder.items[examiner.rung]->name,
                              .is_technique = true,
                              .trials = examiner.trials,
                              .text = fault};
    if (!fault)
        add_strength(&examiner, &finding);
    return finding;
}

/* A constraint that claims to follow from the others must hold in their solution. */
static void check_implied(const struct examiner *examiner, struct findings *findings)
{
    const struct model *model = examiner->model;
    int *values = NEW(model->arena, int, model->widest);
    for (size_t i = 0; examiner->solution && i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->base.count; j++)
            values[j] = value_in(model, examiner->solution, constraint->scope[j]);
        if (pm_holds(&constraint->base, values))
            continue;
        *PUSH(model->arena, *findings) = (struct finding){
            .subject = constraint->rule->base.name,
            .trials = 1,
            .text = arena_format(model->arena,
                                 "It claims to be `implied`, but the other rules have a solution "
                                 "in which %s does not hold.",
                                 constraint->base.name)};
        return;
    }
}

static void check_precheck(struct examiner *examiner, struct findings *findings)
{
    struct arena *arena = examiner->model->arena;
    const char *refusal = precheck(examiner->model);
    if (refusal && !examiner->solution)
        attempt(examiner, find_solution_anyway);
    if (refusal && examiner->solution)
        *PUSH(arena, *findings) = (struct finding){
            .subject = "precheck",
            .trials = 1,
            .text = arena_format(arena, "It refuses a puzzle that has a solution: %s", refusal)};
}

void verify_constraints(const struct model *model, struct examination examination,
                        struct findings *findings)
{
    struct examiner examiner = {.model = model,
                                .examination = examination,
                                .method = {.most_failures = MOST_FAILURES,
                                           .observer = logbook_observer(examination.logbook)}};
    attempt(&examiner, find_solution);
    check_precheck(&examiner, findings);
    for (; examiner.rung < what_if_rung(model); examiner.rung++) {
        if (!(examination.chosen & pm_only(examiner.rung)))
            continue;
        examiner.random.state = scramble(examination.seed) + (uint64_t)examiner.rung;
        struct finding finding = examine(examiner);
        if (finding.subject)
            *PUSH(model->arena, *findings) = finding;
    }
    if (examination.chosen == ALL_RUNGS) {
        check_unlisted(examiner, true, findings);
        check_unlisted(examiner, false, findings);
    }
    check_implied(&examiner, findings);
}
