/* Growing lists, and a hash table from names to whatever they mean. */
#include "translation.h"

#include <string.h>

struct name_slot {
    struct word name;
    void *meaning;
};

void *make_room(pm_puzzle *puzzle, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *larger = pm_alloc(puzzle, *capacity, size);
    return count ? memcpy(larger, items, count * size) : larger;
}

bool word_is(struct word word, const char *text)
{
    return strlen(text) == word.length && memcmp(word.text, text, word.length) == 0;
}

/* The slot that has the name, or the free one where it would go. */
static struct name_slot *slot_for(const struct names *names, struct word name)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash + (unsigned char)name.text[i]) * 0x9e3779b1U;
    for (size_t at = (size_t)((uint64_t)hash * names->size >> 32);; at++) {
        struct name_slot *slot = &names->slots[at & (names->size - 1)];
        if (!slot->meaning || (slot->name.length == name.length &&
                               memcmp(slot->name.text, name.text, name.length) == 0))
            return slot;
    }
}

void *name_find(const struct names *names, struct word name)
{
    return names->size ? slot_for(names, name)->meaning : NULL;
}

void name_add(pm_puzzle *puzzle, struct names *names, struct word name, void *meaning)
{
    if (2 * names->count++ >= names->size) {
        struct names old = *names;
        names->size = old.size ? 4 * old.size : 32;
        names->slots = pm_alloc(puzzle, names->size, sizeof *names->slots);
        for (size_t i = 0; i < old.size; i++)
            if (old.slots[i].meaning)
                *slot_for(names, old.slots[i].name) = old.slots[i];
    }
    *slot_for(names, name) = (struct name_slot){name, meaning};
}
