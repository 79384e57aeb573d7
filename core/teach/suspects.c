/* Suspects: each single slip whose repair makes the puzzle solvable. */
#include "core/base/bitset.h"
#include "core/teach/diagnosis.h"

struct proposals {
    LIST(struct suspect) all;
};

void pm_propose_repair(pm_puzzle *puzzle, pm_constraint *const *clues, const int64_t *numbers,
                       size_t count)
{
    if (!puzzle->model.proposals)
        puzzle_misuse(puzzle, "pm_propose_repair may be called only from `repair`");
    if (!count || !clues || !numbers)
        puzzle_misuse(puzzle, "pm_propose_repair was given no clues");
    struct suspect suspect = {0};
    for (size_t i = 0; i < count; i++) {
        const struct constraint *clue = (const struct constraint *)clues[i];
        if (!clue || clue->role != PM_CLUE)
            puzzle_misuse(puzzle, "pm_propose_repair needs constraints that were named as PM_CLUE");
        *PUSH(puzzle->arena, suspect.changes) = (struct culprit){.name = clue->base.name,
                                                                 .clue = clue,
                                                                 .has_try = true,
                                                                 .printed = clue->base.number,
                                                                 .try = numbers[i]};
    }
    *PUSH(puzzle->arena, puzzle->model.proposals->all) = suspect;
}

static const char *describe(struct arena *arena, const struct suspect *suspect,
                            enum answer ambiguous)
{
    struct text text = {.arena = arena};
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
            text_add_format(&text, "%s: %lld instead of %lld", changes[i].name,
                            (long long)changes[i].try, (long long)changes[i].printed);
        else
            text_add_format(&text, "%s: %s", changes[i].name,
                            changes[i].clue ? "leaving it out" : "erasing its marks");
    }
    text_add(&text, ambiguous == ANSWER_NO    ? " gives exactly one solution."
                    : ambiguous == ANSWER_YES ? " gives several solutions."
                                              : " gives a solution.");
    return text_string(&text);
}

static void make_change(struct inquest *inquest, const struct culprit *change)
{
    if (!change->has_try)
        leave_out(inquest, change, true);
    else if (change->clue)
        inquest->puzzle->model.constraints.items[change->clue->index]->base.number = change->try;
    else
        inquest->marks[change->variable] = pm_only(change->try);
}

/* Adds the suspect if its repair works: after those like it, and with unique ones first. */
static void test(struct inquest *inquest, struct suspect suspect)
{
    for (size_t i = 0; i < suspect.changes.count; i++)
        make_change(inquest, &suspect.changes.items[i]);
    struct solutions found = trial(inquest, true);
    for (size_t i = 0; i < suspect.changes.count; i++)
        leave_out(inquest, &suspect.changes.items[i], false);
    if (found.solvable != ANSWER_YES)
        return;
    suspect.unique = found.ambiguous == ANSWER_NO;
    suspect.text = describe(inquest->puzzle->arena, &suspect, found.ambiguous);
    struct diagnosis *diagnosis = inquest->diagnosis;
    struct suspect *place = PUSH(inquest->puzzle->arena, diagnosis->suspects);
    for (; suspect.unique && place > diagnosis->suspects.items && !place[-1].unique; place--)
        place[0] = place[-1];
    *place = suspect;
}

static void test_alone(struct inquest *inquest, struct culprit change)
{
    struct suspect suspect = {0};
    *PUSH(inquest->puzzle->arena, suspect.changes) = change;
    test(inquest, suspect);
}

/* One trial with the cell empty clears most cells. The rest get each other value in turn. */
static void test_cell(struct inquest *inquest, struct culprit cell)
{
    const struct variable *variable = &inquest->puzzle->model.variables.items[cell.variable];
    if (!variable->entry && !variable->given) {
        test_alone(inquest, cell);
        return;
    }
    leave_out(inquest, &cell, true);
    bool is_cleared = trial(inquest, false).solvable == ANSWER_NO;
    leave_out(inquest, &cell, false);
    cell.has_try = true;
    for (pm_set rest = variable->declared & ~pm_only(cell.printed); rest && !is_cleared;) {
        cell.try = set_pop(&rest);
        test_alone(inquest, cell);
    }
}

void find_suspects(struct inquest *inquest)
{
    pm_puzzle *puzzle = inquest->puzzle;
    struct proposals proposals = {0};
    puzzle->model.proposals = &proposals;
    if (puzzle->plugin->repair)
        puzzle->plugin->repair(puzzle, puzzle->data);
    puzzle->model.proposals = NULL;

    /* A player's slip is likelier than a printer's, so cells come first. */
    for (size_t i = 0; i < inquest->doubted.count; i++)
        if (!inquest->doubted.items[i].clue)
            test_cell(inquest, inquest->doubted.items[i]);
    for (size_t i = 0; i < proposals.all.count; i++)
        test(inquest, proposals.all.items[i]);
    for (size_t i = 0; i < inquest->doubted.count && !proposals.all.count; i++) {
        const struct constraint *clue = inquest->doubted.items[i].clue;
        if (clue && clue->role == PM_CLUE)
            test_alone(inquest, inquest->doubted.items[i]);
    }
}
