/* The JSON keys of constraint puzzles. */
#include "core/base/bitset.h"
#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/wording.h"

static const char *const outcomes[] = {[OUTCOME_RULED_OUT] = "ruled-out",
                                       [OUTCOME_FORCED] = "forced",
                                       [OUTCOME_POSSIBLE] = "possible"};

static const char *name_of(const struct model *model, int variable)
{
    return model->variables.items[variable].name;
}

static void add_set(struct text *out, const char *key, pm_set set)
{
    json_open(out, key, '[');
    while (set) {
        json_item(out);
        append_number(out, set_pop(&set));
    }
    append_char(out, ']');
}

static void add_values(struct text *out, const char *key, const struct model *model,
                       const pm_set *solution)
{
    json_open(out, key, '{');
    for (size_t index = 0; index < model->variables.count; index++)
        json_count(out, model->variables.items[index].name, (uint64_t)pm_min(solution[index]));
    append_char(out, '}');
}

static void add_candidates(struct text *out, const struct model *model, const pm_set *marks)
{
    json_open(out, "candidates", '{');
    for (size_t index = 0; index < model->variables.count; index++)
        add_set(out, model->variables.items[index].name, marks[index]);
    append_char(out, '}');
    json_count(out, "open", count_open(marks, model->variables.count));
}

static void add_technique_and_clues(struct text *out, const struct step *step)
{
    json_string(out, "technique", step->technique->name);
    json_open(out, "clues", '[');
    for (size_t index = 0; index < step->clues.count; index++)
        json_string_item(out, step->clues.items[index]->base.name);
    append_char(out, ']');
}

static void add_changes(struct text *out, const struct model *model, const struct step *step)
{
    const struct change *changes = step->changes.items;
    json_open(out, "removed", '{');
    for (size_t index = 0; index < step->changes.count; index++)
        add_set(out, name_of(model, changes[index].variable), changes[index].removed);
    append_char(out, '}');
    json_open(out, "placed", '{');
    for (size_t index = 0; index < step->changes.count; index++)
        if (pm_is_single(changes[index].left))
            json_count(out, name_of(model, changes[index].variable),
                       (uint64_t)pm_min(changes[index].left));
    append_char(out, '}');
}

static void add_steps(struct text *out, const struct model *model, const struct steps *steps)
{
    json_open(out, "steps", '[');
    for (size_t index = 0; index < steps->count; index++) {
        const struct step *step = &steps->items[index];
        json_open_item(out);
        add_technique_and_clues(out, step);
        add_changes(out, model, step);
        json_string(out, "text", step->text);
        if (step->contradiction)
            json_bool(out, "contradiction", true);
        if (step->assumes) {
            json_open(out, "assume", '{');
            json_count(out, name_of(model, step->variable), (uint64_t)step->value);
            append_char(out, '}');
            add_steps(out, model, &step->steps);
        }
        append_char(out, '}');
    }
    append_char(out, ']');
}

void json_nudge(struct text *out, const struct step *nudge)
{
    json_open(out, "nudge", '{');
    add_technique_and_clues(out, nudge);
    json_string(out, "text", nudge->text);
    append_char(out, '}');
}

static void add_rows(struct text *out, const struct result *result)
{
    json_open(out, "rows", '[');
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        json_open_item(out);
        json_string(out, "technique", row->name);
        json_count(out, "open", row->open);
        json_count(out, "candidates", row->candidates);
        json_count_or_null(out, "nodes", row->work, !row->gave_up);
        if (!row->marks)
            json_bool(out, "contradiction", true);
        append_char(out, '}');
    }
    append_char(out, ']');
}

static void add_suspect(struct text *out, const struct suspect *suspect)
{
    json_open_item(out);
    json_open(out, "changes", '[');
    for (size_t index = 0; index < suspect->changes.count; index++) {
        const struct culprit *change = &suspect->changes.items[index];
        json_open_item(out);
        json_string(out, "clue", change->name);
        if (change->has_try) {
            json_key(out, "try");
            append_number(out, change->try);
        }
        append_char(out, '}');
    }
    append_char(out, ']');
    json_bool(out, "unique", suspect->unique);
    json_string(out, "text", suspect->text);
    append_char(out, '}');
}

static void add_diagnosis(struct text *out, const struct diagnosis *diagnosis)
{
    json_open(out, "suspects", '[');
    for (size_t index = 0; index < diagnosis->suspects.count; index++)
        add_suspect(out, &diagnosis->suspects.items[index]);
    append_char(out, ']');
    if (diagnosis->unproven)
        json_string(out, "unproven", diagnosis->unproven);
    if (diagnosis->unproven && !diagnosis->conflict.count)
        return;
    json_open(out, "conflict", '[');
    for (size_t index = 0; index < diagnosis->conflict.count; index++)
        json_string_item(out, diagnosis->conflict.items[index].name);
    append_char(out, ']');
}

static void add_wrong(struct text *out, const struct result *result)
{
    json_open(out, "wrong", '[');
    for (size_t index = 0; index < result->check.wrong.count; index++)
        json_string_item(out, name_of(result->subject->model, result->check.wrong.items[index]));
    append_char(out, ']');
}

static void add_grade(struct text *out, const struct result *result)
{
    json_open(out, "grade", '{');
    json_string(out, "technique", result->grade.technique);
    json_string(out, "level", level_name(result->grade.level));
    append_char(out, '}');
}

void json_marks_solution(struct text *out, const struct result *result)
{
    const struct model *model = result->subject->model;
    if (result->solved.first)
        add_values(out, "solution", model, result->solved.first);
    if (result->solved.second)
        add_values(out, "other_solution", model, result->solved.second);
}

void json_marks_keys(struct text *out, const struct result *result)
{
    const struct model *model = result->subject->model;
    if (reveals_solution(result))
        json_marks_solution(out, result);
    if (result->mode == MODE_PROPAGATE && result->deduced.marks)
        add_candidates(out, model, result->deduced.marks);
    if (result->mode == MODE_COMPARE)
        add_rows(out, result);
    if (result->grade.level)
        add_grade(out, result);
    if (result->check.verdict == VERDICT_WRONG)
        add_wrong(out, result);
    if (result->why.outcome)
        json_string(out, "outcome", outcomes[result->why.outcome]);
    if (result->deduced.diagnosis)
        add_diagnosis(out, result->deduced.diagnosis);
    if (result->deduced.nudge)
        json_nudge(out, result->deduced.nudge);
    else if (result->deduced.start && result->mode != MODE_NUDGE)
        add_steps(out, model, &result->deduced.steps);
}
