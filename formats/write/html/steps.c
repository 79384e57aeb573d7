/* Steps and moves as lists. A lesson's script reads what each step does from its attributes. */
#include "core/search/ladder.h"
#include "formats/write/html/html.h"

static void add_clues(struct text *out, const struct step *step)
{
    markup(out, " data-clues='");
    for (size_t index = 0; index < step->clues.count; index++)
        markup(out, "%s%d", index ? " " : "", step->clues.items[index]->index);
    markup(out, "'");
}

const char *runs_for_script(struct arena *arena, const pm_domain *values, const pm_domain *except)
{
    struct text runs = {.arena = arena};
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(values, except, &run);) {
        text_add_format(&runs, "%s%d", runs.length ? "," : "", run.low);
        if (run.high > run.low)
            text_add_format(&runs, "..%d", run.high);
    }
    return text_string(&runs);
}

/* "4:1..3,5 7:9" takes 1, 2, 3 and 5 from variable 4, and 9 from variable 7. */
void html_removed(struct text *out, const struct change *changes, size_t count)
{
    markup(out, " data-removed='");
    for (size_t index = 0; index < count; index++) {
        const struct change *change = &changes[index];
        markup(out, "%s%d:%s", index ? " " : "", change->variable,
               runs_for_script(out->arena, &change->before, &change->left));
    }
    markup(out, "'");
}

static void add_pattern(struct text *out, const struct step *step)
{
    if (!step->pattern.count)
        return;
    markup(out, " data-pattern='");
    for (size_t index = 0; index < step->pattern.count; index++)
        markup(out, "%s%d", index ? " " : "", step->pattern.items[index]);
    markup(out, "'");
}

static void add_step(struct text *out, const struct step *step)
{
    markup(out, "<li");
    add_clues(out, step);
    add_pattern(out, step);
    html_removed(out, step->changes.items, step->changes.count);
    if (step->assumes)
        markup(out, " data-assume='%d:%d..%d'", step->variable, step->values.low,
               step->values.high);
    if (step->empties)
        markup(out, " data-emptied='%d'", step->variable);
    if (step->technique == &guess_technique)
        markup(out, " data-guess='%d:%d'", step->changes.items[0].variable,
               step->changes.items[0].left.min);
    if (step->contradiction)
        markup(out, " class='contradiction'");
    markup(out, "><b>%s</b> <span>%s</span>", step->technique->name, step->text);
    html_steps(out, &step->steps);
    markup(out, "</li>\n");
}

void html_steps(struct text *out, const struct steps *steps)
{
    if (steps->count == 0)
        return;
    markup(out, "<ol class='steps'>\n");
    for (size_t index = 0; index < steps->count; index++)
        add_step(out, &steps->items[index]);
    markup(out, "</ol>");
}

void html_moves(struct text *out, const struct play *play)
{
    markup(out, "<ol class='steps'>\n");
    for (size_t index = 0; index < play->moves.count; index++)
        markup(out, "<li><span>%s</span> <i>→ %s</i></li>\n", play->moves.items[index].text,
               play->moves.items[index].state);
    markup(out, "</ol>\n");
}
