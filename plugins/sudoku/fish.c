/* `fish`: if n rows can hold a digit only in n columns, they use it up in those columns, and it
 * leaves the rest of them. The same goes with rows and columns swapped. It is Hall's theorem again,
 * as for naked sets, but for the matching of rows to columns that one digit makes.
 *
 *     . x . . . x .        An X-wing: rows 1 and 3 have their digit only at x. One of them takes
 *     . - . . . - .        column 2 and the other column 6, so it leaves the cells marked -.
 *     . x . . . x .
 *
 * It tries each set of up to four lines, and drops a set as soon as it spans more than four. */
#include "patterns.h"

enum { LARGEST_FISH = 4 };

struct net {
    pm_context *context;
    const struct sudoku *sudoku;
    pm_set *domains;
    int digit;
    enum house_kind kind;        /* of the base lines; the cover lines cross them */
    pm_set places[LONGEST_SIDE]; /* for each line, the crossing lines where it can hold the digit */
};

static void say_fish(const struct net *net, pm_set base, pm_set cover)
{
    static const char *const names[] = {[2] = "an X-wing", "a swordfish", "a jellyfish"};
    for (pm_set lines = base; lines;) {
        int line = pm_pop(&lines);
        const int *cells = net->sudoku->houses[net->kind][line].cells;
        for (pm_set places = net->places[line]; places;)
            pm_point(net->context, (size_t)cells[pm_pop(&places)]);
    }
    const char *bases = cite_houses(net->context, net->sudoku, net->kind, base);
    const char *covers =
        cite_houses(net->context, net->sudoku, net->kind == ROW ? COLUMN : ROW, cover);
    pm_say(net->context, "In %s, %d fits only in %s, and takes one place in each (%s)", bases,
           net->digit, covers, names[pm_count(base)]);
}

static void clear_cover(const struct net *net, pm_set base, pm_set cover)
{
    bool removes = false;
    for (pm_set others = pm_range(0, net->sudoku->shape.side - 1) & ~base; others;) {
        int line = pm_pop(&others);
        const int *cells = net->sudoku->houses[net->kind][line].cells;
        for (pm_set places = net->places[line] & cover; places; removes = true)
            net->domains[cells[pm_pop(&places)]] &= ~pm_only(net->digit);
    }
    if (removes && pm_explaining(net->context))
        say_fish(net, base, cover);
}

/* Adds each of the `later` lines in turn to a base that spans `cover`. */
static void grow(const struct net *net, pm_set base, pm_set cover, pm_set later)
{
    while (later) {
        int line = pm_pop(&later);
        pm_set wider = cover | net->places[line];
        if (pm_count(wider) > LARGEST_FISH)
            continue;
        if (pm_count(wider) == pm_count(base) + 1)
            clear_cover(net, base | pm_only(line), wider);
        else
            grow(net, base | pm_only(line), wider, later);
    }
}

static bool filter(pm_context *context, const pm_constraint *grid, pm_set *domains)
{
    const struct sudoku *sudoku = grid->data;
    const pm_set *marks = copy_marks(context, grid, domains);
    struct net net = {.context = context, .sudoku = sudoku, .domains = domains};
    for (net.digit = 1; net.digit <= sudoku->shape.side; net.digit++) {
        for (net.kind = ROW; net.kind <= COLUMN; net.kind++) {
            pm_set open = 0; /* a line with one place is a hidden single, not a part of a fish */
            for (int line = 0; line < sudoku->shape.side; line++) {
                net.places[line] =
                    places_in(sudoku, &sudoku->houses[net.kind][line], marks, net.digit);
                open |= pm_is_open(net.places[line]) ? pm_only(line) : 0;
            }
            grow(&net, 0, 0, open);
        }
    }
    return true;
}

const pm_technique fish = {
    .size = sizeof fish,
    .name = "fish",
    .summary = "If two, three or four rows can hold a digit only in as many columns, it leaves the "
               "rest of those columns; and the other way about. Solvers say X-wing, swordfish and "
               "jellyfish.",
    .filter = filter,
    .level = PM_HARD,
    .rank = 20,
    .outside_what_if = true,
};
