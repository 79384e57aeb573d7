/* Formatting into arenas. */
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

enum { SHORT_TEXT = 96, LONGEST_NUMBER = 21 };

static char *write_unsigned(char *out, uint64_t number)
{
    if (number >= 100)
        out = write_unsigned(out, number / 100);
    unsigned last_two = (unsigned)(number % 100);
    *out = (char)('0' + last_two / 10);
    out += number >= 10;
    *out = (char)('0' + last_two % 10);
    return out + 1;
}

static char *write_int(char *out, int number)
{
    *out = '-';
    return write_unsigned(out + (number < 0),
                          number < 0 ? 0U - (unsigned)number : (unsigned)number);
}

/* Every variable and clue has a name, and vsnprintf takes longer to write them than the kernel to
 * solve the puzzle. This writes short texts with only the commonest conversions, and returns their
 * end; or NULL. */
static char *format_simply(char *out, const char *format, va_list arguments)
{
    const char *end = out + SHORT_TEXT - LONGEST_NUMBER;
    for (; *format && out < end; format++) {
        if (*format != '%') {
            *out++ = *format;
        } else if (*++format == 'd') {
            out = write_int(out, va_arg(arguments, int));
        } else if (*format == 's') {
            const char *string = va_arg(arguments, const char *);
            if (!string)
                return NULL;
            while (*string && out < end)
                *out++ = *string++;
        } else if (format[0] == 'l' && format[1] == 'u') {
            out = write_unsigned(out, va_arg(arguments, unsigned long));
            format++;
        } else {
            return NULL;
        }
    }
    return out < end ? out : NULL;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char *start = arena_raw(arena, SHORT_TEXT);
    va_list again;
    va_copy(again, arguments);
    char *end = format_simply(start, format, again);
    va_end(again);
    if (end)
        *end = '\0';
    arena_shrink(arena, start, end ? (size_t)(end + 1 - start) : 0);
    if (end)
        return start;

    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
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
