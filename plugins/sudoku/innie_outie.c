/* `innie-outie`, or the rule of 45: a house's total is known, and so is that of the cages in it.
 * The difference is made by the innies, which lie in the house and in none of those cages, less the
 * outies, which lie in the cages and outside the house. Textbooks say an implied constraint.
 *
 *     a a b |          If the cages a, b and c make 40, the innie d is 5. Or count d's cage as
 *     a b b |          well: then the outie e is what the four cages make over 45.
 *     c c d | e
 *
 * It tries each stretch of rows, or of columns, and each connected group of boxes within a square
 * of four. A cage that crosses the edge is counted in three ways: never, always, and wherever that
 * leaves fewer cells open. A call costs about the number of cells for each of some 130 regions. */
#include "innie_outie.h"

enum counting { ONLY_INNIES, ONLY_OUTIES, FEWEST_OPEN };

struct tally {
    int cells, open;
};

struct survey {
    pm_context *context;
    const struct sudoku *sudoku;
    pm_set *domains;
    const pm_set *marks;
    size_t cage_at[MOST_CELLS]; /* cells with no cage have the number after the last */
    struct tally whole[MOST_CELLS + 1], inside[MOST_CELLS + 1]; /* for each cage */
    struct balance balance;
};

/* How many cells one way of counting leaves open, and which cages it counts. */
struct count {
    int innies, outies, cages;
    bool is_counted[MOST_CELLS + 1];
};

static void count_cages(const struct survey *survey, enum counting counting, struct count *count)
{
    size_t cages = survey->sudoku->cage_count;
    count->innies = survey->inside[cages].open;
    count->outies = count->cages = 0;
    count->is_counted[cages] = false;
    for (size_t cage = 0; cage < cages; cage++) {
        struct tally inside = survey->inside[cage];
        int outside = survey->whole[cage].open - inside.open;
        bool counts =
            inside.cells && (inside.cells == survey->whole[cage].cells || counting == ONLY_OUTIES ||
                             (counting == FEWEST_OPEN && outside < inside.open));
        count->is_counted[cage] = counts;
        count->cages += counts;
        *(counts ? &count->outies : &count->innies) += counts ? outside : inside.open;
    }
}

static void add_term(struct survey *survey, int cell, int sign)
{
    struct balance *balance = &survey->balance;
    balance->has_innies |= sign > 0;
    balance->has_outies |= sign < 0;
    if (pm_is_open(survey->marks[cell])) {
        balance->cells[balance->open] = cell;
        balance->signs[balance->open++] = sign;
    } else {
        balance->placed += sign * pm_min(survey->marks[cell]);
    }
}

static void draw_up(struct survey *survey, const struct count *count)
{
    const struct sudoku *sudoku = survey->sudoku;
    struct balance *balance = &survey->balance;
    balance->cage_count = balance->caged = balance->open = balance->placed = 0;
    balance->has_innies = balance->has_outies = false;
    for (size_t cage = 0; cage < sudoku->cage_count; cage++) {
        if (count->is_counted[cage]) {
            balance->cages[balance->cage_count++] = sudoku->cages[cage];
            balance->caged += (int)sudoku->cages[cage]->number;
        }
    }
    for (int cell = 0; cell < sudoku->shape.cells; cell++) {
        int sign = (int)(balance->houses >> sudoku->house_at[balance->kind][cell] & 1) -
                   count->is_counted[survey->cage_at[cell]];
        if (sign)
            add_term(survey, cell, sign);
    }
}

static bool settle_if_few(struct survey *survey, const struct count *count)
{
    int most = count->innies && count->outies ? MOST_OPEN_ON_BOTH_SIDES : MOST_OPEN;
    if (!count->cages || count->innies + count->outies > most)
        return true;
    draw_up(survey, count);
    return settle_balance(survey->context, survey->sudoku, &survey->balance, survey->marks,
                          survey->domains);
}

static bool try_countings(struct survey *survey)
{
    struct count fewest;
    count_cages(survey, FEWEST_OPEN, &fewest);
    if (fewest.innies + fewest.outies > MOST_OPEN)
        return true;
    for (enum counting counting = ONLY_INNIES; counting <= ONLY_OUTIES; counting++) {
        struct count count;
        count_cages(survey, counting, &count);
        if (count.cages != fewest.cages && !settle_if_few(survey, &count))
            return false;
    }
    return settle_if_few(survey, &fewest);
}

static bool try_region(struct survey *survey, enum house_kind kind, pm_set houses)
{
    const struct sudoku *sudoku = survey->sudoku;
    int side = sudoku->shape.side;
    survey->balance.kind = kind;
    survey->balance.houses = houses;
    survey->balance.total = pm_count(houses) * side * (side + 1) / 2;
    for (size_t cage = 0; cage <= sudoku->cage_count; cage++)
        survey->inside[cage] = (struct tally){0};
    while (houses) {
        const int *cells = sudoku->houses[kind][pm_pop(&houses)].cells;
        for (int i = 0; i < side; i++) {
            survey->inside[survey->cage_at[cells[i]]].cells++;
            survey->inside[survey->cage_at[cells[i]]].open += pm_is_open(survey->marks[cells[i]]);
        }
    }
    return try_countings(survey);
}

static bool try_lines(struct survey *survey, enum house_kind kind)
{
    for (int first = 0; first < survey->sudoku->shape.side; first++)
        for (int last = first; last < survey->sudoku->shape.side; last++)
            if (!try_region(survey, kind, pm_range(first, last)))
                return false;
    return true;
}

/* In a group, 1 is the top left box of a square, 2 the one beside it, and 4 and 8 those below. */
static bool try_boxes(struct survey *survey)
{
    static const pm_set groups[] = {1, 3, 5, 7, 11, 13, 14, 15};
    int side = survey->sudoku->shape.side;
    int across = side / survey->sudoku->shape.box_width;
    for (int box = 0; box < side; box++) {
        for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
            pm_set boxes = ((groups[i] & 3) | groups[i] >> 2 << across) << box;
            bool fits = pm_max(boxes) < side && (!(groups[i] & 10) || (box + 1) % across);
            if (fits && !try_region(survey, BOX, boxes))
                return false;
        }
    }
    return true;
}

static bool filter(pm_context *context, const pm_constraint *grid, pm_set *domains)
{
    const struct sudoku *sudoku = grid->data;
    struct survey survey = {.context = context, .sudoku = sudoku, .domains = domains};
    survey.marks = copy_marks(context, grid, domains);
    for (int cell = 0; cell < sudoku->shape.cells; cell++) {
        size_t cage = 0;
        while (cage < sudoku->cage_count && sudoku->cages[cage] != sudoku->cage_of[cell])
            cage++;
        survey.cage_at[cell] = cage;
        survey.whole[cage].cells++;
        survey.whole[cage].open += pm_is_open(domains[cell]);
    }
    return try_boxes(&survey) && try_lines(&survey, ROW) && try_lines(&survey, COLUMN);
}

const pm_technique innie_outie = {
    .size = sizeof innie_outie,
    .name = "innie-outie",
    .summary = "Take the cages from the total of some rows, columns or boxes. The difference is "
               "what the few cells left inside, or sticking out, must make. Solvers say the rule "
               "of 45.",
    .filter = filter,
    .level = PM_MEDIUM,
    .rank = 40,
    .outside_what_if = true,
};
