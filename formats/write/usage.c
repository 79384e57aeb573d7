/* How often an explanation uses each technique. */
#include "formats/write/usage.h"

#include <string.h>

size_t usage_place(const struct usages *usages, const pm_technique *technique)
{
    size_t place = 0;
    while (place < usages->count &&
           strcmp(usages->items[place].technique->name, technique->name) != 0)
        place++;
    return place;
}

static bool is_easier(const pm_technique *one, const pm_technique *other)
{
    return one->level != other->level ? one->level < other->level : one->rank < other->rank;
}

static struct usage *usage_of(struct arena *arena, struct usages *usages,
                              const pm_technique *technique)
{
    size_t place = usage_place(usages, technique);
    if (place < usages->count)
        return &usages->items[place];
    struct usage *usage = PUSH(arena, *usages);
    for (; usage > usages->items && is_easier(technique, usage[-1].technique); usage--)
        *usage = usage[-1];
    *usage = (struct usage){.technique = technique};
    return usage;
}

static void add_steps(struct arena *arena, struct usages *usages, const struct steps *steps,
                      bool outermost)
{
    for (size_t index = 0; index < steps->count; index++) {
        usage_of(arena, usages, steps->items[index].technique)->steps += outermost;
        add_steps(arena, usages, &steps->items[index].steps, false);
    }
}

struct usages count_usages(struct arena *arena, const struct steps *steps)
{
    struct usages usages = {0};
    add_steps(arena, &usages, steps, true);
    return usages;
}
