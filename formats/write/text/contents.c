/* Fits values, pencil marks and shading into the few characters of a cell. */
#include "formats/write/text/contents.h"

enum { DIGITS_TO_A_LINE = 4, SHORTEST_LINE = 6, LONGEST_LINE = 9 };

static void add_line(struct contents *contents, const char *line)
{
    int width = display_width(line);
    contents->lines[contents->height++] = line;
    if (width > contents->width)
        contents->width = width;
}

static struct contents saying(const char *words, enum ink ink)
{
    struct contents contents = {.ink = ink};
    add_line(&contents, words);
    return contents;
}

static const char *visible(struct arena *arena, const char *string)
{
    struct text safe = {.arena = arena};
    append_visible(&safe, string);
    return text_string(&safe);
}

enum ink emphasis_ink(enum emphasis emphasis, enum ink usual)
{
    if (emphasis >= EMPHASIS_SUSPECT)
        return INK_RED;
    return emphasis ? INK_YELLOW : usual;
}

const char *clue_words(struct arena *arena, const struct board *board, const pm_constraint *clue,
                       const char *words)
{
    return clue_emphasis(board, clue) == EMPHASIS_SUSPECT ? arena_format(arena, "[%s]", words)
                                                          : words;
}

/* "1,3-6,9" on the shortest lines that will hold it. Too many to be of use leave the cell blank. */
static struct contents listed_marks(struct arena *arena, const struct board *board, int variable)
{
    struct board unstruck = *board;
    unstruck.before = NULL;
    struct candidates list = list_candidates(arena, &unstruck, variable);
    struct contents contents = {.ink = INK_FAINT};
    for (int width = SHORTEST_LINE; wrap_candidates(&list, width) > MOST_LINES; width++)
        if (width == LONGEST_LINE)
            return contents;
    struct text line = {.arena = arena};
    for (size_t index = 0; index < list.count; index++) {
        bool last = index + 1 == list.count;
        append_visible(&line, list.items[index].words);
        append(&line, last ? "" : ",");
        if (last || list.items[index + 1].line > contents.height) {
            add_line(&contents, text_string(&line));
            line = (struct text){.arena = arena};
        }
    }
    return contents;
}

/* Digits stand side by side. The lines are level, so that none looks like a placed digit. */
static struct contents pencil_marks(struct arena *arena, const struct board *board, int variable)
{
    struct span span = value_span(board, variable);
    if (span.named || span.widest > 1)
        return listed_marks(arena, board, variable);
    char digits[10];
    size_t count = 0;
    for (int value = span.low; value <= span.high; value++)
        if (is_marked(board, variable, value))
            digits[count++] = (char)('0' + value);
    if (count > (size_t)2 * DIGITS_TO_A_LINE)
        return listed_marks(arena, board, variable);
    size_t first = count <= DIGITS_TO_A_LINE ? count : (count + 1) / 2;
    struct contents contents = saying(arena_string(arena, digits, first), INK_FAINT);
    if (first < count)
        add_line(&contents, arena_string(arena, digits + first, count - first));
    return contents;
}

/* Colour alone must not carry it, so what stands out is bracketed too. */
static struct contents decided(struct arena *arena, const struct board *board, int variable,
                               const char *words)
{
    enum emphasis emphasis = variable_emphasis(board, variable);
    if (emphasis >= EMPHASIS_FOCUS)
        return saying(arena_format(arena, "[%s]", words), emphasis_ink(emphasis, INK_PLAIN));
    enum ink ink = origin_of(board, variable) == ORIGIN_DEDUCED ? INK_CYAN : INK_BOLD;
    if (words[0] && !words[1]) /* as nearly all are */
        return (struct contents){.lines = {words}, .height = 1, .width = 1, .ink = ink};
    return saying(words, ink);
}

static const char *safe_value(struct arena *arena, const struct board *board, int variable,
                              int value)
{
    const char *words = value_label(arena, board, variable, value);
    return words[0] >= '0' && words[0] <= '9' && !words[1] ? words : visible(arena, words);
}

struct contents variable_contents(struct arena *arena, const struct board *board, int variable)
{
    enum emphasis emphasis = variable_emphasis(board, variable);
    if (is_placed(board, variable)) {
        const char *words = safe_value(arena, board, variable, placed_value(board, variable));
        if (!differs(board, variable))
            return decided(arena, board, variable, words);
        const char *other = safe_value(arena, board, variable, other_value(board, variable));
        return saying(arena_format(arena, "%s/%s", words, other), INK_YELLOW);
    }
    struct contents contents =
        is_blank(board, variable) ? (struct contents){0} : pencil_marks(arena, board, variable);
    if (emphasis && !contents.height)
        return saying(emphasis == EMPHASIS_EMPTIED ? "[]" : "?", emphasis_ink(emphasis, INK_PLAIN));
    if (emphasis >= EMPHASIS_FOCUS)
        contents.ink = emphasis_ink(emphasis, INK_PLAIN);
    return contents;
}

static struct contents choice_contents(struct arena *arena, const struct board *board,
                                       const pm_cell *cell)
{
    int variable = cell->variable;
    if (truth_of(board, variable, cell->value) == HOLDS)
        return decided(arena, board, variable, visible(arena, choice_words(cell)));
    if (differs(board, variable) && other_value(board, variable) == cell->value)
        return saying(arena_format(arena, "(%s)", visible(arena, choice_words(cell))), INK_FAINT);
    return is_marked(board, variable, cell->value) ? saying("·", INK_PLAIN) : (struct contents){0};
}

/* A cell that stays white gets a cross, or a ring if it has a number, as a player would give it. */
static struct contents shading_contents(struct arena *arena, const struct board *board,
                                        const pm_cell *cell)
{
    enum emphasis emphasis = variable_emphasis(board, cell->variable);
    enum truth truth = truth_of(board, cell->variable, cell->value);
    const char *text = cell->text ? visible(arena, cell->text) : "";
    bool stands_out = emphasis >= EMPHASIS_FOCUS;
    if (truth == UNDECIDED && emphasis)
        return saying(arena_format(arena, "%s?", text), emphasis_ink(emphasis, INK_PLAIN));
    if (truth == UNDECIDED)
        return *text ? saying(text, INK_BOLD) : (struct contents){0};
    if (truth == FAILS && board->finished && !stands_out)
        return saying(text, INK_BOLD);
    if (truth == FAILS)
        return decided(arena, board, cell->variable,
                       *text ? arena_format(arena, "(%s)", text) : "×");
    struct contents contents =
        decided(arena, board, cell->variable, *text ? arena_format(arena, "█%s█", text) : "█");
    contents.filled = !stands_out;
    return contents;
}

struct contents cell_contents(struct arena *arena, const struct board *board, const pm_cell *cell)
{
    static const char *const circles[] = {[PM_WHITE_CIRCLE] = "○", [PM_BLACK_CIRCLE] = "●"};
    if (cell->kind == PM_VARIABLE)
        return variable_contents(arena, board, cell->variable);
    if (cell->kind == PM_CHOICE)
        return choice_contents(arena, board, cell);
    if (cell->kind == PM_SHADING)
        return shading_contents(arena, board, cell);
    const char *words = cell->text ? visible(arena, cell->text) : circles[cell->circle];
    if (!words)
        return (struct contents){0};
    return saying(clue_words(arena, board, cell->clue, words),
                  emphasis_ink(clue_emphasis(board, cell->clue), INK_BOLD));
}
