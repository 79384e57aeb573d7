/* The events of --trace. */
#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/trace_words.h"

static void add_run(struct text *out, const struct model *model, const struct trace_event *run)
{
    json_open(out, "removed", '{');
    for (size_t index = 0; index < run->changes.count; index++) {
        const struct change *change = &run->changes.items[index];
        const struct variable *variable = &model->variables.items[change->variable];
        json_values(out, variable->name, variable, &change->before, &change->left);
    }
    append_char(out, '}');
    json_open(out, "woken", '[');
    for (size_t index = 0; index < run->woken.count; index++)
        json_string_item(out, run->woken.items[index]->constraint->base.name);
    append_char(out, ']');
}

static void add_event(struct text *out, const struct model *model, const struct trace_event *event)
{
    const struct variable *variable =
        event->variable < 0 ? NULL : &model->variables.items[event->variable];
    json_string(out, "event", trace_kind_name(event->kind));
    if (event->cause)
        json_string(out, "constraint", event->cause);
    if (event->kind == TRACE_RUN)
        add_run(out, model, event);
    if (event->kind == TRACE_FAIL || event->kind == TRACE_DECIDE)
        json_string(out, event->cause ? "emptied" : "variable", variable ? variable->name : NULL);
    if (event->cause)
        json_string(out, "text", event->text);
    if (event->kind == TRACE_DECIDE && variable) {
        json_values(out, "keep", variable, &event->kept, NULL);
    } else if (event->kind == TRACE_DECIDE) {
        json_key(out, "keep");
        append(out, "[]");
    }
    if (event->kind == TRACE_DECIDE || event->kind == TRACE_UNDO)
        json_count(out, "depth", event->depth);
    if (event->solution)
        json_assignment(out, "solution", model, event->solution);
    if (event->solution && model->objective.sense) {
        json_key(out, "objective");
        append_number(out, value_in(model, event->solution, model->objective.variable));
    }
}

void json_trace(struct text *out, const struct model *model, const struct trace *trace)
{
    json_open(out, "events", '[');
    for (size_t index = 0; index < trace->events.count; index++) {
        json_open_item(out);
        add_event(out, model, &trace->events.items[index]);
        append_char(out, '}');
    }
    append_char(out, ']');
}
