/* Formatting into arenas. */
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

enum { SHORT_TEXT = 64, LONGEST_NUMBER = 12 };

static char *write_number(char *out, int number)
{
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    char digits[LONGEST_NUMBER];
    int count = 0;
    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *out++ = '-';
    while (count)
        *out++ = digits[--count];
    return out;
}

/* Every variable and clue has a name, and vsnprintf takes longer to write them than the kernel to
 * solve the puzzle. This writes short texts that use only %s and %d, or returns -1. */
static int format_simply(char *buffer, const char *format, va_list arguments)
{
    char *out = buffer;
    const char *end = buffer + SHORT_TEXT - LONGEST_NUMBER;
    for (; *format && out < end; format++) {
        if (*format != '%') {
            *out++ = *format;
        } else if (*++format == 'd') {
            out = write_number(out, va_arg(arguments, int));
        } else if (*format == 's') {
            const char *string = va_arg(arguments, const char *);
            if (!string)
                return -1;
            while (*string && out < end)
                *out++ = *string++;
        } else {
            return -1;
        }
    }
    return out < end ? (int)(out - buffer) : -1;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char buffer[SHORT_TEXT];
    va_list again;
    va_copy(again, arguments);
    int length = format_simply(buffer, format, again);
    va_end(again);
    if (length >= 0)
        return arena_string(arena, buffer, (size_t)length);

    va_copy(again, arguments);
    length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length < 0 ? SIZE_MAX : (size_t)length + 1;
    char *string = arena_raw(arena, size);
    (void)vsnprintf(string, size, format, arguments);
    return string;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

char *text_reserve(struct text *text, size_t more)
{
    if (text->capacity - text->length <= more) {
        size_t capacity = 2 * text->capacity + more + SHORT_TEXT;
        char *bytes = arena_raw(text->arena, capacity);
        if (text->length)
            memcpy(bytes, text->bytes, text->length);
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_add_bytes(struct text *text, const char *bytes, size_t length)
{
    memcpy(text_reserve(text, length), bytes, length);
    text->length += length;
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(text, arena_vformat(text->arena, format, arguments));
    va_end(arguments);
}

void text_add_separator(struct text *text, size_t index, size_t count, const char *last)
{
    if (index > 0)
        text_add(text, index + 1 == count ? last : ", ");
}

const char *text_string(struct text *text)
{
    *text_reserve(text, 0) = '\0';
    return text->bytes;
}
