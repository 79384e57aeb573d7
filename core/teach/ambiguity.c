/* What varies among a draft's solutions, and the least change that leaves just one.
 *
 * The cells that never vary are the puzzle's backbone. To test a cell, forbid its value in one
 * solution and solve again. Any solution that this finds clears every cell in which it differs.
 *
 *     X   5\  5\                       All four cells vary. No one clue can change, as the
 *     \4  .   .        1 3 | 3 1       totals must agree; but with 4 and 6 for the two 5s,
 *     \6  .   .        4 2 | 2 4       there is one solution.
 *
 * Remedies are tried from the smallest up: one clue's number, by 1, then 2, and so on; then two
 * clues' by the same amount. Apart from those, a cell or a few may be given. Each trial is a solve,
 * and each stage has an allowance of propagations. */
#include "core/teach/ambiguity.h"

#include <string.h>

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/teach/diagnosis.h"

enum {
    WORK_FOR_A_STAGE = 4000000,
    FAILURES_FOR_A_CELL = 20000,
    MOST_VARYING_TO_MEND = 150,
    LARGEST_STEP = 9,
    MOST_REMEDIES = 3 /* of one size */
};

struct examiner {
    struct diagnoser trial;
    const struct model *model;
    const pm_set *solution;
    bool *varies;
    struct ambiguity *found;
    uint64_t work_ends;
    bool cut_short;
};

static void begin_stage(struct examiner *examiner)
{
    examiner->work_ends = examiner->model->workspace->statistics.propagations + WORK_FOR_A_STAGE;
    examiner->cut_short = false;
}

/* A trial costs a pass over the constraints, even if it propagates nothing. */
static bool may_try(struct examiner *examiner)
{
    const struct model *model = examiner->model;
    examiner->work_ends -= examiner->cut_short ? 0 : model->constraints.count / 4;
    examiner->cut_short |= model->workspace->statistics.propagations >= examiner->work_ends;
    return !examiner->cut_short;
}

static void put_back(struct examiner *examiner, int variable)
{
    leave_out(&examiner->trial, &(struct culprit){.variable = variable}, false);
}

/* Looks for a solution with the variable in this range. False if that is not settled. */
static bool look_within(struct examiner *examiner, int variable, int64_t low, int64_t high,
                        pm_set *other)
{
    const struct model *model = examiner->model;
    pm_domain domain = domain_in(model, examiner->trial.start, variable);
    if (examiner->varies[variable] || !pm_keep(&domain, low, high))
        return true;
    if (!may_try(examiner))
        return false;
    marks_set(model, examiner->trial.marks, variable, domain);
    struct method method = {.most_failures = FAILURES_FOR_A_CELL, .near = examiner->solution};
    enum answer answer =
        solve_on_trial(model, examiner->trial.marks, method, FIND_ONE, other).solvable;
    put_back(examiner, variable);
    for (size_t i = 0; answer == ANSWER_YES && i < model->variables.count; i++)
        examiner->varies[i] |= other[i] != examiner->solution[i];
    return answer != ANSWER_UNKNOWN;
}

static bool find_varying(struct examiner *examiner)
{
    const struct model *model = examiner->model;
    pm_set *other = NEW(model->arena, pm_set, model->words);
    bool settled = true;
    begin_stage(examiner);
    for (int variable = 0; (size_t)variable < model->variables.count; variable++) {
        if (is_helper(model, variable))
            continue;
        int64_t value = value_in(model, examiner->solution, variable);
        bool below = look_within(examiner, variable, -PM_LARGEST, value - 1, other);
        bool above = look_within(examiner, variable, value + 1, PM_LARGEST, other);
        settled &= examiner->varies[variable] || (below && above);
    }
    for (int variable = 0; (size_t)variable < model->variables.count; variable++)
        if (examiner->varies[variable] && !is_helper(model, variable))
            *PUSH(model->arena, examiner->found->varying) = variable;
    return settled;
}

static bool leaves_one(struct examiner *examiner, const struct culprit *changes, size_t count)
{
    if (!may_try(examiner))
        return false;
    struct solutions found = solve_changed(&examiner->trial, changes, count);
    return found.solvable == ANSWER_YES && found.ambiguous == ANSWER_NO;
}

static struct suspect *add_remedy(struct examiner *examiner, const struct culprit *changes,
                                  size_t count)
{
    struct arena *arena = examiner->model->arena;
    struct suspect *remedy = PUSH(arena, examiner->found->remedies);
    *remedy = (struct suspect){.unique = true};
    for (size_t i = 0; i < count; i++)
        *PUSH(arena, remedy->changes) = changes[i];
    return remedy;
}

static struct culprit moved(const struct constraint *clue, int step)
{
    return (struct culprit){.name = clue->base.name,
                            .clue = clue,
                            .has_try = true,
                            .printed = clue->base.number,
                            .try = clue->base.number + step};
}

/* No number is taken below 1, where a rule may not expect it. */
static void try_clues(struct examiner *examiner, const struct culprit *changes, size_t count)
{
    if (changes[0].try < 1 || changes[count - 1].try < 1 ||
        examiner->found->remedies.count == MOST_REMEDIES || !leaves_one(examiner, changes, count))
        return;
    struct suspect *remedy = add_remedy(examiner, changes, count);
    remedy->text = suspect_words(examiner->model, remedy, ANSWER_NO);
}

/* The clues that have a number. The first `near` of them hold a cell that varies. */
struct clues {
    LIST(const struct constraint *) all;
    size_t near;
};

static struct clues list_clues(const struct examiner *examiner)
{
    const struct model *model = examiner->model;
    struct clues clues = {0};
    for (int near = 1; near >= 0; near--) {
        clues.near = clues.all.count;
        for (size_t i = 0; i < model->constraints.count; i++) {
            const struct constraint *clue = model->constraints.items[i];
            bool is_near = false;
            for (size_t j = 0; j < clue->base.count; j++)
                is_near |= examiner->varies[clue->scope[j]];
            if (clue->role == PM_CLUE && clue->base.number > 0 && clue->base.number < PM_LARGEST &&
                is_near == near)
                *PUSH(model->arena, clues.all) = clue;
        }
    }
    return clues;
}

static void try_step(struct examiner *examiner, const struct clues *clues, size_t count, int step)
{
    for (size_t i = 0; i < clues->near; i++) {
        struct culprit changes[2] = {moved(clues->all.items[i], step)};
        if (count == 1)
            try_clues(examiner, changes, 1);
        for (size_t j = i + 1; count == 2 && j < clues->all.count && !examiner->cut_short; j++)
            for (int sign = -1; sign <= 1; sign += 2) {
                changes[1] = moved(clues->all.items[j], sign * step);
                try_clues(examiner, changes, 2);
            }
    }
}

static bool change_clues(struct examiner *examiner)
{
    struct clues clues = list_clues(examiner);
    begin_stage(examiner);
    examiner->trial.unsettled = 0;
    for (size_t count = 1; count <= 2; count++)
        for (int step = 1; step <= LARGEST_STEP && !examiner->found->remedies.count; step++) {
            try_step(examiner, &clues, count, -step);
            try_step(examiner, &clues, count, step);
        }
    return examiner->found->remedies.count || (!examiner->cut_short && !examiner->trial.unsettled);
}

static struct culprit given(const struct model *model, int variable, int value)
{
    return (struct culprit){.name = variable_name(model, variable),
                            .variable = variable,
                            .has_try = true,
                            .try = value};
}

static void add_givens(struct examiner *examiner, const struct culprit *givens, size_t count)
{
    const struct model *model = examiner->model;
    struct text text = {.arena = model->arena};
    text_add(&text, "Giving ");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&text, i, count, " and ");
        text_add_format(&text, "%s = %s", givens[i].name,
                        value_words(model->arena, &model->variables.items[givens[i].variable],
                                    (int)givens[i].try));
    }
    text_add(&text, " leaves exactly one solution.");
    add_remedy(examiner, givens, count)->text = text_string(&text);
}

static bool give_one(struct examiner *examiner)
{
    begin_stage(examiner);
    for (size_t i = 0; i < examiner->found->varying.count; i++) {
        int variable = examiner->found->varying.items[i];
        pm_domain domain = domain_in(examiner->model, examiner->trial.start, variable);
        for (int value = domain.min; value <= domain.max && !examiner->cut_short;
             value = pm_next(&domain, value)) {
            struct culprit one = given(examiner->model, variable, value);
            if (leaves_one(examiner, &one, 1)) {
                add_givens(examiner, &one, 1);
                return true;
            }
        }
    }
    return false;
}

/* Gives every cell that varies, and takes back each one that the rest make needless. */
static bool give_several(struct examiner *examiner)
{
    const struct model *model = examiner->model;
    size_t count = examiner->found->varying.count;
    struct culprit *givens = NEW(model->arena, struct culprit, count);
    for (size_t i = 0; i < count; i++) {
        int variable = examiner->found->varying.items[i];
        givens[i] = given(model, variable, value_in(model, examiner->solution, variable));
    }
    begin_stage(examiner);
    if (!leaves_one(examiner, givens, count))
        return false;
    for (size_t i = count; i-- > 0;) {
        struct culprit spare = givens[i];
        memmove(givens + i, givens + i + 1, (count - 1 - i) * sizeof *givens);
        if (leaves_one(examiner, givens, count - 1)) {
            count--;
        } else {
            memmove(givens + i + 1, givens + i, (count - 1 - i) * sizeof *givens);
            givens[i] = spare;
        }
    }
    add_givens(examiner, givens, count);
    return !examiner->cut_short;
}

static bool is_as_printed(const struct model *model, const pm_set *start)
{
    const pm_set *printed = marks_at_start(model, model->arena, AS_PRINTED);
    return memcmp(start, printed, model->words * sizeof *start) == 0;
}

const struct ambiguity *examine_ambiguity(const struct model *model, const pm_set *start,
                                          const pm_set *solution)
{
    struct examiner examiner = {.trial = diagnoser_new(model, start),
                                .model = model,
                                .solution = solution,
                                .varies = NEW(model->arena, bool, model->variables.count),
                                .found = NEW(model->arena, struct ambiguity, 1)};
    if (!find_varying(&examiner)) {
        examiner.found->unproven = "More cells may vary: the search for them gave up.";
    } else if (examiner.found->varying.count > MOST_VARYING_TO_MEND) {
        examiner.found->unproven = "So many cells vary that no small change was looked for.";
    } else if (is_as_printed(model, start)) {
        bool settled = change_clues(&examiner);
        settled &= give_one(&examiner) || give_several(&examiner);
        if (!settled)
            examiner.found->unproven = "A smaller change may do: the search for one gave up.";
    }
    return examiner.found;
}
