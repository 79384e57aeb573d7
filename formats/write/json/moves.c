/* The JSON keys of move puzzles. */
#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/wording.h"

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
}

static void add_rows(struct text *out, const struct result *result)
{
    json_open(out, "rows", '[');
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        json_open_item(out);
        json_string(out, "strategy", row->name);
        json_bool(out, "memo", row->memo);
        json_count_or_null(out, "states", row->work, !row->gave_up);
        append_char(out, '}');
    }
    append_char(out, ']');
}

static void add_grade(struct text *out, const struct result *result)
{
    json_open(out, "grade", '{');
    json_count(out, "moves", result->play.fewest);
    json_string(out, "level", level_name(result->grade.level));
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
    if (play->found && reveals_solution(result))
        add_moves(out, play);
    if (result->mode != MODE_ALL)
        add_facts(out, play);
    if (play->found && (result->mode == MODE_EXPLAIN || result->mode == MODE_HINT))
        add_steps(out, play);
    if (result->deduced.nudge)
        json_nudge(out, result->deduced.nudge);
    if (play->survey)
        add_survey(out, play->survey);
    if (result->mode == MODE_COMPARE)
        add_rows(out, result);
    if (result->grade.level)
        add_grade(out, result);
}
