/* `overlap`: a digit that one house must hold, only where it meets another, leaves the rest of the
 * other.
 *
 *     m m m | a a a a a a      A row and a box hold the same digits, and share the cells m. So
 *     b b b |                  the cells a hold the same digits as the cells b, and a digit that
 *     b b b |                  either side cannot have leaves the other.
 *
 * A row and a column meet too, but what that would find follows from two steps through a box. */
#include "sudoku.h"

/* The constraint's variables are the rest of the first house, and then the rest of the second. */
struct meeting {
    const pm_constraint *houses[2];
};

static bool sides_match(const pm_constraint *overlap, const int *values)
{
    pm_set digits[2] = {0};
    for (size_t i = 0; i < overlap->count; i++)
        digits[i >= overlap->count / 2] |= pm_only(values[i]);
    return digits[0] == digits[1];
}

static pm_set candidates_of(const pm_set *domains, size_t count)
{
    pm_set digits = 0;
    for (size_t i = 0; i < count; i++)
        digits |= domains[i];
    return digits;
}

/* Takes from one side each digit that the side `from` has no place for. */
static void confine(pm_context *context, const pm_constraint *overlap, pm_set *domains, size_t from)
{
    const struct meeting *meeting = overlap->data;
    const pm_constraint *house = meeting->houses[from];
    const pm_constraint *other = meeting->houses[1 - from];
    size_t half = overlap->count / 2;
    pm_set *rest = domains + (1 - from) * half;
    pm_set confined = candidates_of(rest, half) & ~candidates_of(domains + from * half, half);
    for (; confined; confined &= confined - 1) {
        int digit = pm_min(confined);
        for (size_t i = 0; i < half; i++)
            rest[i] &= ~pm_only(digit);
        pm_cite(context, house);
        pm_cite(context, other);
        pm_say(context, "In %s, %d fits only inside %s, which cannot hold it twice", house->name,
               digit, other->name);
    }
}

static bool filter(pm_context *context, const pm_constraint *overlap, pm_set *domains)
{
    const struct meeting *meeting = overlap->data;
    if (meeting->houses[0]->left_out || meeting->houses[1]->left_out)
        return true;
    confine(context, overlap, domains, 0);
    confine(context, overlap, domains, 1);
    return true;
}

static const pm_technique technique = {
    .size = sizeof technique,
    .name = "overlap",
    .summary = "A digit that a row, column or box can hold only where it meets another leaves the "
               "rest of the other. Solvers say locked candidates, or pointing and claiming.",
    .filter = filter,
    .level = PM_MEDIUM,
    .rank = 30,
};

static const pm_technique *const techniques[] = {&technique, NULL};

/* It rests on its two houses alone, so it stays true whatever else diagnosis leaves out. */
static const pm_rule rule = {.size = sizeof rule,
                             .name = "overlap",
                             .holds = sides_match,
                             .techniques = techniques,
                             .implied = true,
                             .reads_clues = true};

/* Copies the cells of `house` that lie outside another, and returns the end of the copy. */
static int *copy_rest(int *cells, const struct sudoku *sudoku, const struct house *house,
                      enum house_kind other_kind, int other)
{
    for (int i = 0; i < sudoku->shape.side; i++)
        if (sudoku->house_at[other_kind][house->cells[i]] != other)
            *cells++ = house->cells[i];
    return cells;
}

static void add_overlap(pm_puzzle *puzzle, const struct sudoku *sudoku, enum house_kind kind,
                        int line, int box)
{
    const struct house *houses[] = {&sudoku->houses[kind][line], &sudoku->houses[BOX][box]};
    int cells[2 * LONGEST_SIDE];
    int *end = copy_rest(cells, sudoku, houses[0], BOX, box);
    end = copy_rest(end, sudoku, houses[1], kind, line);
    struct meeting *meeting = pm_alloc(puzzle, 1, sizeof *meeting);
    *meeting = (struct meeting){{houses[0]->constraint, houses[1]->constraint}};
    pm_name(pm_add_constraint(puzzle, &rule, cells, (size_t)(end - cells), 0, meeting), PM_LABEL,
            "%s in %s", meeting->houses[0]->name, meeting->houses[1]->name);
}

void add_overlaps(pm_puzzle *puzzle, const struct sudoku *sudoku)
{
    for (int box = 0; box < sudoku->shape.side; box++) {
        int corner = sudoku->houses[BOX][box].cells[0];
        for (int i = 0; i < sudoku->shape.box_height; i++)
            add_overlap(puzzle, sudoku, ROW, sudoku->house_at[ROW][corner] + i, box);
        for (int i = 0; i < sudoku->shape.box_width; i++)
            add_overlap(puzzle, sudoku, COLUMN, sudoku->house_at[COLUMN][corner] + i, box);
    }
}
