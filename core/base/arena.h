/* Memory handed out by moving a pointer, and given back all at once. */
#ifndef CORE_BASE_ARENA_H
#define CORE_BASE_ARENA_H

#include <stddef.h>

#include "core/base/poison.h"

struct workspace;

/* Start one as {.workspace = workspace}. Resetting the workspace frees it. */
struct arena {
    struct workspace *workspace;
    struct arena_chunk *chunk;
    char *next, *end;
};

/* How far a block of this size moves the pointer. */
static inline size_t arena_padded(size_t bytes)
{
    return (bytes + POISON_GAP + _Alignof(max_align_t) - 1) & ~(_Alignof(max_align_t) - 1);
}

/* Zeroed memory for `count` items. If there is none, the work is abandoned: see workspace.h. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);
void *arena_raw(struct arena *arena, size_t bytes); /* the same, not zeroed */
void *arena_try(struct arena *arena, size_t bytes); /* not zeroed, and NULL if there is none */
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size);
char *arena_string(struct arena *arena, const char *bytes, size_t length);

/* Moves `items` to room for twice as many, and updates `capacity`. */
void *arena_grow(struct arena *arena, const void *items, size_t *capacity, size_t size);

/* Gives back the end of the latest block. */
static inline void arena_shrink(struct arena *arena, char *block, size_t bytes)
{
    poison(block + bytes, (size_t)(arena->next - block) - bytes);
    arena->next = block + arena_padded(bytes);
}

/* Frees all that came after `mark`, which is an earlier copy of the arena. */
void arena_rewind(struct arena *arena, const struct arena *mark);
void arena_clear(struct arena *arena);

#define NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

/* A growing array, and the way to add to one: *PUSH(arena, list) = item. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define PUSH(arena, list)                                                                          \
    ((list).count == (list).capacity                                                               \
         ? (list).items = arena_grow(arena, (list).items, &(list).capacity, sizeof *(list).items)  \
         : NULL,                                                                                   \
     &(list).items[(list).count++])

#endif
