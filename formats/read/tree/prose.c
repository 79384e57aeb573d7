/* Telling a title or a comment from a row of cells. */
#include <string.h>

#include "formats/read/tree/characters.h"

/* Whether the line has something like 2024-05-12 or 12/5/24, and no dash for an empty cell. */
static bool has_date(struct span line)
{
    int joins = 0;
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '-' && *at != '/')
            continue;
        if (at == line.start || at + 1 == line.end || !is_digit(at[-1]) || !is_digit(at[1]))
            return false;
        joins++;
    }
    return joins == 2 && span_has(line, "20") && !span_has(line, ".");
}

static bool is_padding(uint32_t c)
{
    return c <= ' ' || c == ',' || c == ';' || c == '"' || c == '#' || c == '=' || c == '*' ||
           c == '-';
}

static bool parts_cells(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|';
}

/* Whether the line is a row with a stray word in it, which must not pass for a title. Blank fields
 * count as cells only before one that is filled, since a spreadsheet pads a title with them. A
 * number with a field to itself is strong evidence, as a row may be only three wide. */
static bool is_mostly_cells(struct span line)
{
    size_t cells = 0, blanks = 0, words = 0;
    for (const char *at = line.start, *end; at < line.end; at = end + (end < line.end)) {
        for (end = at; end < line.end && !parts_cells(*end);)
            end++;
        if (end == at) {
            blanks += *at != ' ';
        } else if (at > line.start && at[-1] != ' ' &&
                   span_only((struct span){at, end}, "0123456789")) {
            cells += blanks + 3;
            blanks = 0;
        } else if (end == at + 1 && (is_digit(*at) || strchr("._xX", *at))) {
            cells += blanks + 1;
            blanks = 0;
        } else {
            words++;
        }
    }
    return cells > 3 * words;
}

bool is_prose(struct span line)
{
    size_t visible = 0, in_words = 0, run = 0;
    uint32_t previous = 0;
    for (struct span rest = line; rest.start < rest.end;) {
        uint32_t c = take_character(&rest);
        if (c >= 0x80)
            c = simpler_symbol(simpler_character(c));
        if ((c == '\\' && is_digit((int)previous)) || (previous == '\\' && is_digit((int)c)))
            return false;
        bool letter = c >= 0x80 || (is_letter((int)c) && (c | 32) != 'x');
        run = letter ? run + 1 : 0;
        in_words += run == 2 ? 2 : run > 2;
        visible += !is_padding(c);
        previous = c;
    }
    return (in_words && 4 * in_words >= visible && !is_mostly_cells(line)) || has_date(line);
}
