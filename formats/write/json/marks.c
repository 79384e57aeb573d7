/* The JSON keys of constraint puzzles. */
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

static void add_value(struct text *out, const struct variable *variable, int value)
{
    if (variable->value_names)
        append_quoted(out, variable->value_names[value]);
    else
        append_number(out, value);
}

static void add_run(struct text *out, struct range run)
{
    append_char(out, '[');
    append_number(out, run.low);
    append(out, ", ");
    append_number(out, run.high);
    append_char(out, ']');
}

void json_values(struct text *out, const char *key, const struct variable *variable,
                 const pm_domain *values, const pm_domain *except)
{
    bool in_runs = !variable->value_names && pm_size(&variable->declared) > 64;
    json_open(out, key, '[');
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(values, except, &run);) {
        json_item(out);
        if (in_runs && (int64_t)run.high - run.low >= 2)
            add_run(out, run);
        else
            add_value(out, variable, run.high = run.low);
    }
    append_char(out, ']');
}

void json_assignment(struct text *out, const char *key, const struct model *model,
                     const pm_set *solution)
{
    json_open(out, key, '{');
    for (int index = 0; (size_t)index < model->variables.count; index++) {
        const struct variable *variable = &model->variables.items[index];
        if (variable->helper)
            continue;
        json_key(out, variable->name);
        add_value(out, variable, value_in(model, solution, index));
    }
    append_char(out, '}');
}

static void add_candidates(struct text *out, const struct model *model, const pm_set *marks)
{
    json_open(out, "candidates", '{');
    for (int index = 0; (size_t)index < model->variables.count; index++) {
        const struct variable *variable = &model->variables.items[index];
        pm_domain domain = domain_in(model, marks, index);
        if (!variable->helper)
            json_values(out, variable->name, variable, &domain, NULL);
    }
    append_char(out, '}');
    json_count(out, "open", count_open(model, marks));
}

static void add_failure(struct text *out, const struct model *model, const struct failure *failure)
{
    json_string(out, "constraint", failure->constraint->base.name);
    json_string(out, "emptied", failure->emptied < 0 ? NULL : name_of(model, failure->emptied));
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
        json_values(out, name_of(model, changes[index].variable),
                    &model->variables.items[changes[index].variable], &changes[index].before,
                    &changes[index].left);
    append_char(out, '}');
    json_open(out, "placed", '{');
    for (size_t index = 0; index < step->changes.count; index++)
        if (pm_is_fixed(&changes[index].left)) {
            json_key(out, name_of(model, changes[index].variable));
            add_value(out, &model->variables.items[changes[index].variable],
                      changes[index].left.min);
        }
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
            json_key(out, name_of(model, step->variable));
            if (step->values.low == step->values.high)
                add_value(out, &model->variables.items[step->variable], step->values.low);
            else
                add_run(out, step->values);
            append_char(out, '}');
            add_steps(out, model, &step->steps);
        }
        append_char(out, '}');
    }
    append_char(out, ']');
}

void json_nudge(struct text *out, const struct model *model, const struct step *nudge)
{
    json_open(out, "nudge", '{');
    add_technique_and_clues(out, nudge);
    if (model) {
        json_open(out, "cells", '[');
        for (size_t index = 0; index < nudge->pattern.count; index++)
            json_string_item(out, name_of(model, nudge->pattern.items[index]));
        append_char(out, ']');
    }
    json_string(out, "text", nudge->text);
    append_char(out, '}');
}

static void add_rows(struct text *out, const struct result *result)
{
    json_open(out, "rows", '[');
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        json_open_item(out);
        if (row->branching) {
            json_string(out, "lookahead", row->name);
            json_string(out, "branching", row->branching);
            json_count_or_null(out, "assignments", row->work, !row->gave_up);
            append_char(out, '}');
            continue;
        }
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

static void add_suspect(struct text *out, const struct model *model, const struct suspect *suspect)
{
    json_open_item(out);
    json_open(out, "changes", '[');
    for (size_t index = 0; index < suspect->changes.count; index++) {
        const struct culprit *change = &suspect->changes.items[index];
        json_open_item(out);
        json_string(out, "clue", change->name);
        if (change->has_try) {
            json_key(out, "try");
            if (change->clue)
                append_number(out, change->try);
            else
                add_value(out, &model->variables.items[change->variable], (int)change->try);
        }
        append_char(out, '}');
    }
    append_char(out, ']');
    json_bool(out, "unique", suspect->unique);
    json_string(out, "text", suspect->text);
    append_char(out, '}');
}

static void add_diagnosis(struct text *out, const struct model *model,
                          const struct diagnosis *diagnosis)
{
    json_open(out, "suspects", '[');
    for (size_t index = 0; index < diagnosis->suspects.count; index++)
        add_suspect(out, model, &diagnosis->suspects.items[index]);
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

static void add_ambiguity(struct text *out, const struct model *model,
                          const struct ambiguity *ambiguity)
{
    json_open(out, "varying", '[');
    for (size_t index = 0; index < ambiguity->varying.count; index++)
        json_string_item(out, name_of(model, ambiguity->varying.items[index]));
    append_char(out, ']');
    json_open(out, "remedies", '[');
    for (size_t index = 0; index < ambiguity->remedies.count; index++)
        add_suspect(out, model, &ambiguity->remedies.items[index]);
    append_char(out, ']');
    if (ambiguity->unproven)
        json_string(out, "unproven", ambiguity->unproven);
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
    if (result->mode == MODE_GRADE) {
        json_key(out, "score");
        append(out, decimal(out->arena, result->grade.score, 1));
    }
    append_char(out, '}');
}

void json_marks_solution(struct text *out, const struct result *result)
{
    const struct model *model = result->subject->model;
    if (result->solved.first)
        json_assignment(out, "solution", model, result->solved.first);
    if (result->solved.second)
        json_assignment(out, "other_solution", model, result->solved.second);
    if (result->solved.first && model->objective.sense) {
        json_key(out, "objective");
        append_number(out, value_in(model, result->solved.first, model->objective.variable));
    }
}

static void add_improvements(struct text *out, const struct result *result)
{
    const struct solved *solved = &result->solved;
    if (!solved->first) {
        json_key(out, "objective");
        append_number(out, solved->improvements[solved->improvement_count - 1]);
    }
    json_open(out, "improvements", '[');
    for (size_t index = 0; index < solved->improvement_count; index++) {
        json_item(out);
        append_number(out, solved->improvements[index]);
    }
    append_char(out, ']');
}

void json_marks_keys(struct text *out, const struct result *result)
{
    const struct model *model = result->subject->model;
    if (reveals_solution(result))
        json_marks_solution(out, result);
    if (result->solved.improvement_count && (reveals_solution(result) || result->solved.count))
        add_improvements(out, result);
    if (result->mode == MODE_PROPAGATE && result->deduced.marks)
        add_candidates(out, model, result->deduced.marks);
    if (result->deduced.failure)
        add_failure(out, model, result->deduced.failure);
    if (result->trace)
        json_trace(out, model, result->trace);
    if (result->mode == MODE_COMPARE)
        add_rows(out, result);
    if (result->grade.level)
        add_grade(out, result);
    if (result->check.verdict == VERDICT_WRONG)
        add_wrong(out, result);
    if (result->why.outcome)
        json_string(out, "outcome", outcomes[result->why.outcome]);
    if (result->deduced.diagnosis)
        add_diagnosis(out, model, result->deduced.diagnosis);
    if (result->deduced.ambiguity)
        add_ambiguity(out, model, result->deduced.ambiguity);
    if (result->deduced.nudge)
        json_nudge(out, model, result->deduced.nudge);
    else if (result->deduced.start && result->mode != MODE_NUDGE)
        add_steps(out, model, &result->deduced.steps);
}
