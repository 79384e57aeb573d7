/* A nudge: the place and the technique of a hint's hardest step, with no value given away. */
#include "core/base/text.h"
#include "core/teach/hint.h"

enum { WIDE_CONSTRAINT = 20, MOST_NAMED = 3 /* variables */ };

static void point_at_cells(const struct model *model, struct step *nudge, const struct step *key)
{
    if (key->assumes)
        point_at(model->arena, nudge, key->variable);
    for (size_t i = 0; i < key->pattern.count; i++)
        if (!is_helper(model, key->pattern.items[i]))
            point_at(model->arena, nudge, key->pattern.items[i]);
    for (size_t i = 0; i < key->changes.count && !key->pattern.count; i++)
        if (!is_helper(model, key->changes.items[i].variable))
            point_at(model->arena, nudge, key->changes.items[i].variable);
}

/* "The path" is no place to look, so a wide constraint is narrowed to what the step pointed at. */
static void add_whereabouts(const struct model *model, struct text *text, const struct step *key)
{
    size_t count = key->pattern.count;
    if (!key->source || key->source->count < WIDE_CONSTRAINT || count > MOST_NAMED)
        return;
    for (size_t i = 0; i < count; i++)
        if (is_helper(model, key->pattern.items[i]))
            return;
    for (size_t i = 0; i < count; i++) {
        text_add(text, i ? "" : ", near ");
        text_add_separator(text, i, count, " and ");
        text_add(text, variable_name(model, key->pattern.items[i]));
    }
}

const struct step *nudge_for(const struct model *model, const struct steps *chain)
{
    const struct step *key = key_step(chain);
    struct step *nudge = NEW(model->arena, struct step, 1);
    *nudge = (struct step){.technique = key->technique, .clues = key->clues};
    struct text text = {.arena = model->arena};
    int placed = first_placed(model, last_step(chain));
    if (placed >= 0) {
        point_at(model->arena, nudge, placed);
        text_add_format(&text, "%s can be filled in next. ", variable_name(model, placed));
    } else {
        text_add(&text, "A placement is further off, but some candidates can go. ");
    }
    point_at_cells(model, nudge, key);
    if (key->assumes)
        text_add_format(&text, "Try the candidates of %s, and watch ",
                        variable_name(model, key->variable));
    else
        text_add(&text, key->clues.count ? "Look at " : "More than one value works there");
    for (size_t i = 0; i < key->clues.count; i++) {
        text_add_separator(&text, i, key->clues.count, " and ");
        text_add(&text, key->clues.items[i]->base.name);
    }
    add_whereabouts(model, &text, key);
    text_add(&text, ".");
    if (key->source && key->source->constraint->rule->shortcut == (const void *)key->technique)
        text_add_format(&text, " %s", key->technique->summary);
    nudge->text = text_string(&text);
    return nudge;
}
