/* A board as a grid of text, or as a list of its variables if the plugin draws none. */
#include "formats/write/text/grid.h"

#include "formats/write/text/text.h"

enum { NARROWEST_CELL = 3, NARROWEST_CLUE_CELL = 4 };

static void widen(int *size, int needed)
{
    if (needed > *size)
        *size = needed;
}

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

static void measure_cell(struct grid *grid, const pm_cell *cell, const struct face *face)
{
    widen(&grid->width, face->width);
    widen(&grid->height, face->height);
    if (face->label) {
        widen(&grid->width, display_width(face->label));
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
    grid->ruled |= cell->kind != PM_VARIABLE || face->ink == INK_FAINT;
}

static void measure_labels(struct grid *grid)
{
    const struct picture *picture = grid->picture;
    for (int row = 0; picture->row_labels && row < picture->rows; row++)
        widen(&grid->margin, display_width(picture->row_labels[row]) + 2);
    for (int column = 0; picture->column_labels && column < picture->columns; column++)
        widen(&grid->width, display_width(picture->column_labels[column]) + !grid->ruled);
}

static void measure(struct grid *grid)
{
    struct arena *arena = grid->terminal->out->arena;
    const struct picture *picture = grid->picture;
    size_t count = (size_t)picture->rows * (size_t)picture->columns;
    const pm_cell **corners = find_cage_corners(arena, grid->board);
    int widest_face = 0;
    grid->faces = arena_raw(arena, count * sizeof *grid->faces);
    for (size_t index = 0; index < count; index++) {
        struct face *face = &grid->faces[index];
        *face = face_of_cell(arena, grid->board, &picture->cells[index]);
        if (picture->cells[index].text || picture->cells[index].cage)
            face->label = corner_label(arena, corners, &picture->cells[index]);
        measure_cell(grid, &picture->cells[index], face);
        widen(&widest_face, face->width);
    }
    grid->ruled |= grid->label_lines || grid->has_cages || grid->has_signs || !grid->has_regions;
    grid->plain = !grid->has_regions && !grid->has_cages && !grid->has_signs;
    grid->height += grid->label_lines;
    if (!grid->ruled)
        widen(&grid->width, widest_face + 1);
    if (grid->label_lines)
        widen(&grid->width, NARROWEST_CLUE_CELL);
    measure_labels(grid);
    find_lines(grid);
}

static void print_centred(const struct grid *grid, enum ink ink, const char *words)
{
    struct text *out = grid->terminal->out;
    int spare = grid->width - display_width(words);
    append_repeated(out, " ", spare / 2);
    print_inked(grid->terminal, ink, words);
    append_repeated(out, " ", spare - spare / 2);
}

/* The same for a face of one byte, as nearly all are. */
static void print_character(const struct grid *grid, const struct face *face)
{
    struct text *out = grid->terminal->out;
    append_repeated(out, " ", (grid->width - 1) / 2);
    begin_ink(grid->terminal, face->ink);
    append_char(out, face->lines[0][0]);
    end_ink(grid->terminal, face->ink);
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
    static const enum ink inks[EMPHASIS_WRONG + 1] = {[EMPHASIS_LIT] = INK_YELLOW,
                                                      [EMPHASIS_CONFLICT] = INK_YELLOW,
                                                      [EMPHASIS_SUSPECT] = INK_RED};
    enum ink ink = inks[clue_emphasis(grid->board, clue)];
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

static void print_cell(const struct grid *grid, const pm_cell *cell, int line)
{
    const struct face *face = &grid->faces[cell - grid->picture->cells];
    int face_line = line - grid->label_lines;
    if (cell->kind == PM_BLOCK && (cell->down || cell->across || face_line || !face->height))
        print_block(grid, cell, line);
    else if (face_line < 0 && face->label)
        print_padded(grid->terminal, INK_PLAIN, face->label, grid->width);
    else if (face_line == 0 && face->height == 1 && face->width == 1 && !face->lines[0][1])
        print_character(grid, face);
    else if (face_line >= 0 && face_line < face->height)
        print_centred(grid, face->ink, face->lines[face_line]);
    else if (!grid->ruled)
        print_centred(grid, INK_FAINT, "·");
    else
        append_repeated(grid->terminal->out, " ", grid->width);
}

static void print_row(const struct grid *grid, int row)
{
    const struct picture *picture = grid->picture;
    for (int line = 0; line < grid->height; line++) {
        bool main_line = line == grid->label_lines;
        if (main_line && picture->row_labels) {
            print_padded(grid->terminal, INK_FAINT, picture->row_labels[row], 1 - grid->margin);
            append_char(grid->terminal->out, ' ');
        } else {
            append_repeated(grid->terminal->out, " ", grid->margin);
        }
        for (int column = 0; column < picture->columns; column++) {
            print_upright(grid, row, column, main_line);
            print_cell(grid, cell_at(picture, row, column), line);
        }
        print_upright(grid, row, picture->columns, main_line);
        end_line(grid->terminal);
    }
}

static void print_column_labels(const struct grid *grid)
{
    append_repeated(grid->terminal->out, " ", grid->margin);
    for (int column = 0; column < grid->picture->columns; column++) {
        append_repeated(grid->terminal->out, " ", grid->column_lines[column] ? grid->gap : 0);
        print_centred(grid, INK_FAINT, grid->picture->column_labels[column]);
    }
    end_line(grid->terminal);
}

static void print_variables(const struct terminal *terminal, const struct board *board)
{
    struct arena *arena = terminal->out->arena;
    const struct model *model = board->model;
    int width = 0;
    for (size_t index = 0; index < model->variables.count; index++)
        widen(&width, display_width(model->variables.items[index].name));
    for (size_t index = 0; index < model->variables.count; index++) {
        const struct variable *variable = &model->variables.items[index];
        pm_set marks = board->marks[index] ? board->marks[index] : variable->declared;
        append(terminal->out, "  ");
        print_padded(terminal, INK_PLAIN, variable->name, width + 2);
        if (pm_is_single(board->marks[index])) {
            struct face face = face_of_variable(arena, board, (int)index);
            print_inked(terminal, face.ink, face.lines[0]);
        } else {
            print_inked(terminal, INK_FAINT, set_words(arena, marks, " "));
        }
        end_line(terminal);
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
                        .width = NARROWEST_CELL,
                        .height = 1,
                        .margin = 1,
                        .gap = 1};
    measure(&grid);
    if (grid.picture->column_labels)
        print_column_labels(&grid);
    for (int row = 0; row < grid.picture->rows; row++) {
        print_rule(&grid, row);
        print_row(&grid, row);
    }
    print_rule(&grid, grid.picture->rows);
}
