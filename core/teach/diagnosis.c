/* The stages of a diagnosis, most helpful first, so that a limit costs the least. */
#include "core/teach/diagnosis.h"

#include "core/base/text.h"
#include "core/search/precheck.h"
#include "core/teach/chains.h"
#include <string.h>

/* A puzzle with a clue left out can be far harder than the puzzle, so each trial is bounded. */
enum { FAILURES_FOR_A_TRIAL = 20000, STEPS_TO_LOOK_FOR_A_CONTRADICTION = 200000 };

void leave_out(struct diagnoser *diagnoser, const struct culprit *culprit, bool left_out)
{
    const struct model *model = diagnoser->model;
    int variable = culprit->variable;
    if (culprit->clue)
        diagnoser->clues[culprit->clue->index] = (struct alteration){culprit->printed, left_out};
    else
        marks_set(model, diagnoser->marks, variable,
                  left_out ? model->variables.items[variable].declared
                           : domain_in(model, diagnoser->start, variable));
}

/* Rules hold pointers to their constraints, so the altered clues must stand where the printed ones
 * did. Calling this twice changes nothing. */
static void swap_clues(struct diagnoser *diagnoser)
{
    const struct model *model = diagnoser->model;
    for (size_t i = 0; i < model->constraints.count; i++) {
        pm_constraint *clue = &model->constraints.items[i]->base;
        struct alteration other = diagnoser->clues[i];
        diagnoser->clues[i] = (struct alteration){clue->number, clue->left_out};
        clue->number = other.number;
        clue->left_out = other.left_out;
    }
    model->context->clues_altered = !model->context->clues_altered;
}

struct altered_puzzle {
    const struct diagnoser *diagnoser;
    enum goal goal;
    struct solutions found;
};

static void solve_as_it_stands(void *argument)
{
    struct altered_puzzle *puzzle = argument;
    const struct model *model = puzzle->diagnoser->model;
    struct method method = {.most_failures = FAILURES_FOR_A_TRIAL};
    workspace_spend(model->workspace, model->constraints.count);
    if (passes_prechecks(model))
        puzzle->found = solve_on_trial(model, puzzle->diagnoser->marks, method, puzzle->goal, NULL);
}

/* The one place where a frozen model is not as it was built, however the solving ends. */
struct solutions solve_altered(struct diagnoser *diagnoser, enum goal goal)
{
    struct altered_puzzle puzzle = {diagnoser, goal, {.solvable = ANSWER_NO}};
    swap_clues(diagnoser);
    bool finished = workspace_attempt(diagnoser->model->workspace, solve_as_it_stands, &puzzle);
    swap_clues(diagnoser);
    if (!finished)
        workspace_abandon(diagnoser->model->workspace);
    diagnoser->unsettled += puzzle.found.solvable == ANSWER_UNKNOWN;
    return puzzle.found;
}

static void list_doubted(struct diagnoser *diagnoser)
{
    const struct model *model = diagnoser->model;
    struct arena *arena = model->arena;
    for (int i = 0; (size_t)i < model->variables.count; i++) {
        const struct variable *variable = &model->variables.items[i];
        pm_domain start = domain_in(model, diagnoser->start, i);
        if (domain_excess(&variable->declared, &start) && !variable->helper)
            *PUSH(arena, diagnoser->doubted) =
                (struct culprit){.name = variable->name, .variable = i, .printed = start.min};
    }
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *clue = model->constraints.items[i];
        if (clue->role != PM_LABEL)
            *PUSH(arena, diagnoser->doubted) = (struct culprit){
                .name = clue->base.name, .clue = clue, .printed = clue->base.number};
    }
}

static void find_steps(struct diagnoser *diagnoser)
{
    struct steps steps =
        chain_to_contradiction(diagnoser->model, diagnoser->start, diagnoser->techniques,
                               (struct tactic){0}, STEPS_TO_LOOK_FOR_A_CONTRADICTION);
    diagnoser->diagnosis->marks = marks_after(diagnoser->model, diagnoser->start, &steps);
    diagnoser->diagnosis->steps = steps;
    diagnoser->unsettled = steps.count == 0;
}

static const struct phase {
    void (*find)(struct diagnoser *diagnoser);
    const char *sought;
    const char *unproven; /* if a trial gives up */
} stages[] = {
    {find_suspects, "suspects.", "There may be more suspects."},
    {find_steps, "steps.", "No short way to a contradiction was found."},
    {find_conflict, "a conflict.", "The conflict may hold more than it needs."},
};

static const char *const stops[] = {[LIMIT_TIME] = "The time limit stopped the search for ",
                                    [LIMIT_MEMORY] = "The memory limit stopped the search for ",
                                    [LIMIT_INTERRUPT] = "Ctrl-C stopped the search for "};

struct attempt {
    struct diagnoser *diagnoser;
    const struct phase *stage;
};

static void run_stage(void *argument)
{
    const struct attempt *attempt = argument;
    attempt->stage->find(attempt->diagnoser);
}

/* Puts everything back as it was printed. */
static void restore(struct diagnoser *diagnoser)
{
    const struct model *model = diagnoser->model;
    for (size_t i = 0; i < model->constraints.count; i++)
        diagnoser->clues[i] = (struct alteration){model->constraints.items[i]->base.number, false};
    memcpy(diagnoser->marks, diagnoser->start, model->words * sizeof *diagnoser->marks);
    context_reset(model->context);
}

struct diagnoser diagnoser_new(const struct model *model, const pm_set *start)
{
    struct diagnoser diagnoser = {
        .model = model,
        .start = start,
        .marks = NEW(model->arena, pm_set, model->words),
        .clues = NEW(model->arena, struct alteration, model->constraints.count),
    };
    restore(&diagnoser);
    return diagnoser;
}

void diagnose(const struct model *model, const pm_set *start, rung_set techniques,
              const struct suspects *proposals, struct diagnosis *diagnosis)
{
    struct workspace *workspace = model->workspace;
    struct diagnoser diagnoser = diagnoser_new(model, start);
    diagnoser.techniques = techniques;
    diagnoser.proposals = proposals;
    diagnoser.diagnosis = diagnosis;
    list_doubted(&diagnoser);
    struct text unproven = {.arena = model->arena};
    text_reserve(&unproven, 200); /* now, while there is memory */

    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        restore(&diagnoser);
        diagnoser.unsettled = 0;
        bool finished =
            workspace_attempt(workspace, run_stage, &(struct attempt){&diagnoser, &stages[i]});
        if (workspace->error.message)
            workspace_abandon(workspace);
        if (!finished && stages[i].find == find_conflict)
            diagnoser.diagnosis->conflict.count = 0; /* it may still list nearly everything */
        if (!finished || diagnoser.unsettled) {
            text_add(&unproven, unproven.length ? " " : "");
            text_add(&unproven, finished ? stages[i].unproven : stops[workspace->budget.reached]);
            text_add(&unproven, finished ? "" : stages[i].sought);
            diagnoser.diagnosis->unproven = text_string(&unproven);
        }
    }
    hide_helpers(model, &diagnosis->steps);
}
