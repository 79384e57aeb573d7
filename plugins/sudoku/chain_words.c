/* The sentence for a `chain` step, with the name that solvers have for its shape. */
#include "chain.h"

/* Whether a house that holds both has no other place for their digit. */
static bool are_conjugate(const struct sudoku *sudoku, const pm_set *marks, struct candidate one,
                          struct candidate other)
{
    for (enum house_kind kind = ROW; kind < HOUSE_KINDS; kind++) {
        int house = sudoku->house_at[kind][one.cell];
        if (house == sudoku->house_at[kind][other.cell] &&
            pm_count(places_in(sudoku, &sudoku->houses[kind][house], marks, one.digit)) == 2)
            return true;
    }
    return false;
}

static const char *name_on_one_digit(const struct sudoku *sudoku, const pm_set *marks,
                                     const struct link *links, int count)
{
    if (count == 2 && links[0].kind != BOX && links[1].kind != BOX) {
        if (links[0].kind != links[1].kind)
            return "A two-string kite";
        const uint8_t *across = sudoku->house_at[links[0].kind == ROW ? COLUMN : ROW];
        if (across[links[0].on.cell] == across[links[1].off.cell])
            return "A skyscraper";
    }
    for (int i = 1; i < count; i++)
        if (!are_conjugate(sudoku, marks, links[i - 1].on, links[i].off))
            return count == 2 ? "A turbot fish" : "An X-chain";
    return "Simple colouring";
}

static const char *name_of(const struct sudoku *sudoku, const pm_set *marks,
                           const struct link *links, int count)
{
    int in_cells = 0;
    bool one_digit = true;
    for (int i = 0; i < count; i++) {
        in_cells += links[i].kind == HOUSE_KINDS;
        one_digit &= links[i].off.digit == links[0].on.digit;
    }
    if (one_digit && !in_cells)
        return name_on_one_digit(sudoku, marks, links, count);
    if (in_cells == count)
        return "An XY-chain";
    bool is_w = count == 3 && in_cells == 2 && links[1].kind != HOUSE_KINDS &&
                links[0].off.digit == links[2].on.digit;
    return is_w ? "A W-wing" : "An alternating chain";
}

/* "r1c7 is not 5, and row 1 puts 5 at r1c2" */
static void add_link(pm_context *context, const char **text, const struct sudoku *sudoku,
                     struct link link, bool is_first)
{
    pm_point(context, (size_t)link.off.cell);
    pm_point(context, (size_t)link.on.cell);
    pm_extend(context, text, "%s %s is not %d, %s", is_first ? "if" : "; then",
              cell_name(context, link.off.cell), link.off.digit, is_first ? "" : "and ");
    if (link.kind == HOUSE_KINDS) {
        pm_extend(context, text, "%s %d", is_first ? "it is" : "must be", link.on.digit);
        return;
    }
    const pm_constraint *house = house_with(sudoku, link.kind, link.on.cell);
    pm_cite(context, house);
    pm_extend(context, text, "%s puts %d at %s", house->name, link.on.digit,
              cell_name(context, link.on.cell));
}

void say_chain(pm_context *context, const struct sudoku *sudoku, const pm_set *marks,
               const struct link *links, int count)
{
    const char *text = "";
    for (int i = 0; i < count; i++) {
        add_link(context, &text, sudoku, links[i], i == 0);
        int cell = links[i].off.cell;
        if (i && cell != links[i - 1].on.cell)
            pm_cite(context,
                    house_with(sudoku, shared_kind(sudoku, links[i - 1].on.cell, cell), cell));
    }
    struct candidate first = links[0].off;
    struct candidate last = links[count - 1].on;
    if (first.cell == last.cell && first.digit == last.digit)
        pm_extend(context, &text, "; it is %d after all", last.digit);
    else
        pm_extend(context, &text, "; either %s is %d or %s is %d", cell_name(context, first.cell),
                  first.digit, cell_name(context, last.cell), last.digit);
    pm_say(context, "%s: %s", name_of(sudoku, marks, links, count), text);
}
