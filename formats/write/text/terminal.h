/* Colours and paragraphs for a terminal. */
#ifndef FORMATS_WRITE_TEXT_TERMINAL_H
#define FORMATS_WRITE_TEXT_TERMINAL_H

#include "formats/write/append.h"
#include "formats/write/escape.h"

enum { LINE_WIDTH = 80 };

enum ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_GREEN, INK_YELLOW, INK_CYAN };

struct terminal {
    struct text *out;
    bool colour;
};

/* What comes between these is in the ink, if the terminal has colour. */
static inline void begin_ink(const struct terminal *terminal, enum ink ink)
{
    static const char *const codes[] = {"",           "\033[1m",    "\033[2m", "\033[1;31m",
                                        "\033[1;32m", "\033[1;33m", "\033[36m"};
    if (terminal->colour)
        append(terminal->out, codes[ink]);
}

static inline void end_ink(const struct terminal *terminal, enum ink ink)
{
    if (terminal->colour && ink != INK_PLAIN)
        append(terminal->out, "\033[0m");
}

void print_inked(const struct terminal *terminal, enum ink ink, const char *string);

/* Pads with spaces to `width`: after the text, or before it if `width` is negative. */
void print_padded(const struct terminal *terminal, enum ink ink, const char *string, int width);

/* Wraps text that starts at column `indent`, keeps to that indent, and ends the line. */
void print_wrapped(const struct terminal *terminal, enum ink ink, const char *string, int indent);

/* Ends a line, dropping the spaces at its end. */
void end_line(const struct terminal *terminal);

#endif
