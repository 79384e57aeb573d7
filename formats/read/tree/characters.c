/* Spans of bytes, and the look-alikes of ASCII that pasted text brings. */
#include "formats/read/tree/characters.h"

#include <string.h>
#include <utf8proc.h>

struct span span_of(const char *string)
{
    return (struct span){string, string + strlen(string)};
}

bool span_starts(struct span span, const char *prefix)
{
    for (; *prefix; prefix++)
        if (span.start == span.end || *span.start++ != *prefix)
            return false;
    return true;
}

bool span_has(struct span span, const char *part)
{
    return memmem(span.start, span_length(span), part, strlen(part)) != NULL;
}

bool span_only(struct span span, const char *allowed)
{
    for (const char *at = span.start; at < span.end; at++)
        if (!*at || !strchr(allowed, *at))
            return false;
    return true;
}

bool span_is(struct span span, const char *word)
{
    for (; *word; word++)
        if (span.start == span.end || lower_case(*span.start++) != *word)
            return false;
    return span.start == span.end;
}

char field_separator(struct span line)
{
    const char *separator = "\t;, ";
    while (*separator != ' ' && !memchr(line.start, *separator, span_length(line)))
        separator++;
    return *separator;
}

struct span take_line(struct span *rest)
{
    const char *newline = memchr(rest->start, '\n', span_length(*rest));
    struct span line = {rest->start, newline ? newline : rest->end};
    rest->start = newline ? newline + 1 : rest->end;
    return line;
}

uint32_t take_character(struct span *rest)
{
    int32_t character = (unsigned char)*rest->start;
    ptrdiff_t size = character < 0x80 ? 1
                                      : utf8proc_iterate((const uint8_t *)rest->start,
                                                         rest->end - rest->start, &character);
    rest->start += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : BAD_CHARACTER;
}

/* Sixteen bytes at once. An operator works on each, and a comparison gives each 0 or -1. */
typedef signed char chunk __attribute__((vector_size(16)));

/* Whether `faults` finds none. A short span is padded with spaces, and the last chunk of a long one
 * overlaps the one before. */
static inline bool is_faultless(struct span span, chunk (*faults)(chunk))
{
    chunk bytes = (chunk){0} + ' ', found = {0};
    if (span_length(span) >= sizeof bytes) {
        for (; span_length(span) > sizeof bytes; span.start += sizeof bytes) {
            memcpy(&bytes, span.start, sizeof bytes);
            found |= faults(bytes);
        }
        memcpy(&bytes, span.end - sizeof bytes, sizeof bytes);
    } else if (span.start < span.end) {
        memcpy(&bytes, span.start, span_length(span));
    }
    found |= faults(bytes);
    uint64_t halves[2];
    memcpy(halves, &found, sizeof halves);
    return !(halves[0] | halves[1]);
}

static chunk outside_ascii(chunk bytes)
{
    return bytes < 0;
}

static chunk unprintable(chunk bytes)
{
    return ((bytes < ' ') & (bytes != '\n')) | (bytes == 0x7F);
}

bool is_ascii(struct span span)
{
    return is_faultless(span, outside_ascii);
}

bool is_plain(struct span span)
{
    return is_faultless(span, unprintable);
}

static bool has_no_width(uint32_t c)
{
    return (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF;
}

static bool is_wide_space(uint32_t c)
{
    return c == 0x85 || c == 0x2028 || c == 0x2029 ||
           (c >= 0x80 && utf8proc_category((int32_t)c) == UTF8PROC_CATEGORY_ZS);
}

bool is_invisible(uint32_t character)
{
    return is_space((int)character) || is_wide_space(character) || has_no_width(character);
}

uint32_t simpler_character(uint32_t character)
{
    if (character >= U'！' && character <= U'～')
        return character - U'！' + '!';
    if (is_wide_space(character))
        return ' ';
    return has_no_width(character) ? 0 : character;
}

uint32_t simpler_symbol(uint32_t character)
{
    static const struct {
        char simple;
        const uint32_t *forms;
    } symbols[] = {
        {'\\', U"╲∖⧵¥￥₩"}, /* Japanese and Korean keyboards have a currency sign on that key */
        {'|', U"│┃║┆┊╎¦"},  {'-', U"─━═┄┈╌–—"}, {'.', U"·•・□"}, {'#', U"■█▓▒░⬛"},
    };
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++)
        for (const uint32_t *form = symbols[i].forms; *form; form++)
            if (*form == character)
                return (uint32_t)symbols[i].simple;
    return character >= U'─' && character <= U'╿' ? '+' : character;
}

size_t respell(char *text, size_t length, uint32_t (*simpler)(uint32_t))
{
    char *out = text;
    for (struct span rest = {text, text + length}; rest.start < rest.end;) {
        const char *from = rest.start;
        uint32_t character = take_character(&rest);
        if (character >= 0x80)
            character = simpler(character);
        if (character >= 0x80) {
            while (from < rest.start)
                *out++ = *from++;
        } else if (character) {
            *out++ = (char)character;
        }
    }
    *out = '\0';
    return (size_t)(out - text);
}
