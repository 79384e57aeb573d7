/* Formatting into arenas. */
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

enum { SHORT_TEXT = 96, LONGEST_NUMBER = 21 };

static char *write_number(char *out, uint64_t number)
{
    if (number < 100) {
        unsigned small = (unsigned)number;
        *out = (char)('0' + small / 10);
        out += small >= 10;
        *out = (char)('0' + small % 10);
        return out + 1;
    }
    out = write_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* `start`, then `middle`, and then whatever vsnprintf makes of the rest. */
static char *format_rest(struct arena *arena, const char *start, const char *middle,
                         const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t known = strlen(start) + strlen(middle);
    char *string = arena_raw(arena, length < 0 ? SIZE_MAX : known + (size_t)length + 1);
    (void)vsnprintf(stpcpy(stpcpy(string, start), middle), (size_t)length + 1, format, arguments);
    return string;
}

/* Every variable and clue has a name, and vsnprintf takes longer to write them than the kernel to
 * solve the puzzle. So this writes the commonest conversions itself, for as far as it can. */
char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char *start = arena_raw(arena, SHORT_TEXT);
    char *out = start;
    const char *end = start + SHORT_TEXT - LONGEST_NUMBER - 1;
    const char *unwritten = "";
    while (*format && out < end) {
        if (*format != '%') {
            *out++ = *format++;
        } else if (format[1] == 'd') {
            int64_t number = va_arg(arguments, int);
            if (number < 0)
                *out++ = '-';
            out = write_number(out, (uint64_t)(number < 0 ? -number : number));
            format += 2;
        } else if (format[1] == 's') {
            unwritten = va_arg(arguments, const char *);
            for (unwritten = unwritten ? unwritten : "(null)"; *unwritten && out < end;)
                *out++ = *unwritten++;
            format += 2;
        } else if (format[1] == 'l' && format[2] == 'u') {
            out = write_number(out, va_arg(arguments, unsigned long));
            format += 3;
        } else {
            break;
        }
    }
    *out = '\0';
    arena_shrink(arena, start, (size_t)(out + 1 - start));
    return *format || *unwritten ? format_rest(arena, start, unwritten, format, arguments) : start;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

char *arena_text(struct arena *arena, const char *string)
{
    return string ? arena_string(arena, string, strlen(string)) : NULL;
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
