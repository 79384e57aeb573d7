/* The stages of a diagnosis, most helpful first, so that a limit costs the least. */
#include "core/teach/diagnosis.h"

#include "core/engine/names.h"
#include "core/search/precheck.h"
#include "core/teach/chains.h"

/* A puzzle with a clue left out can be far harder than the puzzle, so each trial is bounded. */
enum { FAILURES_FOR_A_TRIAL = 20000, STEPS_TO_LOOK_FOR_A_CONTRADICTION = 200000 };

void leave_out(struct inquest *inquest, const struct culprit *culprit, bool left_out)
{
    struct model *model = &inquest->puzzle->model;
    if (culprit->clue) {
        pm_constraint *clue = &model->constraints.items[culprit->clue->index]->base;
        clue->left_out = left_out;
        clue->number = culprit->printed;
        return;
    }
    int variable = culprit->variable;
    inquest->marks[variable] =
        left_out ? model->variables.items[variable].declared : inquest->start[variable];
}

struct solutions trial(struct inquest *inquest, bool want_second)
{
    pm_puzzle *puzzle = inquest->puzzle;
    struct method method = {.techniques = ANY_TECHNIQUE, .most_failures = FAILURES_FOR_A_TRIAL};
    struct solutions found = {.solvable = ANSWER_NO};
    workspace_spend(puzzle->workspace, puzzle->model.constraints.count);
    puzzle->model.clues_altered = true;
    if (passes_prechecks(puzzle))
        found = solve_on_trial(puzzle, inquest->marks, method, want_second, NULL);
    inquest->unsettled += found.solvable == ANSWER_UNKNOWN;
    return found;
}

static void list_doubted(struct inquest *inquest)
{
    const struct model *model = &inquest->puzzle->model;
    struct arena *arena = inquest->puzzle->arena;
    for (size_t i = 0; i < model->variables.count; i++) {
        const struct variable *variable = &model->variables.items[i];
        if (inquest->start[i] != variable->declared)
            *PUSH(arena, inquest->doubted) = (struct culprit){
                .name = variable->name, .variable = (int)i, .printed = pm_min(inquest->start[i])};
    }
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *clue = model->constraints.items[i];
        if (clue->role != PM_LABEL)
            *PUSH(arena, inquest->doubted) = (struct culprit){
                .name = clue->base.name, .clue = clue, .printed = clue->base.number};
    }
}

static void find_steps(struct inquest *inquest)
{
    struct steps steps =
        chain_to_contradiction(inquest->puzzle, inquest->start, inquest->techniques,
                               (struct tactic){0}, STEPS_TO_LOOK_FOR_A_CONTRADICTION);
    inquest->result->deduced.marks = marks_after(inquest->puzzle, inquest->start, &steps);
    inquest->result->deduced.steps = steps;
    inquest->unsettled = steps.count == 0;
}

static const struct stage {
    void (*find)(struct inquest *inquest);
    const char *quarry;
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
    struct inquest *inquest;
    const struct stage *stage;
};

static void run_stage(void *argument)
{
    const struct attempt *attempt = argument;
    attempt->stage->find(attempt->inquest);
}

void diagnose(pm_puzzle *puzzle, const pm_set *start, rung_set techniques, struct result *result)
{
    struct workspace *workspace = puzzle->workspace;
    names_complete(puzzle);
    struct inquest inquest = {
        .puzzle = puzzle,
        .start = start,
        .techniques = techniques,
        .result = result,
        .diagnosis = NEW(puzzle->arena, struct diagnosis, 1),
        .marks = arena_copy(puzzle->arena, start, puzzle->model.variables.count, sizeof *start),
    };
    list_doubted(&inquest);
    struct text unproven = {.arena = puzzle->arena};
    text_reserve(&unproven, 200); /* now, while there is memory */
    result->deduced.diagnosis = inquest.diagnosis;
    result->deduced.start = result->deduced.marks = start;

    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        inquest.unsettled = 0;
        bool finished =
            workspace_attempt(workspace, run_stage, &(struct attempt){&inquest, &stages[i]});
        if (workspace->error.message)
            workspace_abandon(workspace);
        for (size_t j = 0; j < inquest.doubted.count; j++)
            leave_out(&inquest, &inquest.doubted.items[j], false);
        puzzle->model.clues_altered = false;
        puzzle->model.proposals = NULL;
        puzzle->context.listener = NULL;
        if (!finished && stages[i].find == find_conflict)
            inquest.diagnosis->conflict.count = 0; /* it may still list nearly everything */
        if (!finished || inquest.unsettled) {
            text_add(&unproven, unproven.length ? " " : "");
            text_add(&unproven, finished ? stages[i].unproven : stops[workspace->budget.reached]);
            text_add(&unproven, finished ? "" : stages[i].quarry);
            inquest.diagnosis->unproven = text_string(&unproven);
        }
    }
}
