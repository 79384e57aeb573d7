/* The cell of a variable: its value or its pencil marks, and whatever makes it stand out. */
#include "formats/write/picture/canvas.h"

enum { VALUE_FONT = 35, LARGEST_MARK = 18, MOST_KEYS = 16 };

const char *origin_class(enum origin origin)
{
    static const char *const classes[] = {
        [ORIGIN_DEDUCED] = "deduced", [ORIGIN_GIVEN] = "given", [ORIGIN_ENTRY] = "entry"};
    return classes[origin];
}

const char *emphasis_class(enum emphasis emphasis)
{
    static const char *const classes[] = {[EMPHASIS_NONE] = "",
                                          [EMPHASIS_LIT] = " lit",
                                          [EMPHASIS_PATTERN] = " lit pattern",
                                          [EMPHASIS_FOCUS] = " focus",
                                          [EMPHASIS_CONFLICT] = " conflict",
                                          [EMPHASIS_EMPTIED] = " wrong",
                                          [EMPHASIS_WRONG] = " wrong",
                                          [EMPHASIS_DIFFERS] = " differs",
                                          [EMPHASIS_SUSPECT] = " suspect",
                                          [EMPHASIS_DOUBTED] = " doubted"};
    return classes[emphasis];
}

void open_variable(const struct canvas *canvas, const char *class, int variable,
                   enum emphasis emphasis, int x, int y)
{
    const struct board *board = canvas->board;
    markup(canvas->out,
           "<g class='cell%s %s%s' data-name='%s' data-variable='%d' transform='translate(%d %d)'",
           class, origin_class(origin_of(board, variable)), emphasis_class(emphasis),
           board->model->variables.items[variable].name, variable, x, y);
}

void draw_square_area(struct text *out)
{
    markup(out, "<rect class='area' x='3' y='3' width='54' height='54' rx='4'/>");
}

/* Each value has a place of its own, as on a telephone's keypad, so the eye can find it. */
struct keypad {
    int first, columns;
    int left, top, across, down; /* the first key's corner, and each key's size */
    int font;
};

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static struct keypad keypad_for(struct span span, bool below_corner)
{
    struct keypad pad = {.first = span.low, .columns = 1};
    int keys = span.high - pad.first + 1;
    while (pad.columns * pad.columns < keys)
        pad.columns++;
    int rows = (keys + pad.columns - 1) / pad.columns;
    int room_across = below_corner ? 45 : 52;
    int room_down = below_corner ? 36 : 52;
    pad.across = room_across / pad.columns;
    pad.down = room_down / rows;
    pad.left = (CELL - pad.across * pad.columns) / 2;
    pad.top = below_corner ? 18 : (CELL - pad.down * rows) / 2;
    int font_across = span.widest == 1 ? pad.across * 3 / 2 : pad.across * 5 / 6;
    int font_down = below_corner ? pad.down + 1 : pad.down - 1;
    pad.font = smaller(smaller(font_across, font_down), LARGEST_MARK);
    return pad;
}

static bool fits_keypad(struct span span)
{
    return !span.named && span.widest <= 2 && span.high < span.low + MOST_KEYS;
}

/* A lesson has a mark for every value at its start, though some are `gone` for now. */
static void draw_keypad(struct canvas *canvas, int variable, struct span span)
{
    const struct board *board = canvas->board;
    struct keypad pad = keypad_for(span, canvas->has_corners);
    int reach = pad.font * 3 / 8;
    canvas->has_marks = true;
    markup(canvas->out, "<g class='marks' font-size='%d'>", pad.font);
    for (int value = span.low; value <= span.high; value++) {
        bool shown = !is_placed(board, variable) && is_marked(board, variable, value);
        bool struck = is_struck(board, variable, value);
        if (!shown && !struck && !marks_hold(board, board->start, variable, value))
            continue;
        int x = pad.left + (value - pad.first) % pad.columns * pad.across + pad.across / 2;
        int y = pad.top + (value - pad.first) / pad.columns * pad.down + pad.down / 2;
        const char *state = struck ? " struck" : " gone";
        markup(canvas->out, "<text class='mark%s' x='%d' y='%d'>%d</text>", shown ? "" : state, x,
               y + reach, value);
        if (struck)
            markup(canvas->out, "<path class='strike' d='M%d %dl%d %d'/>", x - reach, y + reach,
                   2 * reach, -2 * reach);
    }
    markup(canvas->out, "</g>");
}

/* What is struck out gives way first, if there is no room for everything. */
static struct candidates fit_candidates(struct arena *arena, struct board board, int variable,
                                        struct room room)
{
    struct candidates list = list_candidates(arena, &board, variable);
    if (wrap_candidates(&list, room.characters) <= room.lines)
        return list;
    if (!board.before)
        return (struct candidates){0};
    board.before = NULL;
    return fit_candidates(arena, board, variable, room);
}

void draw_candidate_list(struct canvas *canvas, int variable, struct room room)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    bool placed = is_placed(board, variable);
    if (placed && !board->start)
        return;
    canvas->has_marks = true;
    markup(out, "<g class='list' font-size='%d' transform='translate(%d %d)'", room.font, room.x,
           room.y + room.font * 3 / 8);
    if (board->start)
        markup(out, " data-characters='%d' data-lines='%d' data-overflow='%s'", room.characters,
               room.lines, room.overflow);
    markup(out, ">");
    struct candidates list = {0};
    if (!placed)
        list = fit_candidates(out->arena, *board, variable, room);
    if (!placed && !list.count && *room.overflow)
        *PUSH(out->arena, list) = (struct candidate){.words = room.overflow};
    for (size_t index = 0; index < list.count; index++) {
        const struct candidate *item = &list.items[index];
        if (index == 0 || item[-1].line != item->line)
            markup(out, "<text y='%d'>",
                   (2 * item->line - list.items[list.count - 1].line) * (room.font + 2) / 2);
        markup(out, "<tspan class='mark%s'>%s</tspan>", item->struck ? " struck" : "", item->words);
        append(out, index + 1 == list.count || item[1].line != item->line ? "</text>" : " ");
    }
    markup(out, "</g>");
}

static void draw_marks(struct canvas *canvas, int variable, struct span span)
{
    bool low = canvas->has_corners;
    if (fits_keypad(span))
        draw_keypad(canvas, variable, span);
    else
        draw_candidate_list(canvas, variable,
                            (struct room){MIDDLE, MIDDLE + 8 * low, 14, 7, 3 - low, ""});
}

static void draw_both_values(const struct canvas *canvas, int variable, struct span span)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    const char *first = value_label(out->arena, board, variable, placed_value(board, variable));
    const char *other = value_label(out->arena, board, variable, other_value(board, variable));
    bool low = canvas->has_corners;
    int font = font_to_fit(span.widest, low ? 20 : 24);
    if (span.widest == 1)
        markup(out,
               "<text class='value' x='%d' y='%d'>%s</text><text class='other' x='46' "
               "y='52'>%s</text>",
               low ? 26 : 22, low ? 42 : 35, first, other);
    else
        markup(out,
               "<text class='value' x='30' y='%d' font-size='%d'>%s</text>"
               "<text class='other' x='30' y='53' style='font-size:%dpx'>%s</text>",
               low ? 36 : 29, font, first, font * 4 / 5, other);
}

static void draw_value(const struct canvas *canvas, int variable, struct span span)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    int font = font_to_fit(span.widest, VALUE_FONT);
    markup(out, "<text class='value' x='%d' y='%d'", MIDDLE,
           MIDDLE + font * 7 / 20 + 2 * canvas->has_corners);
    if (font != VALUE_FONT)
        markup(out, " font-size='%d'", font);
    markup(out, ">%s</text>",
           is_placed(board, variable)
               ? value_label(out->arena, board, variable, placed_value(board, variable))
               : "");
}

void draw_variable_cell(struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    const struct board *board = canvas->board;
    int variable = cell->variable;
    enum emphasis emphasis = variable_emphasis(board, variable);
    struct span span = value_span(board, variable);
    bool placed = is_placed(board, variable);
    open_variable(canvas, "", variable, emphasis, x, y);
    markup(canvas->out, ">");
    draw_square_area(canvas->out);
    if (differs(board, variable))
        draw_both_values(canvas, variable, span);
    else if (placed || board->start)
        draw_value(canvas, variable, span);
    if (board->start || (!placed && !is_blank(board, variable)))
        draw_marks(canvas, variable, span);
    if (emphasis >= EMPHASIS_EMPTIED)
        markup(canvas->out, "<path class='strike' d='M10 50l40-40'/>");
    markup(canvas->out, "</g>\n");
}
