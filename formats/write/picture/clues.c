/* Clues: the halves of a split cell, what is printed in a cell, cages, and signs on an edge. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"

enum { CAGE_INSET = 4 };

void open_clue(const struct canvas *canvas, const pm_constraint *clue)
{
    if (clue)
        markup(canvas->out, "<g class='clue%s' data-clue='%d'>",
               emphasis_class(clue_emphasis(canvas->board, clue)),
               ((const struct constraint *)clue)->index);
    else
        markup(canvas->out, "<g class='printed'>");
}

/* The number's middle is at x, y. */
static void draw_number(const struct canvas *canvas, const pm_constraint *clue, int x, int y)
{
    int width = number_width(clue->number);
    if (clue_emphasis(canvas->board, clue) >= EMPHASIS_DOUBTED)
        markup(canvas->out, "<circle class='tag' cx='%d' cy='%d' r='17'/>", x, y);
    markup(canvas->out, "<text x='%d' y='%d'", x, y + 8);
    if (width > 2)
        markup(canvas->out, " textLength='28' lengthAdjust='spacingAndGlyphs'");
    markup(canvas->out, ">%lld</text></g>", (long long)clue->number);
}

void draw_split_clue(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    if (cell->across) {
        open_clue(canvas, cell->across);
        markup(canvas->out, "<path class='half' d='M%d %dh%dv%dz'/>", x, y, CELL, CELL);
        draw_number(canvas, cell->across, x + 43, y + 17);
    }
    if (cell->down) {
        open_clue(canvas, cell->down);
        markup(canvas->out, "<path class='half' d='M%d %dv%dh%dz'/>", x, y, CELL, CELL);
        draw_number(canvas, cell->down, x + 17, y + 43);
    }
    markup(canvas->out, "\n");
}

static void draw_corner(struct text *out, const char *class, const char *words, int x, int y)
{
    markup(out, "<rect class='%s' x='%d' y='%d' width='%d' height='16' rx='3'/>", class, x + 3,
           y + 3, 8 * display_width(words) + 4);
    markup(out, "<text class='corner' x='%d' y='%d'>%s</text>", x + 5, y + 16, words);
}

static void draw_words(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    int font = font_to_fit(display_width(cell->text), cell->circle ? 22 : 30);
    bool on_dark = cell->kind == PM_BLOCK || cell->circle == PM_BLACK_CIRCLE;
    const char *class = cell->circle == PM_WHITE_CIRCLE ? "on-white" : "words";
    markup(canvas->out, "<text class='%s' x='%d' y='%d' font-size='%d'>%s</text>",
           on_dark ? "block-words" : class, x + MIDDLE, y + MIDDLE + font * 3 / 8, font,
           cell->text);
}

void draw_printed_clue(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    struct text *out = canvas->out;
    bool has_text = cell->text && cell->kind <= PM_VARIABLE && !cell->down && !cell->across;
    if (!has_text && !cell->circle)
        return;
    open_clue(canvas, cell->clue);
    if (cell->clue && cell->kind != PM_VARIABLE)
        markup(out, "<circle class='tag clear' cx='%d' cy='%d' r='%d'/>", x + MIDDLE, y + MIDDLE,
               cell->circle ? 26 : 19);
    if (cell->circle)
        markup(out, "<circle class='%s' cx='%d' cy='%d' r='19'/>",
               cell->circle == PM_BLACK_CIRCLE ? "black" : "white", x + MIDDLE, y + MIDDLE);
    if (has_text && cell->kind == PM_VARIABLE)
        draw_corner(out, "tag clear", cell->text, x, y);
    else if (has_text)
        draw_words(canvas, cell, x, y);
    markup(out, "</g>\n");
}

static bool in_cage(const struct picture *picture, int row, int column, const pm_constraint *cage)
{
    const pm_cell *cell = cell_at(picture, row, column);
    return cell && cell->cage == cage;
}

struct direction {
    int down, right;
};

/* How far from a cell's middle the line along its side `out` runs in the direction `along`. It
 * stops short at an outer corner, and goes past the cell's edge to meet an inner one. */
static int reach(const struct picture *picture, int row, int column, struct direction out,
                 struct direction along)
{
    const pm_constraint *cage = cell_at(picture, row, column)->cage;
    if (!in_cage(picture, row + along.down, column + along.right, cage))
        return CELL / 2 - CAGE_INSET;
    bool turns =
        in_cage(picture, row + along.down + out.down, column + along.right + out.right, cage);
    return CELL / 2 + (turns ? CAGE_INSET : 0);
}

static void trace_sides(const struct canvas *canvas, int row, int column)
{
    static const struct direction sides[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    const struct picture *picture = canvas->picture;
    const pm_constraint *cage = cell_at(picture, row, column)->cage;
    for (int side = 0; side < 4; side++) {
        struct direction out = sides[side];
        if (in_cage(picture, row + out.down, column + out.right, cage))
            continue;
        struct direction along = sides[(side + 1) % 4];
        int ahead = reach(picture, row, column, out, along);
        int behind = reach(picture, row, column, out, sides[(side + 3) % 4]);
        int x = column * CELL + CELL / 2 + out.right * (CELL / 2 - CAGE_INSET);
        int y = row * CELL + CELL / 2 + out.down * (CELL / 2 - CAGE_INSET);
        markup(canvas->out, "M%d %dl%d %d", x - along.right * behind, y - along.down * behind,
               along.right * (ahead + behind), along.down * (ahead + behind));
    }
}

/* `next` links each cell of the cage to the one after it, and the last to 0. */
static void draw_cage(const struct canvas *canvas, int first, const int *next)
{
    int columns = canvas->picture->columns;
    const pm_cell *corner = &canvas->picture->cells[first];
    open_clue(canvas, corner->cage);
    markup(canvas->out, "<path class='cage' d='");
    int index = first;
    do
        trace_sides(canvas, index / columns, index % columns);
    while ((index = next[index]));
    markup(canvas->out, "'/>");
    if (corner->cage->number && !corner->text)
        draw_corner(canvas->out, "tag",
                    arena_format(canvas->out->arena, "%lld", (long long)corner->cage->number),
                    first % columns * CELL, first / columns * CELL);
    markup(canvas->out, "</g>\n");
}

void draw_cages(const struct canvas *canvas)
{
    struct arena *arena = canvas->out->arena;
    const pm_cell *cells = canvas->picture->cells;
    int count = canvas->picture->rows * canvas->picture->columns;
    int *next = NEW(arena, int, (size_t)count);
    int *first = NEW(arena, int, canvas->board->model->constraints.count);
    for (int index = count; index-- > 0;) {
        const struct constraint *cage = (const struct constraint *)cells[index].cage;
        if (cage) {
            next[index] = first[cage->index];
            first[cage->index] = index;
        }
    }
    for (int index = 0; index < count; index++) {
        const struct constraint *cage = (const struct constraint *)cells[index].cage;
        if (cage && first[cage->index] == index)
            draw_cage(canvas, index, next);
    }
}

static void draw_sign(struct text *out, const char *sign, int x, int y)
{
    int half = 4 + 6 * display_width(sign);
    markup(out, "<rect class='paper' x='%d' y='%d' width='%d' height='20' rx='10'/>", x - half,
           y - 10, 2 * half);
    markup(out, "<text class='words' x='%d' y='%d' font-size='20'>%s</text>\n", x, y + 7, sign);
}

void draw_signs(const struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    if (cell->sign_right)
        draw_sign(canvas->out, cell->sign_right, x + CELL, y + CELL / 2);
    if (cell->sign_below)
        draw_sign(canvas->out, cell->sign_below, x + CELL / 2, y + CELL);
}
