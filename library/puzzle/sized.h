/* How the structs that a plugin fills in can grow: each begins with its size. */
#ifndef LIBRARY_PUZZLE_SIZED_H
#define LIBRARY_PUZZLE_SIZED_H

#include <pencilmark/plugin.h>
#include <string.h>

/* A new field must not fit in what was padding, or the size would not show that it is there. */
#define ENDS_WITH(type, field)                                                                     \
    _Static_assert(offsetof(type, field) + sizeof(void *) == sizeof(type), #type " has padding")
ENDS_WITH(pm_technique, reason);
ENDS_WITH(pm_rule, shortcut);
ENDS_WITH(pm_cell, clue);
ENDS_WITH(pm_strategy, survey);
ENDS_WITH(pm_moves, draw);
ENDS_WITH(pm_generator, propose_on);
ENDS_WITH(pm_plugin, title);

/* Fields that the plugin's header lacked become zero. False if it has set one that ours lacks. */
static inline bool copy_sized(void *copy, size_t size, const void *original)
{
    size_t given = *(const size_t *)original;
    for (size_t at = size; at < given; at++)
        if (((const char *)original)[at])
            return false;
    memset(copy, 0, size);
    memcpy(copy, original, given < size ? given : size);
    return true;
}

#endif
