/* Errors and warnings, with the line that they are about and a caret under the place. */
#include "formats/write/text/terminal.h"
#include "formats/write/write.h"

/* In characters. A line can be megabytes long, so only the part round the caret is quoted. */
enum { LONGEST_QUOTE = 120, QUOTE_BEFORE = 40, GUTTER = 5 };

static const char *skip_characters(const char *string, long count)
{
    for (; count > 0 && *string; count--)
        string += character_length(string);
    return string;
}

static void print_place(const struct terminal *terminal, const struct diagnostic *diagnostic)
{
    begin_ink(terminal, INK_BOLD);
    append_visible(terminal->out, diagnostic->file ? diagnostic->file : "solve");
    if (diagnostic->line > 0)
        text_add_format(terminal->out, ":%ld", diagnostic->line);
    if (diagnostic->line > 0 && diagnostic->column > 0)
        text_add_format(terminal->out, ":%ld", diagnostic->column);
    append(terminal->out, ": ");
    end_ink(terminal, INK_BOLD);
}

static void print_source(const struct terminal *terminal, const struct diagnostic *diagnostic,
                         enum ink ink)
{
    struct text *out = terminal->out;
    long before = diagnostic->column > 0 ? diagnostic->column - 1 : 0;
    long skipped = before > LONGEST_QUOTE - QUOTE_BEFORE ? before - QUOTE_BEFORE : 0;
    if (!*skip_characters(diagnostic->source_line, LONGEST_QUOTE) && before <= LONGEST_QUOTE)
        skipped = 0;
    const char *start = skip_characters(diagnostic->source_line, skipped);
    const char *end = skip_characters(start, LONGEST_QUOTE);
    const char *caret = skip_characters(start, before - skipped);
    const char *caret_end = skip_characters(caret, diagnostic->width);
    const char *cut = skipped ? "..." : "";

    int digits = number_width(diagnostic->line);
    int gutter = digits > GUTTER ? digits : GUTTER;
    text_add_format(out, "%*ld | %s", gutter, diagnostic->line, cut);
    append_visible_bytes(out, start, (size_t)(end - start));
    append(out, *end ? "..." : "");
    end_line(terminal);
    if (diagnostic->column <= 0)
        return;

    text_add_format(out, "%*s | ", gutter, "");
    append_repeated(out, " ",
                    (int)strlen(cut) + display_width_of_bytes(start, (size_t)(caret - start)));
    size_t underlined = (size_t)((caret_end < end ? caret_end : end) - caret);
    begin_ink(terminal, ink);
    append_char(out, '^');
    append_repeated(out, "~", display_width_of_bytes(caret, underlined) - 1);
    end_ink(terminal, ink);
    end_line(terminal);
}

void write_diagnostic(struct text *out, const struct diagnostic *diagnostic, enum severity severity,
                      bool colour)
{
    const struct terminal terminal = {out, colour};
    enum ink ink = severity == SEVERITY_ERROR ? INK_RED : INK_YELLOW;
    print_place(&terminal, diagnostic);
    print_inked(&terminal, ink, severity == SEVERITY_ERROR ? "error: " : "warning: ");
    append_visible(out, diagnostic->message);
    end_line(&terminal);
    if (diagnostic->source_line && diagnostic->line > 0)
        print_source(&terminal, diagnostic, ink);
}

void write_for_terminal(struct text *out, const char *string)
{
    append_visible(out, string);
}
