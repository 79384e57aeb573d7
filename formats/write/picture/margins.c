/* What stands round a grid: the clues in its margins, and outside them the labels. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"

enum { EDGE = 3, LINE_EDGE = 14, LABEL_HEIGHT = 27, LABEL_CHARACTER = 11, LABEL_GAP = 11 };
enum { FONT = 30, CHARACTER = 17, SPACE = 14, LINE_HEIGHT = 34, CLUE_GAP = 6 };

static bool is_beside(pm_side side)
{
    return side == PM_LEFT || side == PM_RIGHT;
}

/* From one of a line's clues to the next. */
static int pitch_of(struct margin_size size, pm_side side)
{
    return is_beside(side) ? CHARACTER * size.widest + SPACE : LINE_HEIGHT;
}

static int clue_depth(const struct picture *picture, pm_side side)
{
    struct margin_size size = measure_margin(picture, side);
    return (picture->edges ? LINE_EDGE - EDGE : 0) +
           (size.words ? CLUE_GAP + size.words * pitch_of(size, side) : 0);
}

int margin_depth(const struct picture *picture, pm_side side)
{
    int depth = EDGE + clue_depth(picture, side);
    if (side == PM_TOP && picture->column_labels)
        return depth + LABEL_HEIGHT;
    if (side == PM_LEFT && picture->row_labels)
        return depth + LABEL_GAP +
               LABEL_CHARACTER * display_width(picture->row_labels[picture->rows - 1]);
    return depth;
}

/* How far right or down the first of a line's clues begins, if together they take `length`. */
static int start_of(const struct picture *picture, pm_side side, int length)
{
    int gap = CLUE_GAP + (picture->edges ? LINE_EDGE - EDGE : 0);
    if (side == PM_TOP || side == PM_LEFT)
        return -gap - length;
    return gap + CELL * (is_beside(side) ? picture->columns : picture->rows);
}

static void draw_clues(const struct canvas *canvas, pm_side side)
{
    const struct picture *picture = canvas->picture;
    struct margin_size size = measure_margin(picture, side);
    int pitch = pitch_of(size, side);
    bool beside = is_beside(side);
    int font = beside || !size.words ? FONT : font_to_fit(size.widest, FONT);
    for (int index = 0; size.words && index < side_length(picture, side); index++) {
        const struct margin *margin = &picture->margins[side][index];
        int length = (int)margin->words.count * pitch;
        if (!length)
            continue;
        int start = start_of(picture, side, length);
        int across = index * CELL + 4;
        open_clue(canvas, margin->clue);
        markup(canvas->out, "<rect class='tag clear' x='%d' y='%d' width='%d' height='%d' rx='8'/>",
               beside ? start : across, beside ? across : start, beside ? length : CELL - 8,
               beside ? CELL - 8 : length);
        for (int at = 0; at < (int)margin->words.count; at++) {
            int along = start + at * pitch + pitch / 2;
            int middle = index * CELL + MIDDLE;
            markup(canvas->out, "<text x='%d' y='%d' font-size='%d'>%s</text>",
                   beside ? along : middle, (beside ? middle : along) + font * 3 / 8, font,
                   margin->words.items[at]);
        }
        markup(canvas->out, "</g>\n");
    }
}

/* A close-up keeps the groups `above` and `beside` in sight. */
void draw_margins(const struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    struct text *out = canvas->out;
    draw_clues(canvas, PM_RIGHT);
    draw_clues(canvas, PM_BOTTOM);
    markup(out, "<g class='above'>");
    draw_clues(canvas, PM_TOP);
    markup(out, "<g class='labels'>");
    int y = -LABEL_GAP - clue_depth(picture, PM_TOP);
    for (int column = 0; picture->column_labels && column < picture->columns; column++)
        markup(out, "<text x='%d' y='%d'>%s</text>", column * CELL + MIDDLE, y,
               picture->column_labels[column]);
    markup(out, "</g></g>\n<g class='beside'>");
    draw_clues(canvas, PM_LEFT);
    markup(out, "<g class='labels of-rows'>");
    int x = -LABEL_GAP - clue_depth(picture, PM_LEFT);
    for (int row = 0; picture->row_labels && row < picture->rows; row++)
        markup(out, "<text x='%d' y='%d'>%s</text>", x, row * CELL + MIDDLE + 6,
               picture->row_labels[row]);
    markup(out, "</g></g>\n");
}
