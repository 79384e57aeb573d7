/* A variable's values in words, short enough for a cell. */
#include "formats/write/candidates.h"

#include <limits.h>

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
    const struct variable *declaration = &board->model->variables.items[variable];
    const char *const *names = declaration->value_names;
    struct span span = {declaration->declared.min, declaration->declared.max, 1, names != NULL};
    if (!names)
        span.widest = number_width(span.low) > number_width(span.high) ? number_width(span.low)
                                                                       : number_width(span.high);
    for (int value = span.low; names && value <= span.high; value++)
        if (display_width(names[value]) > span.widest)
            span.widest = display_width(names[value]);
    return span;
}

const char *value_label(struct arena *arena, const struct board *board, int variable, int value)
{
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const struct variable *declaration = &board->model->variables.items[variable];
    bool is_digit = value >= 0 && value < 10 && !declaration->value_names;
    return is_digit ? digits[value] : value_words(arena, declaration, value);
}

static void add_run(struct arena *arena, struct candidates *list, const struct variable *variable,
                    struct range run, bool struck)
{
    if (run.high > run.low + 1 && !variable->value_names) {
        const char *words =
            arena_format(arena, "%d%s%d", run.low, run.low < 0 ? ".." : "-", run.high);
        *PUSH(arena, *list) = (struct candidate){.words = words, .struck = struck};
        return;
    }
    for (int value = run.low; value <= run.high; value++)
        *PUSH(arena, *list) =
            (struct candidate){.words = value_words(arena, variable, value), .struck = struck};
}

struct candidates list_candidates(struct arena *arena, const struct board *board, int variable)
{
    const struct model *model = board->model;
    const struct variable *declaration = &model->variables.items[variable];
    pm_domain left = is_blank(board, variable) ? declaration->declared
                                               : domain_in(model, board->marks, variable);
    pm_domain before =
        board->before && board->before[variable] ? domain_in(model, board->before, variable) : left;
    struct candidates list = {0};
    if (variable_emphasis(board, variable) == EMPHASIS_EMPTIED) {
        *PUSH(arena, list) = (struct candidate){.words = "(none)"};
        return list;
    }
    struct range kept = BEFORE_FIRST_RUN;
    struct range struck = BEFORE_FIRST_RUN;
    bool more_kept = domain_next_run(&left, NULL, &kept);
    bool more_struck = domain_next_run(&before, &left, &struck);
    while (more_kept || more_struck) {
        bool strikes = more_struck && (!more_kept || struck.low < kept.low);
        add_run(arena, &list, declaration, strikes ? struck : kept, strikes);
        if (strikes)
            more_struck = domain_next_run(&before, &left, &struck);
        else
            more_kept = domain_next_run(&left, NULL, &kept);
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
