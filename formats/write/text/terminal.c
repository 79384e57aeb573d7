/* Colours and paragraphs for a terminal. */
#include "formats/write/text/terminal.h"

#include <stdlib.h>

#include "formats/write/wording.h"

enum { NARROWEST_PARAGRAPH = 30 };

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
