/* The page of --trace. As written it lists the events; trace.js plays them as a lesson is played.
 */
#include "formats/write/html/html.h"
#include "formats/write/json/syntax.h"
#include "formats/write/trace_words.h"

static const char *const nouns[] = {
    [TRACE_RUN] = "pruning",  [TRACE_FAIL] = "failure",    [TRACE_DECIDE] = "decision",
    [TRACE_UNDO] = "undoing", [TRACE_RESTART] = "restart", [TRACE_SOLUTION] = "solution"};

static size_t number_of(const struct trace *trace, const struct propagator *propagator)
{
    return (size_t)(propagator - trace->store->propagators);
}

static const char *numbers_of(struct arena *arena, const struct trace *trace,
                              const struct propagators *list)
{
    struct text numbers = {.arena = arena};
    for (size_t index = 0; index < list->count; index++)
        text_add_format(&numbers, "%s%zu", index ? " " : "", number_of(trace, list->items[index]));
    return text_string(&numbers);
}

static const char *model_as_json(struct arena *arena, const struct model *model,
                                 const struct trace *trace)
{
    struct text json = {.arena = arena};
    append_char(&json, '{');
    script_variables(&json, model, trace->start);
    append(&json, ", \"scopes\": {}");
    json_open(&json, "propagators", '[');
    for (size_t index = 0; trace->store && index < trace->store->propagator_count; index++) {
        const struct propagator *propagator = &trace->store->propagators[index];
        json_open_item(&json);
        json_string(&json, "name", propagator_words(arena, trace->store, propagator));
        json_count(&json, "cost", propagator->cost);
        json_count(&json, "clue", (uint64_t)propagator->constraint->index);
        json_open(&json, "scope", '[');
        for (size_t place = 0; place < propagator->count; place++) {
            json_item(&json);
            append_number(&json, propagator->scope[place]);
        }
        append(&json, "]}");
    }
    append(&json, "]}");
    return text_string(&json);
}

static void add_event(struct text *out, const struct model *model, const struct trace *trace,
                      const struct trace_event *event)
{
    bool is_idle = event->propagator && event->kind == TRACE_RUN && !event->narrows;
    markup(out, "<li data-kind='%s' data-depth='%zu'", trace_kind_name(event->kind), event->depth);
    html_removed(out, event->changes.items, event->changes.count);
    if (event->propagator)
        markup(out, " data-runs='%zu'", number_of(trace, event->propagator));
    if (event->woken.count)
        markup(out, " data-woken='%s'", numbers_of(out->arena, trace, &event->woken));
    if (event->kind == TRACE_DECIDE)
        markup(out, " data-label='%s' data-variable='%d'", event->text, event->variable);
    if (event->kind == TRACE_FAIL && event->variable >= 0)
        markup(out, " data-emptied='%d'", event->variable);
    if (event->solution && model->objective.sense)
        markup(out, " data-label='solution: %d'",
               value_in(model, event->solution, model->objective.variable));
    if (event->kind == TRACE_FAIL)
        markup(out, " class='contradiction'");
    markup(out, "><b>%s</b> <span>%s</span></li>\n", is_idle ? "idle" : nouns[event->kind],
           event_words(out->arena, trace, model, event));
}

static void add_panel(struct text *out, const struct trace *trace, const struct legend *legend)
{
    unsigned kinds = 0;
    for (size_t index = 0; index < trace->events.count; index++)
        if (trace->events.items[index].kind != TRACE_RUN ||
            trace->events.items[index].changes.count)
            kinds |= 1U << trace->events.items[index].kind;
    markup(out, "<div class='panel'>\n");
    html_controls(out);
    markup(out, "<section class='waiting'><h2>Queue</h2><ol></ol></section>\n"
                "<section class='search'><h2>Search tree</h2><div class='tree'></div></section>\n"
                "<p class='jumps'>Go to the next");
    for (enum trace_kind kind = TRACE_RUN; kind <= TRACE_SOLUTION; kind++)
        if (kinds >> kind & 1)
            markup(out, " <button data-technique='%s'>%s</button>", nouns[kind], nouns[kind]);
    markup(out, "</p>\n");
    html_legend(out, legend);
    markup(out, "</div>\n");
}

void html_trace(struct text *out, const struct result *result)
{
    const struct trace *trace = result->trace;
    const struct model *model = result->subject->model;
    struct board board =
        board_of_marks(result->subject, result->solved.first ? result->solved.first : trace->start);
    board.start = trace->start;
    struct legend legend = trace_legend(out->arena, &board);
    markup(out,
           "<p class='remark'>%s</p>\n<div class='lesson trace' data-ending='%s' data-model='%s' "
           "data-queue='%s'>\n<div class='stage' tabindex='-1'>\n<figure>",
           trace_summary(out->arena, trace),
           trace->incomplete ? "The recording stops here, but the search went on."
                             : headline(out->arena, result),
           model_as_json(out->arena, model, trace), numbers_of(out->arena, trace, &trace->queue));
    html_board(out, &board);
    markup(out, "</figure>\n");
    add_panel(out, trace, &legend);
    markup(out, "</div>\n");
    html_relations(out, result->subject);
    markup(out, "<p class='aside'>Each constraint has a filter, which removes values that cannot "
                "be right. Filters wait in the queue, those with the fewest variables first. A run "
                "that prunes a domain wakes the filters that watch it (+); one that removes "
                "nothing is idle. With the queue empty, search makes a decision, and undoes it if "
                "it leads to a failure (✕).</p>\n"
                "<section class='transcript'><h2>Every event</h2>\n<ol class='steps'>\n");
    for (size_t index = 0; index < trace->events.count; index++)
        add_event(out, model, trace, &trace->events.items[index]);
    markup(out, "</ol></section>\n</div>\n");
}
