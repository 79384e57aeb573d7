/* Sorting techniques into rungs, and finding rungs by name. */
#include "core/search/ladder.h"

#include <string.h>
#include <strings.h>

#include "core/base/text.h"

enum { MOST_RUNGS = 60 };

const pm_technique what_if_technique = {
    .size = sizeof(pm_technique),
    .name = "what-if",
    .summary =
        "Suppose a candidate, and follow the other techniques. If they reach a "
        "contradiction, the candidate goes. Textbooks say singleton consistency, or shaving.",
    .level = PM_EXPERT,
};

const pm_technique search_technique = {
    .size = sizeof(pm_technique),
    .name = "search",
    .summary = "Suppose a candidate, and more inside that, until every branch ends in a "
               "contradiction. Textbooks say backtracking.",
    .level = PM_EXTREME,
};

const pm_technique guess_technique = {
    .size = sizeof(pm_technique),
    .name = "guess",
    .summary = "Several values lead to solutions, so no deduction can choose. Pick one.",
    .level = PM_EXTREME,
};

const pm_technique optimum_technique = {
    .size = sizeof(pm_technique),
    .name = "optimum",
    .summary =
        "Search for ever better solutions until there is none. Textbooks say branch and bound.",
    .level = PM_EXTREME,
};

static int rung_named(const struct model *model, const char *name)
{
    for (size_t rung = 0; rung < model->ladder.count; rung++)
        if (strcasecmp(model->ladder.items[rung]->name, name) == 0)
            return (int)rung;
    return -1;
}

bool is_harder(const pm_technique *one, const pm_technique *other)
{
    return one->level != other->level ? one->level > other->level : one->rank > other->rank;
}

static void add_rung(struct model *model, const pm_technique *technique)
{
    const char *name = technique->name;
    if (strpbrk(name, ", ") || strcasecmp(name, what_if_technique.name) == 0 ||
        strcasecmp(name, search_technique.name) == 0 || strcasecmp(name, guess_technique.name) == 0)
        workspace_misuse(model->workspace, "a technique cannot have the name `%s`", name);
    if (model->ladder.count == MOST_RUNGS)
        workspace_misuse(model->workspace, "a puzzle can have at most %d techniques", MOST_RUNGS);
    const pm_technique **place = PUSH(model->arena, model->ladder);
    for (; place > model->ladder.items && is_harder(place[-1], technique); place--)
        place[0] = place[-1];
    *place = technique;
}

void ladder_build(struct model *model)
{
    /* A rung of -1 shows that a technique has been listed. */
    LIST(struct technique *) used = {0};
    for (size_t i = 0; i < model->constraints.count; i++) {
        struct constraint *constraint = model->constraints.items[i];
        struct technique **own =
            constraint->taught ? &constraint->taught : constraint->rule->techniques.items;
        size_t count = constraint->taught ? 1 : constraint->rule->techniques.count;
        for (size_t j = 0; j < count && own[j]->rung >= 0; j++) {
            own[j]->rung = -1;
            *PUSH(model->arena, used) = own[j];
        }
    }
    for (size_t i = 0; i < model->listed.count; i++)
        if (rung_named(model, model->listed.items[i]->name) < 0)
            add_rung(model, model->listed.items[i]);
    for (size_t i = 0; i < used.count; i++)
        if (rung_named(model, used.items[i]->base.name) < 0)
            add_rung(model, &used.items[i]->base);
    for (size_t i = 0; i < used.count; i++)
        used.items[i]->rung = rung_named(model, used.items[i]->base.name);
    *PUSH(model->arena, model->ladder) = &what_if_technique;
}

int ladder_rung(const struct model *model, const pm_technique *technique)
{
    int rung = 0;
    while ((size_t)rung < model->ladder.count && model->ladder.items[rung] != technique)
        rung++;
    return rung;
}

int ladder_find(const struct model *model, const char *name)
{
    int rung = rung_named(model, name);
    if (rung >= 0)
        return rung;
    struct text names = {.arena = model->arena};
    for (size_t i = 0; i < model->ladder.count; i++) {
        text_add_separator(&names, i, model->ladder.count, " and ");
        text_add(&names, model->ladder.items[i]->name);
    }
    workspace_fail(model->workspace, "%s has no technique `%s`; it has %s",
                   model->workspace->plugin, name, text_string(&names));
}

rung_set rungs_inside_what_if(const struct model *model)
{
    rung_set inside = ALL_RUNGS;
    for (size_t rung = 0; rung < model->ladder.count; rung++)
        inside &= ~((rung_set)model->ladder.items[rung]->outside_what_if << rung);
    return inside;
}

rung_set ladder_choose(const struct model *model, const char *list)
{
    if (!list)
        return ALL_RUNGS;
    rung_set chosen = 0;
    while (*(list += strspn(list, ", "))) {
        const char *name = arena_string(model->arena, list, strcspn(list, ", "));
        if (strcasecmp(name, search_technique.name) != 0) /* search is always there */
            chosen |= pm_only(ladder_find(model, name));
        list += strlen(name);
    }
    return chosen;
}
