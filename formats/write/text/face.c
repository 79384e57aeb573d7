/* Fits values and pencil marks into the few characters of a cell. */
#include "formats/write/text/face.h"

#include "core/base/bitset.h"
#include "formats/write/wording.h"

enum { DIGITS_TO_A_LINE = 4, CHARACTERS_TO_A_LINE = 7 };

static void add_line(struct face *face, const char *line)
{
    int width = display_width(line);
    face->lines[face->height++] = line;
    if (width > face->width)
        face->width = width;
}

static struct face face_saying(const char *words, enum ink ink)
{
    struct face face = {.ink = ink};
    add_line(&face, words);
    return face;
}

/* Digits stand side by side. The lines are level, so that none looks like a placed digit. */
static struct face face_of_digits(struct arena *arena, pm_set marks)
{
    char digits[10];
    size_t count = 0;
    for (pm_set rest = marks; rest;)
        digits[count++] = (char)('0' + set_pop(&rest));
    if (count > (size_t)2 * DIGITS_TO_A_LINE)
        return face_saying(set_words(arena, marks, ","), INK_FAINT);
    size_t first = count <= DIGITS_TO_A_LINE ? count : (count + 1) / 2;
    struct face face = face_saying(arena_string(arena, digits, first), INK_FAINT);
    if (first < count)
        add_line(&face, arena_string(arena, digits + first, count - first));
    return face;
}

static struct face face_of_numbers(struct arena *arena, pm_set marks)
{
    const char *words = set_words(arena, marks, ",");
    size_t share = (strlen(words) + FACE_LINES - 1) / FACE_LINES;
    if (share < CHARACTERS_TO_A_LINE)
        share = CHARACTERS_TO_A_LINE;
    struct face face = {.ink = INK_FAINT};
    while (strlen(words) > share && face.height < FACE_LINES - 1) {
        size_t length = share;
        while (words[length - 1] != ',')
            length--;
        add_line(&face, arena_string(arena, words, length));
        words += length;
    }
    add_line(&face, words);
    return face;
}

static const char *value_words(struct arena *arena, int value)
{
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    return value < 10 ? digits[value] : arena_format(arena, "%d", value);
}

static enum ink ink_of_hand(const struct board *board, int variable)
{
    return hand_of(board, variable) == HAND_DEDUCED ? INK_CYAN : INK_BOLD;
}

/* Colour alone must not carry it, so what stands out is bracketed too. */
static struct face face_of_value(struct arena *arena, const struct board *board, int variable,
                                 const char *words)
{
    enum emphasis emphasis = variable_emphasis(board, variable);
    if (emphasis >= EMPHASIS_FOCUS)
        return face_saying(arena_format(arena, "[%s]", words),
                           emphasis == EMPHASIS_WRONG ? INK_RED : INK_YELLOW);
    return face_saying(words, ink_of_hand(board, variable));
}

struct face face_of_variable(struct arena *arena, const struct board *board, int variable)
{
    pm_set marks = board->marks[variable];
    enum emphasis emphasis = variable_emphasis(board, variable);
    if (emphasis == EMPHASIS_DIFFERS)
        return face_saying(
            arena_format(arena, "%d/%d", pm_min(marks), pm_min(board->other[variable])),
            INK_YELLOW);
    if (pm_is_single(marks) && !emphasis && pm_min(marks) < 10)
        return (struct face){.lines = {value_words(arena, pm_min(marks))},
                             .height = 1,
                             .width = 1,
                             .ink = ink_of_hand(board, variable)};
    if (pm_is_single(marks))
        return face_of_value(arena, board, variable, value_words(arena, pm_min(marks)));
    if (!marks)
        return emphasis ? face_saying("?", INK_YELLOW) : (struct face){0};
    bool digits = pm_max(board->model->variables.items[variable].declared) < 10;
    struct face face = digits ? face_of_digits(arena, marks) : face_of_numbers(arena, marks);
    if (emphasis >= EMPHASIS_FOCUS)
        face.ink = emphasis == EMPHASIS_WRONG ? INK_RED : INK_YELLOW;
    return face;
}

static const char *visible(struct arena *arena, const char *string)
{
    struct text safe = {.arena = arena};
    append_visible(&safe, string);
    return text_string(&safe);
}

static struct face face_of_choice(struct arena *arena, const struct board *board,
                                  const pm_cell *cell)
{
    pm_set choice = pm_only(cell->value);
    pm_set marks = board->marks[cell->variable];
    if (marks == choice)
        return face_of_value(arena, board, cell->variable, visible(arena, choice_words(cell)));
    if (board->other && board->other[cell->variable] == choice)
        return face_saying(arena_format(arena, "(%s)", visible(arena, choice_words(cell))),
                           INK_FAINT);
    return marks & choice ? face_saying("·", INK_PLAIN) : (struct face){0};
}

struct face face_of_cell(struct arena *arena, const struct board *board, const pm_cell *cell)
{
    if (cell->kind == PM_VARIABLE)
        return face_of_variable(arena, board, cell->variable);
    if (cell->kind == PM_CHOICE)
        return face_of_choice(arena, board, cell);
    return cell->text ? face_saying(visible(arena, cell->text), INK_BOLD) : (struct face){0};
}
