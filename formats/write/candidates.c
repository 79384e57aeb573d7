/* A variable's values in words, short enough for a cell. */
#include "formats/write/candidates.h"

#include <limits.h>

#include "core/base/bitset.h"
#include "formats/write/append.h"
#include "formats/write/escape.h"

enum truth truth_of(const struct board *board, int variable, int value)
{
    if (is_placed(board, variable))
        return placed_value(board, variable) == value ? HOLDS : FAILS;
    return is_blank(board, variable) || is_marked(board, variable, value) ? UNDECIDED : FAILS;
}

struct span value_span(const struct board *board, int variable)
{
    pm_set declared = pm_window(&board->model->variables.items[variable].declared, 0);
    return (struct span){pm_min(declared), pm_max(declared), number_width(pm_max(declared)), false};
}

const char *value_label(struct arena *arena, const struct board *board, int variable, int value)
{
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    (void)board;
    (void)variable;
    return value < 10 ? digits[value] : arena_format(arena, "%d", value);
}

struct candidates list_candidates(struct arena *arena, const struct board *board, int variable)
{
    struct candidates list = {0};
    pm_set rest = is_blank(board, variable)
                      ? pm_window(&board->model->variables.items[variable].declared, 0)
                      : board->marks[variable];
    rest |= board->struck ? board->struck[variable] : 0;
    while (rest) {
        int low = pm_pop(&rest);
        int high = low;
        bool struck = is_struck(board, variable, low);
        while (rest & pm_only(high + 1) && is_struck(board, variable, high + 1) == struck)
            high = pm_pop(&rest);
        if (high - low > 1)
            *PUSH(arena, list) =
                (struct candidate){arena_format(arena, "%d-%d", low, high), struck, 0};
        for (int value = low; high - low <= 1 && value <= high; value++)
            *PUSH(arena, list) =
                (struct candidate){value_label(arena, board, variable, value), struck, 0};
    }
    return list;
}

int wrap_candidates(const struct candidates *candidates, int width)
{
    int lines = 0;
    int used = width;
    for (size_t index = 0; index < candidates->count; index++) {
        int needed = display_width(candidates->items[index].words);
        if (needed > width)
            return INT_MAX;
        used += 1 + needed;
        if (used > width) {
            used = needed;
            lines++;
        }
        candidates->items[index].line = lines - 1;
    }
    return lines;
}
