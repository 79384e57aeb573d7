/* The memo table: what has been worked out already, under byte keys that are compared in full.
 * Counting and state search share it. When memory runs short it stops growing and forgets nothing,
 * so a full table costs time and never an answer. */
#ifndef CORE_BASE_MEMO_H
#define CORE_BASE_MEMO_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"

/* Start one as {.entries.workspace = workspace}. */
struct memo {
    struct arena entries;
    struct memo_slot *slots;
    size_t count, capacity;
    bool full;
};

/* The value stored under the key, or NULL. Values never move, and are aligned to 8 bytes. */
void *memo_find(const struct memo *memo, const void *key, size_t key_size);

/* Room for the value of a key that is not there yet, or NULL if the table is full. */
void *memo_add(struct memo *memo, const void *key, size_t key_size, size_t value_size);

/* Finds the key, or else adds it, which shows in `count`. */
void *memo_enter(struct memo *memo, const void *key, size_t key_size, size_t value_size);

/* Says that a key will soon be looked up, so that the waits for memory of several can overlap. */
void memo_prefetch(const struct memo *memo, const void *key, size_t key_size);

/* The table's copy of the key that a value is stored under, aligned as the value is. */
const void *memo_key(const void *value, size_t key_size);

/* The last quarter of the memory is left for the work that the memo serves. */
bool memo_may_take(const struct memo *memo, size_t bytes);

/* Forgets everything and gives the memory back. */
void memo_clear(struct memo *memo);

#endif
