/* A trace as text: a line for each event, indented by the decisions above it. */
#include "formats/write/text/text.h"
#include "formats/write/trace_words.h"

enum { NUMBER_WIDTH = 6, MARGIN = 2 * NUMBER_WIDTH + 2, DEEPEST_INDENT = 12, MOST_NAMED = 6 };

static void print_names(const struct terminal *terminal, const struct trace *trace,
                        const char *opening, const struct propagators *list, int indent)
{
    struct arena *arena = terminal->out->arena;
    struct text words = {.arena = arena};
    if (!list->count)
        return;
    append(&words, opening);
    for (size_t index = 0; index < list->count && index < MOST_NAMED; index++)
        text_add_format(&words, "%s%s", index ? "; " : "",
                        propagator_words(arena, trace->store, list->items[index]));
    if (list->count > MOST_NAMED)
        text_add_format(&words, "; and %s more", grouped(arena, list->count - MOST_NAMED));
    append_repeated(terminal->out, " ", indent);
    print_wrapped(terminal, INK_FAINT, text_string(&words), indent);
}

static enum ink ink_of(const struct trace_event *event)
{
    static const enum ink inks[] = {[TRACE_FAIL] = INK_RED,
                                    [TRACE_DECIDE] = INK_BOLD,
                                    [TRACE_UNDO] = INK_YELLOW,
                                    [TRACE_RESTART] = INK_YELLOW,
                                    [TRACE_SOLUTION] = INK_GREEN};
    return event->kind == TRACE_RUN && !event->changes.count ? INK_FAINT : inks[event->kind];
}

void print_trace(const struct terminal *terminal, const struct model *model,
                 const struct trace *trace)
{
    struct arena *arena = terminal->out->arena;
    size_t waiting = trace->queue.count;
    end_line(terminal);
    print_wrapped(terminal, INK_PLAIN, trace_summary(arena, trace), 0);
    end_line(terminal);
    print_inked(terminal, INK_BOLD, " Event Queue");
    end_line(terminal);
    print_names(terminal, trace, "The queue begins with ", &trace->queue, MARGIN);
    for (size_t index = 0; index < trace->events.count; index++) {
        const struct trace_event *event = &trace->events.items[index];
        size_t depth = event->depth - (event->kind == TRACE_DECIDE || event->kind == TRACE_UNDO);
        int indent = MARGIN + 2 * (int)(depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT);
        waiting += event->woken.count - (event->propagator != NULL);
        waiting = event->kind == TRACE_FAIL ? 0 : waiting;
        print_padded(terminal, INK_FAINT, arena_format(arena, "%zu", index + 1), -NUMBER_WIDTH);
        print_padded(terminal, INK_FAINT, arena_format(arena, "%zu", waiting), -NUMBER_WIDTH);
        append_repeated(terminal->out, " ", indent - 2 * NUMBER_WIDTH);
        print_wrapped(terminal, ink_of(event), event_words(arena, trace, model, event), indent);
        print_names(terminal, trace, "wakes ", &event->woken, indent + 2);
    }
}
