/* A board as a grid of text, or as a list of its variables if the plugin draws none. */
#include "formats/write/text/grid.h"

#include "formats/write/text/text.h"

enum { NARROWEST_CELL = 3, NARROWEST_COMPACT_CELL = 2, NARROWEST_CLUE_CELL = 4 };

static int clue_width(const pm_constraint *clue)
{
    return clue ? number_width(clue->number) : 0;
}

static void measure_signs(struct grid *grid, const pm_cell *cell)
{
    if (cell->sign_right)
        widen(&grid->gap, display_width(cell->sign_right));
    if (cell->sign_below)
        widen(&grid->width, display_width(cell->sign_below));
    grid->has_signs |= cell->sign_right || cell->sign_below;
}

static void measure_cell(struct grid *grid, const pm_cell *cell, const struct contents *contents)
{
    bool is_pixel = cell->kind == PM_SHADING && !cell->text;
    grid->compact &= is_pixel;
    widen(&grid->width, contents->width);
    widen(&grid->height, contents->height);
    if (contents->label) {
        widen(&grid->width, display_width(contents->label));
        grid->label_lines = 1;
    }
    if (cell->kind == PM_BLOCK && (cell->down || cell->across)) {
        widen(&grid->height, 2);
        widen(&grid->width, NARROWEST_CLUE_CELL);
        widen(&grid->width, 2 * clue_width(cell->down));
        widen(&grid->width, 2 * clue_width(cell->across));
    }
    measure_signs(grid, cell);
    grid->has_regions |= cell->region != grid->picture->cells[0].region;
    grid->has_cages |= cell->cage != NULL;
    /* Without lines, only single values can be told from their neighbours. */
    grid->ruled |= (cell->kind != PM_VARIABLE && !is_pixel) || contents->ink == INK_FAINT;
}

static void measure(struct grid *grid)
{
    struct arena *arena = grid->terminal->out->arena;
    const struct picture *picture = grid->picture;
    size_t count = (size_t)picture->rows * (size_t)picture->columns;
    const pm_cell **corners = find_cage_corners(arena, grid->board);
    int widest = 0;
    grid->contents = arena_raw(arena, count * sizeof *grid->contents);
    for (size_t index = 0; index < count; index++) {
        struct contents *contents = &grid->contents[index];
        const pm_cell *cell = &picture->cells[index];
        *contents = cell_contents(arena, grid->board, cell);
        const char *label = cell->text || cell->cage ? corner_label(arena, corners, cell) : NULL;
        if (label)
            contents->label = clue_words(arena, grid->board, cell->clue, label);
        measure_cell(grid, cell, contents);
        widen(&widest, contents->width);
    }
    grid->has_signs |= picture->edges || picture->links;
    grid->ruled |= grid->label_lines || grid->has_cages || grid->has_signs ||
                   (!grid->has_regions && !grid->compact);
    grid->compact &= !grid->ruled;
    grid->plain = grid->ruled && !grid->has_regions && !grid->has_cages && !grid->has_signs;
    grid->height += grid->label_lines;
    if (!grid->compact)
        widen(&grid->width, grid->ruled || widest < NARROWEST_CELL ? NARROWEST_CELL : widest + 1);
    if (grid->label_lines)
        widen(&grid->width, NARROWEST_CLUE_CELL);
    measure_margins(grid);
    find_lines(grid);
}

void print_centred(const struct grid *grid, enum ink ink, const char *words, const char *before,
                   const char *after)
{
    struct text *out = grid->terminal->out;
    int spare = grid->width - display_width(words);
    begin_ink(grid->terminal, ink);
    append_repeated(out, before, spare / 2);
    append_visible(out, words);
    append_repeated(out, after, spare - spare / 2);
    end_ink(grid->terminal, ink);
}

/* The same for contents of one byte, as nearly all are. */
static void print_character(const struct grid *grid, const struct contents *contents)
{
    struct text *out = grid->terminal->out;
    append_repeated(out, " ", (grid->width - 1) / 2);
    begin_ink(grid->terminal, contents->ink);
    append_char(out, contents->lines[0][0]);
    end_ink(grid->terminal, contents->ink);
    append_repeated(out, " ", grid->width / 2);
}

static inline void print_shade(const struct grid *grid, const char *before, int width,
                               const char *after)
{
    struct text *out = grid->terminal->out;
    begin_ink(grid->terminal, INK_FAINT);
    append(out, before);
    append_repeated(out, "░", width);
    append(out, after);
    end_ink(grid->terminal, INK_FAINT);
}

static void print_clue(const struct grid *grid, const pm_constraint *clue)
{
    if (!clue)
        return;
    enum ink ink = emphasis_ink(clue_emphasis(grid->board, clue), INK_PLAIN);
    begin_ink(grid->terminal, ink);
    append_number(grid->terminal->out, clue->number);
    end_ink(grid->terminal, ink);
}

/*  ░╲15   The across clue stands above the diagonal,
 *  17╲░   and the down clue below it. */
static void print_block(const struct grid *grid, const pm_cell *cell, int line)
{
    int left = grid->width / 2;
    int right = grid->width - left;
    if (line > 1 || (!cell->down && !cell->across)) {
        print_shade(grid, "", grid->width, "");
    } else if (line == 0) {
        print_shade(grid, "", left - 1, "╲");
        print_shade(grid, "", right - clue_width(cell->across), "");
        print_clue(grid, cell->across);
    } else {
        print_shade(grid, "", left - clue_width(cell->down), "");
        print_clue(grid, cell->down);
        print_shade(grid, "╲", right - 1, "");
    }
}

static void print_cell(const struct grid *grid, int row, int column, int line)
{
    const pm_cell *cell = cell_at(grid->picture, row, column);
    const struct contents *contents = &grid->contents[cell - grid->picture->cells];
    const char *fill = contents->filled ? "█" : " ";
    int own_line = line - grid->label_lines;
    if (cell->kind == PM_BLOCK && (cell->down || cell->across || own_line || !contents->height))
        print_block(grid, cell, line);
    else if (own_line < 0 && contents->label)
        print_padded(grid->terminal,
                     emphasis_ink(clue_emphasis(grid->board, cell->clue), INK_PLAIN),
                     contents->label, grid->width);
    else if (own_line == 0 && grid->picture->links)
        print_linked_cell(grid, row, column, contents);
    else if (own_line == 0 && contents->height == 1 && contents->width == 1 &&
             !contents->lines[0][1])
        print_character(grid, contents);
    else if (own_line >= 0 && own_line < contents->height)
        print_centred(grid, contents->ink, contents->lines[own_line], fill, fill);
    else if (!grid->ruled)
        print_centred(grid, INK_FAINT, "·", " ", " ");
    else
        append_repeated(grid->terminal->out, fill, grid->width);
}

static void print_row(const struct grid *grid, int row)
{
    const struct picture *picture = grid->picture;
    for (int line = 0; line < grid->height; line++) {
        bool main_line = line == grid->label_lines;
        if (main_line)
            print_row_start(grid, row);
        else
            append_repeated(grid->terminal->out, " ", grid->margin);
        for (int column = 0; column < picture->columns; column++) {
            print_upright(grid, row, column, main_line);
            print_cell(grid, row, column, line);
        }
        print_upright(grid, row, picture->columns, main_line);
        if (main_line)
            print_row_end(grid, row);
        end_line(grid->terminal);
    }
}

static void print_candidates(const struct terminal *terminal, const struct board *board,
                             int variable, int indent)
{
    struct arena *arena = terminal->out->arena;
    struct candidates list = list_candidates(arena, board, variable);
    struct text words = {.arena = arena};
    for (size_t index = 0; index < list.count; index++) {
        if (list.items[index].struck)
            continue;
        append(&words, words.length ? " " : "");
        append(&words, list.items[index].words);
    }
    print_wrapped(terminal, INK_FAINT, text_string(&words), indent);
}

static void print_variables(const struct terminal *terminal, const struct board *board)
{
    struct arena *arena = terminal->out->arena;
    const struct model *model = board->model;
    int width = 0;
    for (size_t index = 0; index < model->variables.count; index++)
        if (!is_helper(model, (int)index))
            widen(&width, display_width(model->variables.items[index].name));
    for (size_t index = 0; index < model->variables.count; index++) {
        if (is_helper(model, (int)index))
            continue;
        append(terminal->out, "  ");
        print_padded(terminal, INK_PLAIN, model->variables.items[index].name, width + 2);
        if (is_placed(board, (int)index)) {
            struct contents contents = variable_contents(arena, board, (int)index);
            print_inked(terminal, contents.ink, contents.lines[0]);
            end_line(terminal);
        } else {
            print_candidates(terminal, board, (int)index, width + 4);
        }
    }
}

void print_board(const struct terminal *terminal, const struct board *board)
{
    end_line(terminal);
    if (!board->picture) {
        print_variables(terminal, board);
        return;
    }
    struct grid grid = {.terminal = terminal,
                        .board = board,
                        .picture = board->picture,
                        .width = NARROWEST_COMPACT_CELL,
                        .height = 1,
                        .label_width = 1,
                        .compact = true,
                        .gap = 1};
    measure(&grid);
    print_column_labels(&grid);
    print_column_clues(&grid, PM_TOP);
    for (int row = 0; row < grid.picture->rows; row++) {
        print_rule(&grid, row);
        print_row(&grid, row);
    }
    print_rule(&grid, grid.picture->rows);
    print_column_clues(&grid, PM_BOTTOM);
}
