/* Suspects: each single slip whose repair makes the puzzle solvable. */
#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/teach/diagnosis.h"

/* A cell with more values than this is only tried empty. */
enum { MOST_VALUES_TESTED = PM_WIDEST_WITH_HOLES };

static const char *number_words(const struct model *model, const struct culprit *culprit,
                                int64_t number)
{
    return culprit->clue
               ? arena_format(model->arena, "%lld", (long long)number)
               : value_words(model->arena, &model->variables.items[culprit->variable], (int)number);
}

const char *suspect_words(const struct model *model, const struct suspect *suspect,
                          enum answer ambiguous)
{
    struct text text = {.arena = model->arena};
    const struct culprit *changes = suspect->changes.items;
    size_t count = suspect->changes.count;
    if (count == 2 && changes[0].try == changes[1].printed &&
        changes[1].try == changes[0].printed) {
        text_add_format(&text, "%s and %s: swapping %lld and %lld", changes[0].name,
                        changes[1].name, (long long)changes[0].printed,
                        (long long)changes[1].printed);
        count = 0;
    }
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&text, i, count, ", and ");
        if (changes[i].has_try)
            text_add_format(&text, "%s: %s instead of %s", changes[i].name,
                            number_words(model, &changes[i], changes[i].try),
                            number_words(model, &changes[i], changes[i].printed));
        else
            text_add_format(&text, "%s: %s", changes[i].name,
                            changes[i].clue ? "leaving it out"
                            : model->variables.items[changes[i].variable].marks
                                ? "erasing its marks"
                                : "erasing it");
    }
    text_add(&text, ambiguous == ANSWER_NO    ? " gives exactly one solution."
                    : ambiguous == ANSWER_YES ? " gives several solutions."
                                              : " gives a solution.");
    return text_string(&text);
}

static void make_change(struct diagnoser *diagnoser, const struct culprit *change)
{
    if (!change->has_try)
        leave_out(diagnoser, change, true);
    else if (change->clue)
        diagnoser->clues[change->clue->index].number = change->try;
    else
        marks_set(diagnoser->model, diagnoser->marks, change->variable,
                  domain_of_range((int)change->try, (int)change->try));
}

struct solutions solve_changed(struct diagnoser *diagnoser, const struct culprit *changes,
                               size_t count)
{
    for (size_t i = 0; i < count; i++)
        make_change(diagnoser, &changes[i]);
    struct solutions found = solve_altered(diagnoser, FIND_TWO);
    for (size_t i = 0; i < count; i++)
        leave_out(diagnoser, &changes[i], false);
    return found;
}

/* Adds the suspect if its repair works: after those like it, and with unique ones first. */
static void test(struct diagnoser *diagnoser, struct suspect suspect)
{
    struct solutions found = solve_changed(diagnoser, suspect.changes.items, suspect.changes.count);
    if (found.solvable != ANSWER_YES)
        return;
    suspect.unique = found.ambiguous == ANSWER_NO;
    suspect.text = suspect_words(diagnoser->model, &suspect, found.ambiguous);
    struct diagnosis *diagnosis = diagnoser->diagnosis;
    struct suspect *place = PUSH(diagnoser->model->arena, diagnosis->suspects);
    for (; suspect.unique && place > diagnosis->suspects.items && !place[-1].unique; place--)
        place[0] = place[-1];
    *place = suspect;
}

static void test_alone(struct diagnoser *diagnoser, struct culprit change)
{
    struct suspect suspect = {0};
    *PUSH(diagnoser->model->arena, suspect.changes) = change;
    test(diagnoser, suspect);
}

/* One trial with the cell empty clears most cells. The rest get each other value in turn. */
static void test_cell(struct diagnoser *diagnoser, struct culprit cell)
{
    const struct variable *variable = &diagnoser->model->variables.items[cell.variable];
    if (!variable->entry && !variable->given) {
        test_alone(diagnoser, cell);
        return;
    }
    leave_out(diagnoser, &cell, true);
    bool is_cleared = solve_altered(diagnoser, FIND_ONE).solvable == ANSWER_NO;
    leave_out(diagnoser, &cell, false);
    const pm_domain *declared = &variable->declared;
    cell.has_try = pm_size(declared) <= MOST_VALUES_TESTED;
    if (!is_cleared && !cell.has_try)
        test_alone(diagnoser, cell);
    for (cell.try = declared->min; cell.try <= declared->max && cell.has_try && !is_cleared;
         cell.try = pm_next(declared, cell.try))
        if (cell.try != cell.printed)
            test_alone(diagnoser, cell);
}

void find_suspects(struct diagnoser *diagnoser)
{
    const struct suspects *proposals = diagnoser->proposals;
    /* A player's slip is likelier than a printer's, so cells come first. */
    for (size_t i = 0; i < diagnoser->doubted.count; i++)
        if (!diagnoser->doubted.items[i].clue)
            test_cell(diagnoser, diagnoser->doubted.items[i]);
    for (size_t i = 0; i < proposals->count; i++)
        test(diagnoser, proposals->items[i]);
    for (size_t i = 0; i < diagnoser->doubted.count && !proposals->count; i++) {
        const struct constraint *clue = diagnoser->doubted.items[i].clue;
        if (clue && clue->role == PM_CLUE)
            test_alone(diagnoser, diagnoser->doubted.items[i]);
    }
}
