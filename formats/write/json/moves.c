/* The JSON keys of move puzzles. */
#include <stdio.h>

#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/wording.h"

static void add_game(struct text *out, const struct play *play)
{
    for (size_t at = 0; at < play->echo_count; at++) {
        const struct echo *echo = &play->echoes[at];
        json_open(out, echo->key, '[');
        for (size_t index = 0; index < echo->count; index++) {
            json_item(out);
            append_number(out, echo->numbers[index]);
        }
        append_char(out, ']');
    }
    if (play->range) {
        json_open(out, "target", '"');
        append_count(out, play->target);
        append(out, "..");
        append_count(out, play->target + play->range - 1);
        append_char(out, '"');
    } else if (play->aimed) {
        json_count(out, "target", play->target);
    }
}

static void add_position(struct text *out, const struct play *play)
{
    json_string(out, "position", play->shown->state);
    json_open(out, "legal_moves", '[');
    for (size_t index = 0; index < play->legal_moves.count; index++)
        json_string_item(out, play->legal_moves.items[index]);
    append_char(out, ']');
}

static void add_facts(struct text *out, const struct play *play)
{
    for (size_t index = 0; index < play->facts.count; index++) {
        const struct fact *fact = &play->facts.items[index];
        json_key(out, fact->key);
        (fact->is_number ? append : append_quoted)(out, fact->text);
    }
}

static void add_moves(struct text *out, const struct play *play)
{
    json_open(out, "solution", '[');
    for (size_t index = 0; index < play->moves.count; index++)
        json_string_item(out, play->moves.items[index].text);
    append_char(out, ']');
}

static void add_steps(struct text *out, const struct play *play)
{
    json_open(out, "steps", '[');
    for (size_t index = 0; index < play->moves.count; index++) {
        json_open_item(out);
        json_string(out, "text", play->moves.items[index].text);
        json_string(out, "state", play->moves.items[index].state);
        append_char(out, '}');
    }
    append_char(out, ']');
}

/* A census writes millions of these, so the usual ones go straight into the text. */
static void add_fewest(struct text *out, const struct survey *survey)
{
    static const char items[][8] = {"0, ", "1, ", "2, ", "3, ", "4, ", "5, ", "6, ", "7, "};
    enum { LISTED = sizeof items / sizeof *items };
    json_open(out, "fewest", '[');
    char *start = room_for(out, survey->count * sizeof *items), *at = start;
    for (const uint8_t *moves = survey->moves, *end = moves + survey->count; moves < end; moves++) {
        if (*moves < LISTED)
            at = (char *)memcpy(at, items[*moves], sizeof *items) + strlen("0, ");
        else if (*moves == UNREACHABLE)
            at = stpcpy(at, "null, ");
        else
            at += snprintf(at, sizeof *items, "%d, ", *moves);
    }
    out->length += (size_t)(at - start) - strlen(", ");
    append_char(out, ']');
}

static void add_survey(struct text *out, const struct survey *survey)
{
    json_count(out, "reachable", count_reachable(survey));
    json_open(out, "missing", '[');
    for (size_t index = 0; index < survey->count; index++) {
        if (survey->moves[index] == UNREACHABLE) {
            json_item(out);
            append_number(out, survey->first + (int64_t)index);
        }
    }
    append_char(out, ']');
    add_fewest(out, survey);
}

static void add_rows(struct text *out, const struct result *result)
{
    json_open(out, "rows", '[');
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        json_open_item(out);
        json_string(out, "strategy", row->name);
        json_bool(out, "memo", row->memo);
        json_bool(out, "estimate", row->estimate);
        json_count_or_null(out, "states", row->work, !row->gave_up);
        json_count_or_null(out, "kept", row->kept, !row->gave_up);
        json_count_or_null(out, "moves", (uint64_t)row->moves, row->moves >= 0);
        append_char(out, '}');
    }
    append_char(out, ']');
}

static void add_grade(struct text *out, const struct result *result)
{
    json_open(out, "grade", '{');
    json_count(out, "moves", result->play.fewest);
    json_string(out, "level", level_name(result->grade.level));
    json_key(out, "score");
    append(out, decimal(out->arena, result->play.score, 3));
    append_char(out, '}');
}

void json_moves_solution(struct text *out, const struct result *result)
{
    add_moves(out, &result->play);
    add_facts(out, &result->play);
}

void json_moves_keys(struct text *out, const struct result *result)
{
    const struct play *play = &result->play;
    add_game(out, play);
    if (play->found && reveals_solution(result))
        add_moves(out, play);
    if (result->mode != MODE_ALL)
        add_facts(out, play);
    if (play->found && (result->mode == MODE_EXPLAIN || result->mode == MODE_HINT))
        add_steps(out, play);
    if (result->deduced.nudge)
        json_nudge(out, NULL, result->deduced.nudge);
    if (play->has_position)
        add_position(out, play);
    if (play->survey)
        add_survey(out, play->survey);
    if (result->mode == MODE_COMPARE)
        add_rows(out, result);
    if (result->grade.level)
        add_grade(out, result);
}
