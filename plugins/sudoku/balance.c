/* What the equation of an `innie-outie` leaves of its few open cells, and the sentence for that. */
#include <stdlib.h>

#include "innie_outie.h"

/* A search for fillings of the open cells, in which those that share a house or a cage differ. */
struct trial {
    const struct balance *balance;
    pm_set domains[MOST_OPEN], used[MOST_OPEN], digits[MOST_OPEN];
    bool differ[MOST_OPEN][MOST_OPEN];
    int least[MOST_OPEN + 1], most[MOST_OPEN + 1]; /* what the cells from this one on can make */
    bool possible;
};

/* Finds one filling of the cells from `next` on, in which cell `held` is `digit`. */
static bool fill(struct trial *trial, int next, int rest, int held, int digit)
{
    const struct balance *balance = trial->balance;
    if (next == balance->open)
        return rest == 0;
    int low = rest - trial->most[next + 1];
    int high = rest - trial->least[next + 1];
    pm_set digits = (next == held ? pm_only(digit) : trial->domains[next]) &
                    (balance->signs[next] > 0 ? pm_range(low, high) : pm_range(-high, -low));
    for (int i = 0; i < next; i++)
        digits &= trial->differ[next][i] ? ~trial->digits[i] : digits;
    while (digits) {
        int tried = pm_pop(&digits);
        trial->digits[next] = pm_only(tried);
        if (fill(trial, next + 1, rest - balance->signs[next] * tried, held, digit)) {
            trial->used[next] |= pm_only(tried);
            return true;
        }
    }
    return false;
}

/* One filling supports a digit of every cell, so most digits need no search of their own. */
static void find_supports(struct trial *trial)
{
    const struct balance *balance = trial->balance;
    for (int i = balance->open; i--;) {
        int low = pm_min(trial->domains[i]);
        int high = pm_max(trial->domains[i]);
        trial->least[i] = trial->least[i + 1] + (balance->signs[i] > 0 ? low : -high);
        trial->most[i] = trial->most[i + 1] + (balance->signs[i] > 0 ? high : -low);
    }
    int rest = balance->total - balance->caged - balance->placed;
    trial->possible = fill(trial, 0, rest, -1, 0);
    for (int i = 0; i < balance->open && trial->possible; i++)
        for (pm_set doubtful = trial->domains[i]; (doubtful &= ~trial->used[i]);)
            fill(trial, 0, rest, i, pm_pop(&doubtful));
}

/* "r4c9 + r5c9 − r6c1 + 7 (placed) = 12", turned round if that is needed to begin with a plus. */
static const char *equation_text(pm_context *context, const struct balance *balance)
{
    int flip = balance->open || !balance->has_innies ? -1 : 1;
    for (int i = 0; i < balance->open; i++)
        flip = balance->signs[i] > 0 ? 1 : flip;
    const char *text = "";
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int i = 0; i < balance->open; i++)
            if (flip * balance->signs[i] == sign)
                pm_extend(context, &text, "%s%s",
                          !*text     ? ""
                          : sign > 0 ? " + "
                                     : " − ",
                          cell_name(context, balance->cells[i]));
    int placed = flip * balance->placed;
    if (!*text)
        pm_extend(context, &text, "%s%d (placed)", placed < 0 ? "−" : "", abs(placed));
    else if (placed)
        pm_extend(context, &text, " %s %d (placed)", placed < 0 ? "−" : "+", abs(placed));
    int difference = flip * (balance->total - balance->caged);
    return pm_phrase(context, "%s = %s%d", text, difference < 0 ? "−" : "", abs(difference));
}

/* "; r1c1 is 8 or 9 and r2c1 is 1 to 4": what a reader needs of the marks to check the sum. */
static const char *marks_text(pm_context *context, const struct sudoku *sudoku,
                              const struct trial *trial)
{
    const struct balance *balance = trial->balance;
    const char *text = "";
    for (int i = 0; i < balance->open && (balance->open > 1 || !trial->possible); i++) {
        const pm_set *digits = &trial->domains[i];
        pm_domain domain = {.min = pm_min(*digits), .max = pm_max(*digits), .bits = digits};
        if (pm_count(*digits) < sudoku->shape.side)
            pm_extend(context, &text, "%s %s is %s", *text ? ", and" : ", where",
                      cell_name(context, balance->cells[i]),
                      pm_values_name(context, (size_t)balance->cells[i], domain, " or "));
    }
    return text;
}

static void say_balance(pm_context *context, const struct sudoku *sudoku, const struct trial *trial)
{
    const struct balance *balance = trial->balance;
    bool one = pm_is_single(balance->houses);
    const char *houses = cite_houses(context, sudoku, balance->kind, balance->houses);
    const char *cages = "";
    for (int i = 0; i < balance->cage_count; i++) {
        pm_cite(context, balance->cages[i]);
        if (balance->has_innies && balance->has_outies) /* the reader cannot tell which they are */
            pm_extend(context, &cages, "%s%s",
                      pm_comma((size_t)i, (size_t)balance->cage_count, " and "),
                      balance->cages[i]->name);
    }
    if (!*cages)
        cages = pm_phrase(context, "the cage%s %s %s", balance->cage_count > 1 ? "s" : "",
                          balance->has_outies ? "covering" : "inside", one ? "it" : "them");
    for (int i = 0; i < balance->open; i++)
        pm_point(context, (size_t)balance->cells[i]);
    pm_say(context, "%s make%s %d and %s make%s %d; the %s give %s%s", houses, one ? "s" : "",
           balance->total, cages, balance->cage_count > 1 ? "" : "s", balance->caged,
           !balance->has_outies  ? "innies"
           : balance->has_innies ? "innies and outies"
                                 : "outies",
           equation_text(context, balance), marks_text(context, sudoku, trial));
}

bool settle_balance(pm_context *context, const struct sudoku *sudoku, const struct balance *balance,
                    const pm_set *marks, pm_set *domains)
{
    struct trial trial = {.balance = balance};
    for (int i = 0; i < balance->open; i++) {
        int cell = balance->cells[i];
        const pm_constraint *cage = sudoku->cage_of[cell];
        trial.domains[i] = marks[cell];
        for (int j = 0; j < i; j++)
            trial.differ[i][j] = sees(sudoku, cell, balance->cells[j]) ||
                                 (cage && cage == sudoku->cage_of[balance->cells[j]]);
    }
    find_supports(&trial);
    bool has_news = !trial.possible;
    for (int i = 0; i < balance->open && trial.possible; i++) {
        has_news |= trial.used[i] != trial.domains[i];
        domains[balance->cells[i]] &= trial.used[i];
    }
    if (has_news && pm_explaining(context))
        say_balance(context, sudoku, &trial);
    return trial.possible;
}
