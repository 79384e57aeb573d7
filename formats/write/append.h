/* Quick ways to add a little to a text. A grid takes thousands, so they are inline. */
#ifndef FORMATS_WRITE_APPEND_H
#define FORMATS_WRITE_APPEND_H

#include <string.h>

#include "core/base/text.h"

enum { MOST_DIGITS = 20 };

/* text_reserve, without a call when there is room already. */
static inline char *room_for(struct text *out, size_t more)
{
    return out->capacity - out->length > more ? out->bytes + out->length : text_reserve(out, more);
}

static inline void append_bytes(struct text *out, const char *bytes, size_t length)
{
    memcpy(room_for(out, length), bytes, length);
    out->length += length;
}

/* For the program's own words. A user's or a plugin's go through escape.h. */
static inline void append(struct text *out, const char *string)
{
    append_bytes(out, string, strlen(string));
}

static inline void append_char(struct text *out, char character)
{
    append_bytes(out, &character, 1);
}

static inline void append_copies(struct text *out, const char *bytes, size_t length, size_t copies)
{
    char *room = room_for(out, length * copies);
    for (size_t done = 0; done < copies; done++)
        memcpy(room + length * done, bytes, length);
    out->length += length * copies;
}

static inline void append_repeated(struct text *out, const char *string, int times)
{
    if (times > 0)
        append_copies(out, string, strlen(string), (size_t)times);
}

static inline int digits_in(uint64_t number)
{
    int digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

static inline void append_count(struct text *out, uint64_t number)
{
    int digits = digits_in(number);
    char *start = room_for(out, MOST_DIGITS);
    for (int at = digits; at-- > 0; number /= 10)
        start[at] = (char)('0' + number % 10);
    out->length += (size_t)digits;
}

static inline uint64_t magnitude_of(int64_t number)
{
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

static inline int number_width(int64_t number)
{
    return digits_in(magnitude_of(number)) + (number < 0);
}

static inline void append_number(struct text *out, int64_t number)
{
    if (number < 0)
        append_char(out, '-');
    append_count(out, magnitude_of(number));
}

#endif
