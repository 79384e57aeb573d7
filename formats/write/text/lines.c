/* The lines of a text grid, in box-drawing characters: its rules, and the edges and links that
 * follow variables. */
#include "formats/write/text/grid.h"

/* A broken line is a region's border where it runs through a cage. */
enum weight { NO_LINE, LIGHT, HEAVY, BROKEN };

static const char *const levels[] = {" ", "─", "━", "╌"};
static const char *const uprights[] = {" ", "│", "┃", "╎"};

/* By the weights above and below, and then by those to the left and right. */
static const char *const junctions[9][9] = {
    {" ", "╶", "╺", "╴", "─", "╼", "╸", "╾", "━"}, {"╷", "┌", "┍", "┐", "┬", "┮", "┑", "┭", "┯"},
    {"╻", "┎", "┏", "┒", "┰", "┲", "┓", "┱", "┳"}, {"╵", "└", "┕", "┘", "┴", "┶", "┙", "┵", "┷"},
    {"│", "├", "┝", "┤", "┼", "┾", "┥", "┽", "┿"}, {"╽", "┟", "┢", "┧", "╁", "╆", "┪", "╅", "╈"},
    {"╹", "┖", "┗", "┚", "┸", "┺", "┛", "┹", "┻"}, {"╿", "┞", "┡", "┦", "╀", "╄", "┩", "╃", "╇"},
    {"┃", "┠", "┣", "┨", "╂", "╊", "┫", "╉", "╋"},
};

/* The line at a side of a cell, if it is known to be there. */
static bool is_drawn(const struct grid *grid, const struct line *lines, int row, int column,
                     pm_side side)
{
    const struct line *line = line_at(grid->picture, lines, row, column, side);
    return line && truth_of(grid->board, line->variable, line->value) == HOLDS;
}

/* `side` is the top or the left. */
static enum weight weight_at(const struct grid *grid, int row, int column, pm_side side)
{
    const struct picture *picture = grid->picture;
    if (picture->edges)
        return is_drawn(grid, picture->edges, row, column, side) ? HEAVY : NO_LINE;
    const pm_cell *one = cell_at(picture, row - (side == PM_TOP), column - (side == PM_LEFT));
    const pm_cell *other = cell_at(picture, row, column);
    if (!one && !other)
        return NO_LINE;
    if (!one || !other)
        return grid->has_regions && !picture->links ? HEAVY : LIGHT;
    bool caged_together = one->cage && one->cage == other->cage;
    if (picture->links) /* only they are heavy */
        return one->region != other->region ? LIGHT : NO_LINE;
    if (one->region != other->region)
        return caged_together ? BROKEN : HEAVY;
    return grid->ruled && !caged_together ? LIGHT : NO_LINE;
}

static enum weight weight_above(const struct grid *grid, int row, int column)
{
    return weight_at(grid, row, column, PM_TOP);
}

static enum weight weight_before(const struct grid *grid, int row, int column)
{
    return weight_at(grid, row, column, PM_LEFT);
}

struct sign {
    const char *words; /* NULL for none */
    enum ink ink;
};

/* There is no room for brackets, so a line that stands out is double, and a cross is a capital. */
static struct sign line_sign(const struct grid *grid, const struct line *line, bool upright)
{
    static const char *const strokes[2][2] = {{"━", "┃"}, {"═", "║"}};
    if (!line)
        return (struct sign){0};
    enum emphasis emphasis = variable_emphasis(grid->board, line->variable);
    enum truth truth = truth_of(grid->board, line->variable, line->value);
    bool stands_out = emphasis >= EMPHASIS_FOCUS;
    if (truth == HOLDS)
        return (struct sign){strokes[stands_out][upright], emphasis_ink(emphasis, INK_CYAN)};
    if (truth == FAILS && (stands_out || !grid->board->finished))
        return (struct sign){stands_out ? "X" : "×", emphasis_ink(emphasis, INK_FAINT)};
    return (struct sign){truth == UNDECIDED && emphasis ? "?" : NULL,
                         emphasis_ink(emphasis, INK_PLAIN)};
}

/* What stands in the middle of the top or the left of a cell. */
static struct sign sign_at(const struct grid *grid, int row, int column, pm_side side)
{
    const struct picture *picture = grid->picture;
    bool upright = side == PM_LEFT;
    struct sign sign =
        line_sign(grid, line_at(picture, picture->edges, row, column, side), upright);
    if (!sign.words)
        sign = line_sign(grid, line_at(picture, picture->links, row, column, side), !upright);
    const pm_cell *cell = cell_at(picture, row - !upright, column - upright);
    if (sign.words || !cell)
        return sign;
    return (struct sign){upright ? cell->sign_right : cell->sign_below, INK_BOLD};
}

void find_lines(struct grid *grid)
{
    const struct picture *picture = grid->picture;
    grid->column_lines = NEW(grid->terminal->out->arena, bool, (size_t)picture->columns + 1);
    for (int column = 0; column <= picture->columns; column++) {
        grid->column_lines[column] = grid->ruled;
        for (int row = 0; row < picture->rows && !grid->column_lines[column]; row++)
            grid->column_lines[column] = weight_before(grid, row, column) != NO_LINE;
    }
}

static bool has_rule(const struct grid *grid, int row)
{
    for (int column = 0; column < grid->picture->columns; column++)
        if (grid->ruled || weight_above(grid, row, column))
            return true;
    return false;
}

static int joining(enum weight one, enum weight other)
{
    return 3 * (int)(one == BROKEN ? LIGHT : one) + (int)(other == BROKEN ? LIGHT : other);
}

static void print_junction(const struct grid *grid, int row, int column)
{
    enum weight right = weight_above(grid, row, column);
    int upright = joining(weight_before(grid, row - 1, column), weight_before(grid, row, column));
    int level = joining(weight_above(grid, row, column - 1), right);
    bool is_dot = grid->picture->edges && !upright && !level;
    enum ink ink = grid->picture->edges && !is_dot ? INK_CYAN : INK_PLAIN;
    begin_ink(grid->terminal, ink);
    append(grid->terminal->out, is_dot ? "·" : junctions[upright][level]);
    append_repeated(grid->terminal->out, levels[right], grid->gap - 1);
    end_ink(grid->terminal, ink);
}

static void print_level(const struct grid *grid, int row, int column)
{
    const char *level = levels[weight_above(grid, row, column)];
    struct sign sign = grid->has_signs ? sign_at(grid, row, column, PM_TOP) : (struct sign){0};
    if (sign.words && is_drawn(grid, grid->picture->edges, row, column, PM_TOP))
        level = sign.words;
    if (sign.words)
        print_centred(grid, sign.ink, sign.words, level, level);
    else
        append_repeated(grid->terminal->out, level, grid->width);
}

void print_rule(struct grid *grid, int row)
{
    struct text *out = grid->terminal->out;
    if (grid->plain && row > 1 && row < grid->picture->rows) {
        char *room = room_for(out, grid->rule_length);
        memcpy(room, out->bytes + grid->rule_start, grid->rule_length);
        out->length += grid->rule_length;
        return;
    }
    if (!has_rule(grid, row))
        return;
    grid->rule_start = out->length;
    append_repeated(out, " ", grid->margin);
    for (int column = 0; column <= grid->picture->columns; column++) {
        if (grid->column_lines[column])
            print_junction(grid, row, column);
        if (column < grid->picture->columns)
            print_level(grid, row, column);
    }
    end_line(grid->terminal);
    grid->rule_length = out->length - grid->rule_start;
}

void print_any_upright(const struct grid *grid, int row, int column, bool on_sign_line)
{
    if (!grid->column_lines[column])
        return;
    struct sign sign = grid->has_signs ? sign_at(grid, row, column, PM_LEFT) : (struct sign){0};
    if (on_sign_line && sign.words) {
        print_padded(grid->terminal, sign.ink, sign.words, grid->gap);
        return;
    }
    append(grid->terminal->out, uprights[weight_before(grid, row, column)]);
    append_repeated(grid->terminal->out, " ", grid->gap - 1);
}

void print_linked_cell(const struct grid *grid, int row, int column,
                       const struct contents *contents)
{
    enum weight arms[SIDES];
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
        arms[side] = is_drawn(grid, grid->picture->links, row, column, side) ? HEAVY : NO_LINE;
    int upright = joining(arms[PM_TOP], arms[PM_BOTTOM]);
    int level = joining(arms[PM_LEFT], arms[PM_RIGHT]);
    struct sign middle = {contents->lines[0], contents->ink};
    if (!contents->height)
        middle = upright || level ? (struct sign){junctions[upright][level], INK_CYAN}
                                  : (struct sign){"·", INK_FAINT};
    int spare = grid->width - display_width(middle.words);
    for (int at = 0; at < spare / 2; at++)
        print_inked(grid->terminal, INK_CYAN, levels[arms[PM_LEFT]]);
    print_inked(grid->terminal, middle.ink, middle.words);
    for (int at = spare / 2; at < spare; at++)
        print_inked(grid->terminal, INK_CYAN, levels[arms[PM_RIGHT]]);
}
