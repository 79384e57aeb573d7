/* The cell of a variable: its value or its pencil marks, and whatever makes it stand out. */
#include "core/base/bitset.h"
#include "formats/write/picture/canvas.h"

enum { MIDDLE = CELL / 2, BASELINE = MIDDLE + 12, LARGEST_MARK = 18 };

const char *hand_class(enum hand hand)
{
    static const char *const classes[] = {
        [HAND_DEDUCED] = "deduced", [HAND_GIVEN] = "given", [HAND_ENTRY] = "entry"};
    return classes[hand];
}

const char *emphasis_class(enum emphasis emphasis)
{
    static const char *const classes[] = {
        [EMPHASIS_NONE] = "",           [EMPHASIS_LIT] = " lit",
        [EMPHASIS_FOCUS] = " focus",    [EMPHASIS_CONFLICT] = " conflict",
        [EMPHASIS_WRONG] = " wrong",    [EMPHASIS_DIFFERS] = " differs",
        [EMPHASIS_SUSPECT] = " suspect"};
    return classes[emphasis];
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

static struct keypad keypad_for(pm_set declared, bool below_corner)
{
    struct keypad pad = {.first = pm_min(declared), .columns = 1};
    int keys = pm_max(declared) - pad.first + 1;
    while (pad.columns * pad.columns < keys)
        pad.columns++;
    int rows = (keys + pad.columns - 1) / pad.columns;
    int room_across = below_corner ? 45 : 52;
    int room_down = below_corner ? 36 : 52;
    pad.across = room_across / pad.columns;
    pad.down = room_down / rows;
    pad.left = (CELL - pad.across * pad.columns) / 2;
    pad.top = below_corner ? 18 : (CELL - pad.down * rows) / 2;
    int font_across = pm_max(declared) < 10 ? pad.across * 3 / 2 : pad.across * 5 / 6;
    int font_down = below_corner ? pad.down + 1 : pad.down - 1;
    pad.font = smaller(smaller(font_across, font_down), LARGEST_MARK);
    return pad;
}

/* Marks in `drawn` but not in `shown` are there for a lesson's script. */
static void draw_marks(struct canvas *canvas, int variable, pm_set drawn, pm_set shown)
{
    const struct board *board = canvas->board;
    pm_set struck = board->struck ? board->struck[variable] : 0;
    struct keypad pad =
        keypad_for(board->model->variables.items[variable].declared, canvas->has_corners);
    canvas->has_marks = true;
    markup(canvas->out, "<g class='marks' font-size='%d'>", pad.font);
    for (drawn |= struck; drawn;) {
        int value = set_pop(&drawn);
        int x = pad.left + (value - pad.first) % pad.columns * pad.across + pad.across / 2;
        int y = pad.top + (value - pad.first) / pad.columns * pad.down + pad.down / 2;
        const char *state = struck & pm_only(value) ? " struck" : " gone";
        markup(canvas->out, "<text class='mark%s' x='%d' y='%d'>%d</text>",
               shown & pm_only(value) ? "" : state, x, y + pad.font * 3 / 8, value);
        int reach = pad.font * 3 / 8;
        if (struck & pm_only(value))
            markup(canvas->out, "<path class='strike' d='M%d %dl%d %d'/>", x - reach, y + reach,
                   2 * reach, -2 * reach);
    }
    markup(canvas->out, "</g>");
}

static void draw_both_values(const struct canvas *canvas, int value, int other)
{
    markup(canvas->out,
           "<text class='value' x='%d' y='%d'>%d</text><text class='other' x='46' y='52'>%d</text>",
           canvas->has_corners ? 26 : 22, canvas->has_corners ? 42 : 35, value, other);
}

static void draw_contents(struct canvas *canvas, const pm_cell *cell)
{
    const struct board *board = canvas->board;
    int variable = cell->variable;
    pm_set marks = board->marks[variable];
    bool placed = pm_is_single(marks);
    int baseline = BASELINE + 2 * canvas->has_corners;
    if (placed && board->other && board->other[variable] != marks)
        draw_both_values(canvas, pm_min(marks), pm_min(board->other[variable]));
    else if (placed)
        markup(canvas->out, "<text class='value' x='%d' y='%d'>%d</text>", MIDDLE, baseline,
               pm_min(marks));
    else if (canvas->start)
        markup(canvas->out, "<text class='value' x='%d' y='%d'/>", MIDDLE, baseline);
    pm_set shown = placed ? 0 : marks;
    pm_set drawn = shown | (canvas->start ? canvas->start[variable] : 0);
    if (drawn)
        draw_marks(canvas, variable, drawn, shown);
    if (cell->text)
        markup(canvas->out, "<text class='corner' x='6' y='17'>%s</text>", cell->text);
}

static void draw_choice(const struct canvas *canvas, const pm_cell *cell)
{
    const struct board *board = canvas->board;
    pm_set choice = pm_only(cell->value);
    pm_set marks = board->marks[cell->variable];
    bool struck = board->struck && board->struck[cell->variable] & choice;
    bool possible = marks != choice && marks & choice;
    if (marks == choice || canvas->start)
        markup(canvas->out, "<text class='value%s' x='%d' y='%d'>%s</text>",
               marks == choice ? "" : " gone", MIDDLE, BASELINE, choice_words(cell));
    else if (board->other && board->other[cell->variable] == choice)
        markup(canvas->out, "<text class='other' x='%d' y='%d'>%s</text>", MIDDLE, MIDDLE + 7,
               choice_words(cell));
    const char *state = struck ? " struck" : " gone";
    if (possible || struck || canvas->start)
        markup(canvas->out, "<text class='mark%s' x='%d' y='%d' font-size='24'>•</text>",
               possible ? "" : state, MIDDLE, MIDDLE + 8);
    if (struck)
        markup(canvas->out, "<path class='strike' d='M21 39l18-18'/>");
}

/* A variable may have a whole row of choices. What is said of its value goes where that is. */
static enum emphasis cell_emphasis(const struct board *board, const pm_cell *cell)
{
    enum emphasis emphasis = variable_emphasis(board, cell->variable);
    pm_set values = board->marks[cell->variable];
    if (cell->kind != PM_CHOICE || !pm_is_single(values))
        return emphasis;
    values |= board->other ? board->other[cell->variable] : 0;
    return values & pm_only(cell->value) ? emphasis : EMPHASIS_NONE;
}

void draw_variable_cell(struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    int variable = cell->variable;
    enum emphasis emphasis = cell_emphasis(board, cell);
    markup(out, "<g class='cell %s%s' data-name='%s' transform='translate(%d %d)'",
           hand_class(hand_of(board, variable)), emphasis_class(emphasis),
           board->model->variables.items[variable].name, x, y);
    if (cell->kind == PM_CHOICE)
        markup(out, " data-choice='%d'", cell->value);
    markup(out, ">");
    if (emphasis || canvas->start)
        markup(out, "<rect class='face' x='3' y='3' width='54' height='54' rx='4'/>");
    if (cell->kind == PM_CHOICE)
        draw_choice(canvas, cell);
    else
        draw_contents(canvas, cell);
    if (emphasis == EMPHASIS_WRONG)
        markup(out, "<path class='strike' d='M10 50l40-40'/>");
    markup(out, "</g>\n");
}
