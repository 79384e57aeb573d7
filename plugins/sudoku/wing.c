/* `wing`: a pivot sees two pincers, which have two candidates each. Whatever the pivot is, one of
 * the three is z, so z leaves each cell that sees all of those that have it.
 *
 *     xy . . xz        An XY-wing: if the pivot xy is x, the pincer xz is z, and if it is y, the
 *     yz . . -         pincer yz is z. In an XYZ-wing the pivot may be z itself.
 *
 * For each pivot, it tries each two of the cells with two candidates that it sees. */
#include "patterns.h"

struct wing {
    int pivot, pincers[2];
    pm_set shared; /* z */
};

static void say_wing(pm_context *context, const struct sudoku *sudoku, const pm_set *marks,
                     struct wing found)
{
    bool has_three = marks[found.pivot] & found.shared;
    int z = pm_min(found.shared);
    const char *text = "";
    pm_point(context, (size_t)found.pivot);
    for (int i = 0; i < 2; i++) {
        int pincer = found.pincers[i];
        pm_point(context, (size_t)pincer);
        pm_cite(context, house_with(sudoku, shared_kind(sudoku, found.pivot, pincer), pincer));
        pm_extend(context, &text, "%s%d, which makes %s %d", i ? ", or " : "",
                  pm_min(marks[pincer] & ~found.shared), cell_name(context, pincer), z);
    }
    if (has_three)
        pm_extend(context, &text, ", or %d itself", z);
    pm_say(context, "The pivot %s is either %s (an %s-wing); no cell that sees %s can be %d",
           cell_name(context, found.pivot), text, has_three ? "XYZ" : "XY",
           has_three ? "all three" : "both pincers", z);
}

static void try_wing(pm_context *context, const struct sudoku *sudoku, const pm_set *marks,
                     pm_set *domains, struct wing found)
{
    pm_set one = marks[found.pincers[0]];
    pm_set other = marks[found.pincers[1]];
    found.shared = one & other;
    if (!pm_is_single(found.shared) || (marks[found.pivot] & ~found.shared) != (one ^ other))
        return;
    bool removes = false;
    for (int cell = 0; cell < sudoku->shape.cells; cell++) {
        if (marks[cell] & found.shared && sees(sudoku, cell, found.pincers[0]) &&
            sees(sudoku, cell, found.pincers[1]) &&
            (!(marks[found.pivot] & found.shared) || sees(sudoku, cell, found.pivot))) {
            domains[cell] &= ~found.shared;
            removes = true;
        }
    }
    if (removes && pm_explaining(context))
        say_wing(context, sudoku, marks, found);
}

static bool filter(pm_context *context, const pm_constraint *grid, pm_set *domains)
{
    const struct sudoku *sudoku = grid->data;
    const pm_set *marks = copy_marks(context, grid, domains);
    int pairs[MOST_CELLS];
    int count = 0;
    for (int cell = 0; cell < sudoku->shape.cells; cell++)
        if (pm_count(marks[cell]) == 2)
            pairs[count++] = cell;
    for (int pivot = 0; pivot < sudoku->shape.cells; pivot++) {
        if (!pm_is_open(marks[pivot]) || pm_count(marks[pivot]) > 3)
            continue;
        int seen[MOST_CELLS];
        int seen_count = 0;
        for (int i = 0; i < count; i++)
            if (sees(sudoku, pivot, pairs[i]))
                seen[seen_count++] = pairs[i];
        for (int i = 0; i < seen_count; i++)
            for (int j = i + 1; j < seen_count; j++)
                try_wing(context, sudoku, marks, domains,
                         (struct wing){pivot, {seen[i], seen[j]}, 0});
    }
    return true;
}

const pm_technique wing = {
    .size = sizeof wing,
    .name = "wing",
    .summary = "Whatever a pivot cell is, it or one of two pincers holds a certain digit, which "
               "leaves the cells that see them. Solvers say XY-wing and XYZ-wing.",
    .filter = filter,
    .level = PM_HARD,
    .rank = 30,
    .outside_what_if = true,
};
