/* The memo table, by open addressing. */
#include "core/base/memo.h"

#include <string.h>

#include "core/base/random.h"
#include "core/base/workspace.h"

enum { FIRST_CAPACITY = 256, CACHED_SLOTS = 1 << 14 };

struct memo_slot {
    uint32_t hash;
    uint32_t key_size;
    char *entry; /* the key, padding and the value; NULL in a free slot */
};

static size_t padded(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

static uint32_t hash_key(const char *key, size_t size)
{
    uint64_t hash = size;
    for (; size >= 8; key += 8, size -= 8) {
        uint64_t word;
        memcpy(&word, key, 8);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    while (size--)
        hash = (hash << 8 | hash >> 56) ^ (unsigned char)*key++;
    return (uint32_t)scramble(hash);
}

static inline void *find(const struct memo *memo, const void *key, size_t key_size, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        const struct memo_slot *slot = &memo->slots[at & (memo->capacity - 1)];
        if (!slot->entry)
            return NULL;
        if (slot->hash == hash && slot->key_size == key_size &&
            memcmp(slot->entry, key, key_size) == 0)
            return slot->entry + padded(key_size);
    }
}

void *memo_find(const struct memo *memo, const void *key, size_t key_size)
{
    return memo->count ? find(memo, key, key_size, hash_key(key, key_size)) : NULL;
}

void memo_prefetch(const struct memo *memo, const void *key, size_t key_size)
{
    if (memo->capacity > CACHED_SLOTS)
        __builtin_prefetch(&memo->slots[hash_key(key, key_size) & (memo->capacity - 1)]);
}

const void *memo_key(const void *value, size_t key_size)
{
    return (const char *)value - padded(key_size);
}

static void put_slot(struct memo_slot *slots, size_t capacity, struct memo_slot slot)
{
    size_t at = slot.hash;
    while (slots[at & (capacity - 1)].entry)
        at++;
    slots[at & (capacity - 1)] = slot;
}

bool memo_may_take(const struct memo *memo, size_t bytes)
{
    const struct budget *budget = &memo->entries.workspace->budget;
    return !budget->memory || budget->memory_used + bytes <= budget->memory / 4 * 3;
}

static bool grow(struct memo *memo)
{
    struct workspace *workspace = memo->entries.workspace;
    size_t capacity = memo->capacity ? memo->capacity * 2 : FIRST_CAPACITY;
    size_t bytes = capacity * sizeof *memo->slots;
    struct memo_slot *slots = memo_may_take(memo, bytes) ? workspace_take(workspace, bytes) : NULL;
    if (!slots)
        return false;
    memset(slots, 0, bytes);
    for (size_t i = 0; i < memo->capacity; i++)
        if (memo->slots[i].entry)
            put_slot(slots, capacity, memo->slots[i]);
    workspace_give_back(workspace, memo->slots);
    memo->slots = slots;
    memo->capacity = capacity;
    return true;
}

static void *add(struct memo *memo, const void *key, size_t key_size, size_t value_size,
                 uint32_t hash)
{
    size_t size = padded(key_size) + value_size;
    char *entry = NULL;
    if (!memo->full && (memo->count * 2 < memo->capacity || grow(memo)) &&
        memo_may_take(memo, size))
        entry = arena_try(&memo->entries, size);
    if (!entry) {
        memo->full = true;
        return NULL;
    }
    memcpy(entry, key, key_size);
    put_slot(memo->slots, memo->capacity, (struct memo_slot){hash, (uint32_t)key_size, entry});
    memo->count++;
    return entry + padded(key_size);
}

void *memo_add(struct memo *memo, const void *key, size_t key_size, size_t value_size)
{
    return add(memo, key, key_size, value_size, hash_key(key, key_size));
}

void *memo_enter(struct memo *memo, const void *key, size_t key_size, size_t value_size)
{
    uint32_t hash = hash_key(key, key_size);
    void *value = memo->count ? find(memo, key, key_size, hash) : NULL;
    return value ? value : add(memo, key, key_size, value_size, hash);
}

void memo_clear(struct memo *memo)
{
    workspace_give_back(memo->entries.workspace, memo->slots);
    arena_clear(&memo->entries);
    *memo = (struct memo){.entries = memo->entries};
}
