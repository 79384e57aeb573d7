/* Marks: a domain for every variable, in one array of `model->words` words.
 *
 *     [ x: bitset ][ y: min and span ][ z: min and span ][ y's holes ... ]
 *
 * Word v belongs to variable v. It is the whole domain of a variable within 0 to 63, and the bounds
 * of a wide one, whose holes come after all of these. Either way it is zero if the domain is empty,
 * and two fixed domains are equal if their words are. So marks are copied, and put back by the
 * trail, a word at a time, with no regard to what the words mean. */
#ifndef CORE_ENGINE_MARKS_H
#define CORE_ENGINE_MARKS_H

#include "core/engine/model.h"

struct layout {
    bool wide;
    int base;       /* the value of the first bit of its holes */
    uint32_t holes; /* the word where they begin; 0 if it has only bounds */
    const struct pm_gaps *gaps;
};

static inline bool is_wide(const struct model *model, int variable)
{
    return model->layouts && model->layouts[variable].wide;
}

static inline pm_set word_of_bounds(const pm_domain *domain)
{
    uint64_t span = (uint64_t)((int64_t)domain->max - domain->min + 1);
    return domain_is_empty(domain) ? 0 : span << 32 | (uint32_t)domain->min;
}

/* The bounds alone. */
static inline pm_domain bounds_of_word(pm_set word)
{
    int min = (int)(uint32_t)word;
    return domain_of_range(min, (int)(min + (int64_t)(word >> 32) - 1));
}

/* A view: its bits are those of the marks, and change when they do. Where speed matters it is
 * filled in place, as copying a struct whose fields were just written stalls the processor. */
static inline void view_domain(const struct model *model, const pm_set *marks, int variable,
                               pm_domain *view)
{
    static const struct layout one_word = {0};
    const struct layout *layout = model->layouts ? &model->layouts[variable] : &one_word;
    pm_set word = marks[variable];
    if (layout->wide) {
        view->min = bounds_of_word(word).min;
        view->max = bounds_of_word(word).max;
        view->bits = layout->holes ? marks + layout->holes : NULL;
    } else {
        view->min = word ? pm_min(word) : 1;
        view->max = word ? pm_max(word) : 0;
        view->bits = word ? &marks[variable] : NULL;
    }
    view->base = layout->base;
    view->narrowed = false;
    view->gaps = layout->gaps;
}

static inline pm_domain domain_in(const struct model *model, const pm_set *marks, int variable)
{
    pm_domain view;
    view_domain(model, marks, variable, &view);
    return view;
}

/* More than one value is left. */
static inline bool is_open(const struct model *model, const pm_set *marks, int variable)
{
    pm_set word = marks[variable];
    return is_wide(model, variable) ? word >> 33 : word & (word - 1);
}

static inline int64_t size_in(const struct model *model, const pm_set *marks, int variable)
{
    if (!is_wide(model, variable))
        return pm_count(marks[variable]);
    pm_domain domain = domain_in(model, marks, variable);
    return pm_size(&domain);
}

/* The value of a fixed variable, or the least of an open one. */
static inline int value_in(const struct model *model, const pm_set *marks, int variable)
{
    return is_wide(model, variable) ? (int)(uint32_t)marks[variable] : pm_min(marks[variable]);
}

/* The domain must lie within the declared one. */
void marks_set(const struct model *model, pm_set *marks, int variable, pm_domain domain);
pm_set *marks_copy(const struct model *model, struct arena *arena, const pm_set *marks);

/* The marks to start from: what was declared, cut down by the givens and then by the player. */
enum start { AS_DECLARED, AS_PRINTED, AS_PLAYED };
pm_set *marks_at_start(const struct model *model, struct arena *arena, enum start start);

bool any_empty(const struct model *model, const pm_set *marks);
bool all_fixed(const struct model *model, const pm_set *marks); /* the helpers too */

/* These leave the helpers out. */
size_t count_open(const struct model *model, const pm_set *marks);
uint64_t count_candidates(const struct model *model, const pm_set *marks);

/* The first constraint in force that fixed marks break, or NULL. */
const struct constraint *first_broken(const struct model *model, const pm_set *marks);

#endif
