/* The lines of a text grid, in box-drawing characters. */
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

static enum weight weight_between(const struct grid *grid, const pm_cell *one, const pm_cell *other)
{
    if (!one && !other)
        return NO_LINE;
    if (!one || !other)
        return grid->has_regions ? HEAVY : LIGHT;
    bool caged_together = one->cage && one->cage == other->cage;
    if (one->region != other->region)
        return caged_together ? BROKEN : HEAVY;
    return grid->ruled && !caged_together ? LIGHT : NO_LINE;
}

static enum weight weight_above(const struct grid *grid, int row, int column)
{
    return weight_between(grid, cell_at(grid->picture, row - 1, column),
                          cell_at(grid->picture, row, column));
}

static enum weight weight_before(const struct grid *grid, int row, int column)
{
    return weight_between(grid, cell_at(grid->picture, row, column - 1),
                          cell_at(grid->picture, row, column));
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
    append(grid->terminal->out, junctions[upright][level]);
    append_repeated(grid->terminal->out, levels[right], grid->gap - 1);
}

static void print_level(const struct grid *grid, int row, int column)
{
    struct text *out = grid->terminal->out;
    const char *level = levels[weight_above(grid, row, column)];
    const pm_cell *above = cell_at(grid->picture, row - 1, column);
    const char *sign = above && above->sign_below ? above->sign_below : "";
    int spare = grid->width - display_width(sign);
    append_repeated(out, level, spare / 2);
    append_visible(out, sign);
    append_repeated(out, level, spare - spare / 2);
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
    const pm_cell *before = cell_at(grid->picture, row, column - 1);
    if (on_sign_line && before && before->sign_right) {
        print_padded(grid->terminal, INK_BOLD, before->sign_right, grid->gap);
        return;
    }
    append(grid->terminal->out, uprights[weight_before(grid, row, column)]);
    append_repeated(grid->terminal->out, " ", grid->gap - 1);
}
