/* A minimal conflict. Start with everything, and leave things out for as long as what remains has
 * no solution. Whatever stays was tried, and is needed.
 *
 * Textbooks say a minimal unsatisfiable subset, found by deletion. Of x = 1, y = 2 and x = 3, the
 * second goes, and without either other one the rest can hold. It costs a solve for each member. */
#include <string.h>

#include "core/teach/diagnosis.h"

static void note_used(const struct steps *steps, bool *clues, bool *cells)
{
    for (size_t i = 0; i < steps->count; i++) {
        const struct step *step = &steps->items[i];
        for (size_t j = 0; j < step->clues.count; j++) {
            const struct constraint *clue = step->clues.items[j];
            clues[clue->index] = true;
            for (size_t k = 0; k < clue->base.count; k++)
                cells[clue->scope[k]] = true;
        }
        note_used(&step->steps, clues, cells);
    }
}

/* Drops `count` of the conflict's members, from `first`, if the rest still cannot hold. */
static bool try_dropping(struct diagnoser *diagnoser, size_t first, size_t count)
{
    struct diagnosis *diagnosis = diagnoser->diagnosis;
    struct culprit *members = diagnosis->conflict.items + first;
    for (size_t i = 0; i < count; i++)
        leave_out(diagnoser, &members[i], true);
    if (solve_altered(diagnoser, FIND_ONE).solvable != ANSWER_NO) {
        for (size_t i = 0; i < count; i++)
            leave_out(diagnoser, &members[i], false);
        return false;
    }
    diagnosis->conflict.count -= count;
    memmove(members, members + count, (diagnosis->conflict.count - first) * sizeof *members);
    return true;
}

/* Lists everything, with what the steps never touched first. Returns how many those are. */
static size_t list_members(struct diagnoser *diagnoser)
{
    const struct model *model = diagnoser->model;
    struct arena *arena = diagnoser->model->arena;
    bool *clues = NEW(arena, bool, model->constraints.count);
    bool *cells = NEW(arena, bool, model->variables.count);
    note_used(&diagnoser->diagnosis->steps, clues, cells);
    struct culprit *members = NEW(arena, struct culprit, diagnoser->doubted.count);
    size_t count = 0;
    size_t unused = 0;
    for (int used = 0; used <= 1; used++) {
        unused = count;
        for (size_t i = 0; i < diagnoser->doubted.count; i++) {
            const struct culprit *member = &diagnoser->doubted.items[i];
            if ((member->clue ? clues[member->clue->index] : cells[member->variable]) == used)
                members[count++] = *member;
        }
    }
    diagnoser->diagnosis->conflict.items = members;
    diagnoser->diagnosis->conflict.count = diagnoser->diagnosis->conflict.capacity = count;
    return unused;
}

/* If changing just this one makes the puzzle solvable, every conflict holds it. */
static bool is_suspect(const struct diagnosis *diagnosis, const struct culprit *member)
{
    for (size_t i = 0; i < diagnosis->suspects.count; i++) {
        const struct suspect *suspect = &diagnosis->suspects.items[i];
        if (suspect->changes.count == 1 && suspect->changes.items[0].name == member->name)
            return true;
    }
    return false;
}

void find_conflict(struct diagnoser *diagnoser)
{
    size_t unused = list_members(diagnoser);
    if (unused > 1)
        try_dropping(diagnoser, 0, unused);
    diagnoser->unsettled = 0;
    const struct diagnosis *diagnosis = diagnoser->diagnosis;
    for (size_t next = 0; next < diagnosis->conflict.count;)
        next += is_suspect(diagnosis, &diagnosis->conflict.items[next]) ||
                !try_dropping(diagnoser, next, 1);
}
