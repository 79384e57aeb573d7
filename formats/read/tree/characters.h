/* What the characters and lines of a puzzle are, whatever the locale. */
#ifndef FORMATS_READ_TREE_CHARACTERS_H
#define FORMATS_READ_TREE_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BAD_CHARACTER = 0x110000 };

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c)
{
    return (c | 32) >= 'a' && (c | 32) <= 'z';
}

static inline bool is_space(int c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + 32 : c);
}

/* Some bytes, with no NUL promised after them. */
struct span {
    const char *start, *end;
};

static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline struct span span_trim(struct span span)
{
    while (span.start < span.end && is_space(*span.start))
        span.start++;
    while (span.start < span.end && is_space(span.end[-1]))
        span.end--;
    return span;
}

struct span span_of(const char *string);
bool span_starts(struct span span, const char *prefix);
bool span_has(struct span span, const char *part);
bool span_only(struct span span, const char *allowed); /* true if it is empty */
bool span_is(struct span span, const char *word);      /* in any letter case */

/* The tab, semicolon or comma between a spreadsheet's fields, or a space if the line has none. */
char field_separator(struct span line);

/* Takes the first line off `rest`, and returns it without its \n. */
struct span take_line(struct span *rest);

/* Takes the first character off `rest`, or one byte that is not UTF-8 as BAD_CHARACTER. */
uint32_t take_character(struct span *rest);

bool is_ascii(struct span span);
bool is_plain(struct span span);       /* nothing but printable ASCII and \n */
bool is_invisible(uint32_t character); /* a space of any width, even none */

/* Rewrites each character that `simpler` maps to ASCII or to 0, which drops it; returns the new
 * length. The first mapping is for any text, and the second for the symbols that draw grids. */
size_t respell(char *text, size_t length, uint32_t (*simpler)(uint32_t));
uint32_t simpler_character(uint32_t character);
uint32_t simpler_symbol(uint32_t character);

/* Whether a line is words or a date, as a title or a comment is, rather than a row of cells. */
bool is_prose(struct span line);

#endif
