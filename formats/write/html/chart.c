/* The chart of candidates left after each step. Below it, a lane for each technique marks the
 * steps that use it, so the chart can be read without its colours. */
#include "formats/write/html/html.h"

enum { COLOURS = 8 };

static size_t *candidates_after_each(struct arena *arena, const struct result *result, size_t left)
{
    size_t *counts = NEW(arena, size_t, result->deduced.steps.count);
    for (size_t index = 0; index < result->deduced.steps.count; index++) {
        const struct step *step = &result->deduced.steps.items[index];
        for (size_t at = 0; at < step->changes.count; at++)
            left -= (size_t)domain_excess(&step->changes.items[at].before,
                                          &step->changes.items[at].left);
        counts[index] = left;
    }
    return counts;
}

/* A bar for each step that uses the technique. They are `heights` tall, or else 1. */
static void add_bars(struct text *out, const struct steps *steps, const struct usages *usages,
                     size_t place, const size_t *heights)
{
    markup(out, "<path class='colour-%zu' d='M0 0", place % COLOURS);
    for (size_t index = 0; index < steps->count; index++)
        if (usage_place(usages, steps->items[index].technique) == place)
            markup(out, "M%zu 0v-%zuh1V0z", index, heights ? heights[index] : 1);
    markup(out, "'/>");
}

static void open_plot(struct text *out, const char *class, size_t steps, size_t height)
{
    markup(out,
           "<svg class='%s' aria-hidden='true' preserveAspectRatio='none' "
           "viewBox='0 -%zu %zu %zu'>",
           class, height, steps, height);
}

void html_chart(struct text *out, const struct result *result, const struct usages *usages)
{
    const struct steps *steps = &result->deduced.steps;
    size_t most = (size_t)count_candidates(result->subject->model, result->deduced.start);
    const size_t *heights = candidates_after_each(out->arena, result, most);
    markup(out,
           "<section class='progress'><h2>Candidates left at each step</h2>\n<div class='chart'>"
           "<div class='axis'><span>%s</span><span>0</span></div>",
           grouped(out->arena, most));
    open_plot(out, "plot", steps->count, most);
    for (size_t place = 0; place < usages->count; place++)
        add_bars(out, steps, usages, place, heights);
    markup(out, "</svg>\n");
    for (size_t place = 0; place < usages->count; place++) {
        const struct usage *usage = &usages->items[place];
        if (usage->steps == 0)
            continue;
        markup(out, "<div class='lane-name'>%s <b>%s</b></div>", usage->technique->name,
               grouped(out->arena, usage->steps));
        open_plot(out, "lane", steps->count, 1);
        add_bars(out, steps, usages, place, NULL);
        markup(out, "</svg>\n");
    }
    markup(out, "</div></section>\n");
}
