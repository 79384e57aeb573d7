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

/* It rests on the houses alone, so it stays true whatever is done to the cages. */
static const pm_rule rule = {.size = sizeof rule,
                             .name = "overlap",
                             .holds = sides_match,
                             .techniques = techniques,
                             .implied = true,
                             .reads_clues = true};

static void add_overlap(pm_puzzle *puzzle, const struct sudoku *sudoku, enum house_kind kind,
                        int line, int box)
{
    struct shape shape = sudoku->shape;
    int cells[2 * LONGEST_SIDE];
    size_t count = 0;
    for (int i = 0; i < shape.side; i++) {
        cells[count] = house_cell(shape, kind, line, i);
        count += house_of(shape, BOX, cells[count]) != box;
    }
    for (int i = 0; i < shape.side; i++) {
        cells[count] = house_cell(shape, BOX, box, i);
        count += house_of(shape, kind, cells[count]) != line;
    }
    struct meeting *meeting = pm_alloc(puzzle, 1, sizeof *meeting);
    *meeting = (struct meeting){{sudoku->houses[kind][line], sudoku->houses[BOX][box]}};
    pm_add_constraint(puzzle, &rule, cells, count, 0, meeting);
}

void add_overlaps(pm_puzzle *puzzle, const struct sudoku *sudoku)
{
    struct shape shape = sudoku->shape;
    for (int box = 0; box < shape.side; box++) {
        int corner = house_cell(shape, BOX, box, 0);
        for (int i = 0; i < shape.box_height; i++)
            add_overlap(puzzle, sudoku, ROW, house_of(shape, ROW, corner) + i, box);
        for (int i = 0; i < shape.box_width; i++)
            add_overlap(puzzle, sudoku, COLUMN, house_of(shape, COLUMN, corner) + i, box);
    }
}
