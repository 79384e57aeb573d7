/* Move puzzles as text: the moves, the plugin's facts, and the chart of a range of targets. */
#include "formats/write/text/text.h"

enum { GROUP = 10, CHART_ROW = 50 };

void print_state(const struct terminal *terminal, const struct played_move *turn)
{
    struct board board = board_of_state(turn);
    if (board.picture)
        print_board(terminal, &board);
}

void print_moves(const struct terminal *terminal, const struct play *play, bool with_states)
{
    struct text *out = terminal->out;
    const struct played_move *moves = play->moves.items;
    int width = 0;
    for (size_t index = 0; with_states && index < play->moves.count; index++)
        if (display_width(moves[index].text) > width)
            width = display_width(moves[index].text);
    if (play->moves.count || out->bytes[out->length - 1] != '\n')
        end_line(terminal);
    for (size_t index = 0; index < play->moves.count; index++) {
        if (index && moves[index].picture)
            end_line(terminal);
        append_repeated(out, " ", 2 + digits_in(play->moves.count) - digits_in(index + 1));
        append_count(out, index + 1);
        append(out, ". ");
        if (with_states && !moves[index].picture) {
            print_padded(terminal, INK_PLAIN, moves[index].text, width);
            append(out, "   →  ");
            print_inked(terminal, INK_CYAN, moves[index].state);
        } else {
            append_visible(out, moves[index].text);
        }
        end_line(terminal);
        print_state(terminal, &moves[index]);
    }
}

void print_facts(const struct terminal *terminal, const struct play *play)
{
    const struct fact *facts = play->facts.items;
    int width = 0;
    for (size_t index = 0; index < play->facts.count; index++)
        if (display_width(facts[index].key) > width)
            width = display_width(facts[index].key);
    if (play->facts.count)
        end_line(terminal);
    for (size_t index = 0; index < play->facts.count; index++) {
        append(terminal->out, "  ");
        print_padded(terminal, INK_FAINT, fact_label(terminal->out->arena, &facts[index]),
                     width + 2);
        append_visible(terminal->out, facts[index].text);
        end_line(terminal);
    }
}

static char moves_symbol(unsigned moves)
{
    return "0123456789+"[moves < 10 ? moves : 10];
}

static void print_target(const struct terminal *terminal, const struct survey *survey,
                         int64_t target)
{
    int64_t index = target - survey->first;
    if (index < 0 || index >= (int64_t)survey->count)
        append_char(terminal->out, ' ');
    else if (survey->moves[index] == UNREACHABLE)
        print_inked(terminal, INK_RED, "█");
    else
        append_char(terminal->out, moves_symbol(survey->moves[index]));
}

static void print_survey_key(const struct terminal *terminal, const struct survey *survey)
{
    end_line(terminal);
    print_wrapped(terminal, INK_FAINT,
                  "A target is its row's number plus its column's. A digit is the fewest moves "
                  "that make it (+ is ten or more); █ is none.",
                  0);
    const char *missing = missing_words(terminal->out->arena, survey);
    if (missing)
        print_wrapped(terminal, INK_PLAIN, missing, 0);
}

void print_survey(const struct terminal *terminal, const struct survey *survey)
{
    struct text *out = terminal->out;
    int64_t start = round_down(survey->first, CHART_ROW);
    int64_t last = survey->first + (int64_t)survey->count - 1;
    int margin = 2 + number_width(-start > last ? start : last);
    end_line(terminal);
    append_repeated(out, " ", margin + 2);
    for (int offset = 0; offset < CHART_ROW; offset += GROUP)
        print_padded(terminal, INK_FAINT, arena_format(out->arena, "+%d", offset), GROUP + 1);
    end_line(terminal);
    for (int64_t row = start; row <= last; row += CHART_ROW) {
        append_repeated(out, " ", margin - number_width(row));
        append_number(out, row);
        append_char(out, ' ');
        for (int offset = 0; offset < CHART_ROW; offset++) {
            if (offset % GROUP == 0)
                append_char(out, ' ');
            print_target(terminal, survey, row + offset);
        }
        end_line(terminal);
    }
    print_survey_key(terminal, survey);
}
