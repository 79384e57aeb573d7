/* What shows only whether a variable has one particular value: a choice, shading, or a line.
 * Its group carries that value as `data-choice`, and is `on` or `off` once that is decided. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"

/* What to draw. A lesson needs both signs, for its script to choose between. */
struct signs {
    bool present, absent;
};

static struct signs open_choice(const struct canvas *canvas, const char *kind, struct line choice,
                                enum emphasis emphasis, int x, int y)
{
    static const char *const states[] = {[UNDECIDED] = "", [HOLDS] = " on", [FAILS] = " off"};
    const struct board *board = canvas->board;
    enum truth truth = truth_of(board, choice.variable, choice.value);
    open_variable(canvas, arena_format(canvas->out->arena, " %s%s", kind, states[truth]),
                  choice.variable, emphasis, x, y);
    markup(canvas->out, " data-choice='%d'>", choice.value);
    bool crossed = truth == FAILS && (!board->finished || emphasis >= EMPHASIS_FOCUS);
    return (struct signs){truth == HOLDS || board->start, crossed || board->start};
}

static struct line choice_in(const pm_cell *cell)
{
    return (struct line){true, cell->variable, cell->value};
}

static void close_cell(struct text *out, enum emphasis emphasis)
{
    if (emphasis >= EMPHASIS_EMPTIED)
        markup(out, "<path class='strike' d='M10 50l40-40'/>");
    markup(out, "</g>\n");
}

/* A variable may have a whole row of choices. What is said of its value goes where that is. */
static enum emphasis choice_emphasis(const struct board *board, const pm_cell *cell, bool is_other)
{
    int variable = cell->variable;
    bool elsewhere = is_placed(board, variable) && placed_value(board, variable) != cell->value;
    return elsewhere && !is_other ? EMPHASIS_NONE : variable_emphasis(board, variable);
}

void draw_choice(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    int variable = cell->variable;
    bool is_other = differs(board, variable) && other_value(board, variable) == cell->value;
    enum emphasis emphasis = choice_emphasis(board, cell, is_other);
    struct signs signs = open_choice(canvas, "choice", choice_in(cell), emphasis, x, y);
    draw_square_area(out);
    if (signs.present)
        markup(out, "<text class='value present' x='30' y='42'>%s</text>", choice_words(cell));
    else if (is_other)
        markup(out, "<text class='other' x='30' y='37'>%s</text>", choice_words(cell));
    bool struck = is_struck(board, variable, cell->value);
    bool possible = !is_placed(board, variable) && is_marked(board, variable, cell->value);
    const char *state = struck ? " struck" : " gone";
    if (possible || struck || board->start)
        markup(out, "<text class='mark%s' x='30' y='38' font-size='24'>•</text>",
               possible ? "" : state);
    if (struck)
        markup(out, "<path class='strike' d='M21 39l18-18'/>");
    close_cell(out, emphasis);
}

void draw_shading(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    struct text *out = canvas->out;
    enum emphasis emphasis = variable_emphasis(canvas->board, cell->variable);
    struct signs signs = open_choice(canvas, "shading", choice_in(cell), emphasis, x, y);
    if (signs.present)
        markup(out, "<rect class='present shade' width='%d' height='%d'/>", CELL, CELL);
    draw_square_area(out);
    if (signs.absent)
        markup(out, cell->text ? "<circle class='absent' cx='30' cy='30' r='22'/>"
                               : "<path class='absent' d='M20 20l20 20m0-20l-20 20'/>");
    int font = cell->text ? font_to_fit(display_width(cell->text), 30) : 0;
    if (cell->text)
        markup(out, "<text class='words' x='30' y='%d' font-size='%d'>%s</text>",
               MIDDLE + font * 3 / 8, font, cell->text);
    close_cell(out, emphasis);
}

/* It runs the length of a cell from x, y. The areas of lines that meet do not overlap. */
static void draw_line(const struct canvas *canvas, const struct line *line, bool upright, int x,
                      int y)
{
    if (!line)
        return;
    struct text *out = canvas->out;
    enum emphasis emphasis = variable_emphasis(canvas->board, line->variable);
    struct signs signs = open_choice(canvas, "line", *line, emphasis, x, y);
    const char *turn = upright ? " transform=\"rotate(90)\"" : "";
    text_add_format(out, "<g%s>", turn);
    markup(out, "<path class='area' d='M5 0l12-12h26l12 12l-12 12h-26z'/>");
    if (signs.present)
        markup(out, "<path class='present stroke' d='M0 0h%d'/>", CELL);
    if (signs.absent)
        markup(out, "<path class='absent' d='M25-5l10 10m0-10l-10 10'/>");
    if (emphasis >= EMPHASIS_EMPTIED)
        markup(out, "<path class='strike' d='M16 14l28-28'/>");
    markup(out, "</g></g>\n");
}

void draw_lines(const struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    for (int row = 0; (picture->edges || picture->links) && row <= picture->rows; row++) {
        for (int column = 0; column <= picture->columns; column++) {
            int x = column * CELL;
            int y = row * CELL;
            draw_line(canvas, line_at(picture, picture->edges, row, column, PM_TOP), false, x, y);
            draw_line(canvas, line_at(picture, picture->edges, row, column, PM_LEFT), true, x, y);
            draw_line(canvas, line_at(picture, picture->links, row, column, PM_TOP), true,
                      x + MIDDLE, y - MIDDLE);
            draw_line(canvas, line_at(picture, picture->links, row, column, PM_LEFT), false,
                      x - MIDDLE, y + MIDDLE);
        }
    }
}
