/* Arenas, as chains of blocks taken from a workspace. */
#include "core/base/arena.h"

#include <stdint.h>
#include <string.h>

#include "core/base/workspace.h"

struct arena_chunk {
    _Alignas(max_align_t) struct arena_chunk *previous;
};

static bool add_chunk(struct arena *arena, size_t bytes)
{
    size_t size = sizeof(struct arena_chunk) + bytes;
    if (size < STANDARD_BLOCK)
        size = STANDARD_BLOCK;
    struct arena_chunk *chunk = workspace_take(arena->workspace, size);
    if (!chunk)
        return false;
    chunk->previous = arena->chunk;
    arena->chunk = chunk;
    arena->next = (char *)(chunk + 1);
    arena->end = (char *)chunk + size;
    poison(arena->next, (size_t)(arena->end - arena->next));
    return true;
}

void *arena_try(struct arena *arena, size_t bytes)
{
    if (bytes > SIZE_MAX / 2)
        return NULL;
    size_t padded = arena_padded(bytes);
    if ((!arena->chunk || padded > (size_t)(arena->end - arena->next)) && !add_chunk(arena, padded))
        return NULL;
    void *memory = arena->next;
    arena->next += padded;
    unpoison(memory, bytes);
    return memory;
}

void *arena_raw(struct arena *arena, size_t bytes)
{
    void *memory = arena_try(arena, bytes);
    if (!memory)
        workspace_out_of_memory(arena->workspace);
    return memory;
}

static size_t total_size(size_t count, size_t size)
{
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t bytes = total_size(count, size);
    return memset(arena_raw(arena, bytes), 0, bytes);
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size)
{
    size_t bytes = total_size(count, size);
    void *copy = arena_raw(arena, bytes);
    return bytes ? memcpy(copy, items, bytes) : copy;
}

char *arena_string(struct arena *arena, const char *bytes, size_t length)
{
    char *copy = arena_raw(arena, length + 1);
    if (length)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

void *arena_grow(struct arena *arena, const void *items, size_t *capacity, size_t size)
{
    size_t larger = *capacity ? *capacity * 2 : 8;
    void *moved = arena_raw(arena, total_size(larger, size));
    if (*capacity)
        memcpy(moved, items, *capacity * size);
    *capacity = larger;
    return moved;
}

void arena_rewind(struct arena *arena, const struct arena *mark)
{
    while (arena->chunk != mark->chunk) {
        struct arena_chunk *chunk = arena->chunk;
        arena->chunk = chunk->previous;
        workspace_give_back(arena->workspace, chunk);
    }
    *arena = *mark;
    if (arena->chunk)
        poison(arena->next, (size_t)(arena->end - arena->next));
}

void arena_clear(struct arena *arena)
{
    arena_rewind(arena, &(struct arena){.workspace = arena->workspace});
}
