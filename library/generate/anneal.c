/* Generating a constraint puzzle, in two walks over drafts.
 *
 * The first is simulated annealing: it scores a draft by the candidates that the techniques leave,
 * and mutates it until none is left over. Such a draft has one solution, since the techniques
 * remove only what no solution uses. If it is then too easy, the second walk keeps it unique and
 * lets it grow harder.
 *
 * Effort is counted in drafts and propagations, never in time, so a seed gives the same puzzle
 * everywhere. */
#include <string.h>

#include "core/base/text.h"
#include "core/search/deduce.h"
#include "core/search/solve.h"
#include "core/teach/grade.h"
#include "library/generate/generation.h"

enum {
    CHANCE_PER_CANDIDATE = 72,  /* in a hundred, of taking a worse draft: e^(-1/3), so T = 3 */
    PATIENCE = 300,             /* drafts without progress before starting afresh... */
    PATIENCE_PER_VARIABLE = 8,  /* ...and this many more for each variable */
    MOST_FLAT_WALKS = 20,       /* walks in which the score never moved: the rungs are too weak */
    MOST_WORK = 30000000,       /* in propagations: a few seconds... */
    WORK_PER_VARIABLE = 300000, /* ...and more for a large puzzle */
    WORK_FAR_OFF = 8000000,     /* with no better draft, while even the best is far from unique */
    WORK_TO_BUILD = 100,
    HARDNESS_PER_FAILURE = 2,
    FAILURES_TO_PROVE_UNIQUE = 2000,
};

/* What the kernel makes of one draft. */
struct judgement {
    size_t score;    /* candidates left over */
    size_t hardness; /* of a unique draft: its score, and more for each failure in the proof */
    pm_set *marks;
    int grade; /* a rung; -1 if it was not graded */
};

struct annealer {
    struct generation *generation;
    struct target target;
    uint64_t ladder; /* the signature of the one that `target` is on */
    size_t count;    /* of words in its marks: about as many as its variables */
    void *kept;      /* the draft before the mutation */
    struct judgement current, neighbour;
    pm_set *solution; /* of the current draft, in the second walk */
    int drafts, flat_walks, repeats;
    size_t record; /* the lowest score of any walk */
    uint64_t work, work_at_record;
};

/* True at once for a step in the right direction, and by chance for one the wrong way. */
static bool worth_taking(const struct annealer *annealer, size_t cost, size_t gain)
{
    for (; cost > gain; cost--)
        if (pm_random(annealer->generation->maker, 100) >= CHANCE_PER_CANDIDATE)
            return false;
    return true;
}

/* Where the target is above the guide, a draft that the guide leaves open may still be unique. */
static bool is_unique(struct annealer *annealer, pm_puzzle *puzzle, bool hardening)
{
    struct judgement *neighbour = &annealer->neighbour;
    struct method method = {.most_failures = FAILURES_TO_PROVE_UNIQUE};
    bool unique =
        neighbour->score == 0 ||
        (hardening && annealer->target.highest > annealer->target.guide &&
         solve_on_trial(puzzle->model, neighbour->marks, method, FIND_TWO, NULL).ambiguous ==
             ANSWER_NO);
    neighbour->hardness =
        neighbour->score + HARDNESS_PER_FAILURE * puzzle->workspace->statistics.failures;
    return unique;
}

static uint64_t ladder_signature(const struct model *model)
{
    uint64_t signature = 0;
    for (size_t rung = 0; rung < model->ladder.count; rung++)
        for (const char *letter = model->ladder.items[rung]->name; *letter; letter++)
            signature = signature * 31 + (unsigned char)*letter;
    return signature;
}

/* `mutate` reads each word as a set, so a wide variable's is made one, with one value or two. */
static void hide_bounds(const struct model *model, pm_set *marks)
{
    for (int variable = 0; (size_t)variable < model->variables.count; variable++)
        if (is_wide(model, variable))
            marks[variable] = pm_range(0, is_open(model, marks, variable));
}

/* Scores the draft into `neighbour`. It is graded if it is unique and not too easy to keep. */
static void judge(struct annealer *annealer, bool hardening)
{
    struct generation *generation = annealer->generation;
    struct judgement *neighbour = &annealer->neighbour;
    struct arena mark = *generation->maker->arena;
    generation->maker->workspace->statistics = (struct statistics){0};
    pm_puzzle *puzzle = draft_build(generation);
    if (puzzle->model->words != annealer->count)
        pm_misuse(puzzle, "`mutate` must not change the number of variables");
    pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
    memcpy(neighbour->marks, start, annealer->count * sizeof *start);
    if (!deduce(puzzle->model, neighbour->marks, rungs_up_to(annealer->target.guide)))
        draft_refuse(generation);
    neighbour->score = count_candidates(puzzle->model, neighbour->marks) -
                       (puzzle->model->variables.count - puzzle->model->helpers);
    neighbour->grade = -1;
    /* The target is in rungs, which mean something else in a draft with other techniques. */
    bool is_comparable = ladder_signature(puzzle->model) == annealer->ladder;
    neighbour->score += is_comparable ? 0 : annealer->count;
    if (is_comparable && is_unique(annealer, puzzle, hardening) &&
        (!hardening || worth_taking(annealer, annealer->current.hardness, neighbour->hardness))) {
        const pm_technique *technique = grade(puzzle->model, start, ALL_RUNGS);
        neighbour->grade = technique ? ladder_rung(puzzle->model, technique) : -1;
    }
    hide_bounds(puzzle->model, neighbour->marks);
    annealer->drafts++;
    annealer->work +=
        puzzle->workspace->statistics.propagations + 2 * annealer->count + WORK_TO_BUILD;
    if (neighbour->score < annealer->record) {
        annealer->record = neighbour->score;
        annealer->work_at_record = annealer->work;
    }
    draft_discard(puzzle, &mark);
}

static void mutate(struct annealer *annealer, const pm_set *marks, bool hardening)
{
    struct generation *generation = annealer->generation;
    struct arena mark = *generation->maker->arena;
    generation->generator.mutate(generation->maker, generation->draft, marks);
    arena_rewind(generation->maker->arena, &mark);
    judge(annealer, hardening);
}

static void decide(struct annealer *annealer, bool taken)
{
    struct generation *generation = annealer->generation;
    if (!taken) {
        memcpy(generation->draft, annealer->kept, generation->draft_size);
        return;
    }
    struct judgement spare = annealer->current;
    annealer->current = annealer->neighbour;
    annealer->neighbour = spare;
    memcpy(annealer->kept, generation->draft, generation->draft_size);
}

static bool has_work_left(const struct annealer *annealer)
{
    bool is_far_off = annealer->record > annealer->count / 4;
    if (is_far_off && annealer->work - annealer->work_at_record > WORK_FAR_OFF)
        return false;
    return annealer->work < MOST_WORK + WORK_PER_VARIABLE * annealer->count;
}

static size_t patience(const struct annealer *annealer)
{
    bool can_go_on = annealer->generation->generator.mutate && has_work_left(annealer);
    return can_go_on ? PATIENCE + PATIENCE_PER_VARIABLE * annealer->count : 0;
}

static bool make_unique(struct annealer *annealer)
{
    size_t best = annealer->current.score;
    bool is_flat = patience(annealer) > 0;
    for (size_t idle = 0; best > 0 && idle < (is_flat ? PATIENCE / 10 : patience(annealer));
         idle++) {
        mutate(annealer, annealer->current.marks, false);
        is_flat &= annealer->neighbour.score == best;
        decide(annealer,
               worth_taking(annealer, annealer->neighbour.score, annealer->current.score));
        if (annealer->current.score < best) {
            best = annealer->current.score;
            idle = 0;
        }
    }
    annealer->flat_walks += is_flat && best > 0;
    return best == 0;
}

static bool is_on_target(const struct annealer *annealer)
{
    int grade = annealer->current.grade;
    return grade >= annealer->target.lowest && grade <= annealer->target.highest;
}

/* With every cell placed, `mutate` may change any. With some open, it works where the puzzle is
 * hard already. Each has its turns. */
static bool make_harder(struct annealer *annealer)
{
    memcpy(annealer->solution, annealer->current.marks, annealer->count * sizeof(pm_set));
    size_t best = 0;
    for (size_t idle = 0; !is_on_target(annealer) && idle < patience(annealer); idle++) {
        const struct judgement *neighbour = &annealer->neighbour;
        mutate(annealer, idle % 2 ? annealer->current.marks : annealer->solution, true);
        if (neighbour->grade < 0) /* too hard, or ambiguous: one more change may mend it */
            mutate(annealer, neighbour->marks, true);
        decide(annealer, neighbour->grade >= 0 && neighbour->grade <= annealer->target.highest);
        if (annealer->current.hardness > best) {
            best = annealer->current.hardness;
            idle = 0;
        }
    }
    return is_on_target(annealer);
}

static void start_afresh(struct annealer *annealer)
{
    struct generation *generation = annealer->generation;
    struct arena *arena = generation->maker->arena;
    draft_propose(generation);
    struct arena mark = *arena;
    pm_puzzle *puzzle = draft_build(generation);
    annealer->target = target_of(puzzle, generation->request);
    annealer->ladder = ladder_signature(puzzle->model);
    annealer->count = puzzle->model->words;
    draft_discard(puzzle, &mark);
    annealer->kept = arena_raw(arena, generation->draft_size);
    annealer->current.marks = NEW(arena, pm_set, annealer->count);
    annealer->neighbour.marks = NEW(arena, pm_set, annealer->count);
    annealer->solution = NEW(arena, pm_set, annealer->count);
    judge(annealer, false);
    decide(annealer, true);
}

/* Gives the result the draft's grade, unless the draft is a repeat. */
static bool settle_on_draft(struct annealer *annealer)
{
    struct generation *generation = annealer->generation;
    struct arena mark = *generation->maker->arena;
    pm_puzzle *puzzle = draft_build(generation);
    if (is_repeat(generation, puzzle)) {
        annealer->repeats++;
        draft_discard(puzzle, &mark);
        return false;
    }
    const struct model *model = puzzle->model;
    int rung = annealer->current.grade;
    const pm_technique *technique =
        rung > what_if_rung(model) ? &search_technique : model->ladder.items[rung];
    generation->maker->workspace->warnings.count = 0;
    generation->result->grade.technique = technique->name;
    generation->result->grade.level = technique->level;
    return true;
}

static _Noreturn void give_up(const struct annealer *annealer)
{
    const struct request *request = annealer->generation->request;
    struct workspace *workspace = annealer->generation->maker->workspace;
    const char *source = annealer->generation->design ? "on this design" : "of this shape";
    if (annealer->repeats)
        workspace_fail(workspace,
                       "%d drafts %s gave no new puzzle that meets the request; ask for fewer, or "
                       "leave --distinct out",
                       annealer->drafts, source);
    const char *wish =
        request->needs   ? arena_format(&workspace->arena, "needs exactly %s", request->needs)
        : request->level ? arena_format(&workspace->arena, "is %s", level_name(request->level))
                         : "has one solution that needs no guessing";
    const char *cure =
        annealer->flat_walks >= MOST_FLAT_WALKS && (request->needs || request->level)
            ? "try another grade, as this one is too weak to finish any"
        : annealer->record == 0
            ? "all that had one solution were easier, so try a lower grade, or a larger grid"
            : "each left some cells open, so try more clues, or a harder grade";
    workspace_fail(workspace, "none of %d drafts %s %s; %s", annealer->drafts, source, wish, cure);
}

void anneal(struct generation *generation)
{
    struct workspace *workspace = generation->maker->workspace;
    struct annealer annealer = {.generation = generation, .record = SIZE_MAX};
    while (has_work_left(&annealer) && annealer.flat_walks < MOST_FLAT_WALKS) {
        struct arena mark = workspace->arena;
        start_afresh(&annealer);
        if (make_unique(&annealer) && make_harder(&annealer) && settle_on_draft(&annealer))
            return;
        arena_rewind(&workspace->arena, &mark);
    }
    give_up(&annealer);
}
