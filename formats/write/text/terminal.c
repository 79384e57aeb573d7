/* Colours and paragraphs for a terminal. */
#include "formats/write/text/terminal.h"

#include <stdlib.h>

enum { NARROWEST_PARAGRAPH = 30, CLAUSE_REACH = 14 };

void print_inked(const struct terminal *terminal, enum ink ink, const char *string)
{
    begin_ink(terminal, ink);
    append_visible(terminal->out, string);
    end_ink(terminal, ink);
}

void print_padded(const struct terminal *terminal, enum ink ink, const char *string, int width)
{
    int spare = abs(width) - display_width(string);
    append_repeated(terminal->out, " ", width < 0 ? spare : 0);
    print_inked(terminal, ink, string);
    append_repeated(terminal->out, " ", width > 0 ? spare : 0);
}

/* How many bytes go on this line. A break after a comma is worth a shorter line, as it keeps the
 * names in a list whole. A word that is longer than the line is never cut. */
static size_t line_length(const char *string, size_t width)
{
    size_t space = 0;
    size_t clause = 0;
    size_t at = 0;
    for (size_t column = 0; string[at] && string[at] != '\n'; at++) {
        if (string[at] == ' ' && at > 0) {
            space = at;
            if (column + CLAUSE_REACH >= width && strchr(",;:.", string[at - 1]))
                clause = at;
        }
        column += ((unsigned char)string[at] & 0xc0) != 0x80;
        if (column > width && space)
            return clause ? clause : space;
    }
    return at;
}

void print_wrapped(const struct terminal *terminal, enum ink ink, const char *string, int indent)
{
    int width = LINE_WIDTH - indent;
    if (width < NARROWEST_PARAGRAPH)
        width = NARROWEST_PARAGRAPH;
    for (;;) {
        size_t length = line_length(string, (size_t)width);
        begin_ink(terminal, ink);
        append_visible_bytes(terminal->out, string, length);
        end_ink(terminal, ink);
        end_line(terminal);
        if (!string[length] || !string[length + 1])
            return;
        string += length + 1;
        append_repeated(terminal->out, " ", indent);
    }
}

void end_line(const struct terminal *terminal)
{
    struct text *out = terminal->out;
    while (out->length && out->bytes[out->length - 1] == ' ')
        out->length--;
    append_char(out, '\n');
}
