/* How often an explanation uses each technique. */
#include "formats/write/tally.h"

#include <string.h>

size_t tally_place(const struct tally *tally, const pm_technique *technique)
{
    size_t place = 0;
    while (place < tally->usages.count &&
           strcmp(tally->usages.items[place].technique->name, technique->name) != 0)
        place++;
    return place;
}

static bool is_easier(const pm_technique *one, const pm_technique *other)
{
    return one->level != other->level ? one->level < other->level : one->rank < other->rank;
}

static struct usage *usage_of(struct arena *arena, struct tally *tally,
                              const pm_technique *technique)
{
    size_t place = tally_place(tally, technique);
    if (place < tally->usages.count)
        return &tally->usages.items[place];
    struct usage *usage = PUSH(arena, tally->usages);
    for (; usage > tally->usages.items && is_easier(technique, usage[-1].technique); usage--)
        *usage = usage[-1];
    *usage = (struct usage){.technique = technique};
    return usage;
}

static void add_steps(struct arena *arena, struct tally *tally, const struct steps *steps,
                      bool outermost)
{
    for (size_t index = 0; index < steps->count; index++) {
        usage_of(arena, tally, steps->items[index].technique)->steps += outermost;
        add_steps(arena, tally, &steps->items[index].steps, false);
    }
}

struct tally tally_steps(struct arena *arena, const struct steps *steps)
{
    struct tally tally = {0};
    add_steps(arena, &tally, steps, true);
    return tally;
}
