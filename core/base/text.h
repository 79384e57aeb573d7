/* Text built in an arena. */
#ifndef CORE_BASE_TEXT_H
#define CORE_BASE_TEXT_H

#include <stdarg.h>
#include <stdint.h>

#include "core/base/arena.h"

char *arena_format(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
char *arena_vformat(struct arena *arena, const char *format, va_list arguments);

/* A copy of a string, or NULL for NULL. */
char *arena_text(struct arena *arena, const char *string);

/* Text that grows at its end. Start one as {.arena = arena}. */
struct text {
    struct arena *arena;
    char *bytes;
    size_t length, capacity;
};

/* Room for `more` bytes and a NUL. Write there, and then add to `length`. */
char *text_reserve(struct text *text, size_t more);
void text_add_bytes(struct text *text, const char *bytes, size_t length);
void text_add(struct text *text, const char *string);
void text_add_format(struct text *text, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* What goes before item `index` of `count` in "a, b and c". `last` is " and " or " or ". */
void text_add_separator(struct text *text, size_t index, size_t count, const char *last);

const char *text_string(struct text *text);

#endif
