/* Counting brackets, outside quotes and comments. */
#include "formats/read/brackets.h"

#include <string.h>

#include "formats/read/lines.h"

struct scan {
    long depth;
    int quote; /* the mark that will close the present string or comment, or 0 */
    bool escaped;
    int previous;
    int last, before_last; /* the latest bytes outside strings that are not spaces */
};

static bool is_one_of(int c, const char *set)
{
    return c && strchr(set, c);
}

static void scan_byte(struct scan *scan, int c)
{
    if (scan->quote) {
        if (c == scan->quote && !scan->escaped)
            scan->quote = 0;
        scan->escaped = !scan->escaped && c == '\\' && scan->quote == '"';
    } else if (c == '#' && is_space(scan->previous)) {
        scan->quote = '\n';
    } else if (!is_space(c)) {
        /* A quote opens a string only at the start of a value, or as the second half of ''. */
        if ((c == '"' || c == '\'') && (is_one_of(scan->last, "{[,:") || scan->previous == c))
            scan->quote = c;
        scan->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        scan->before_last = scan->last;
        scan->last = c;
    }
    scan->previous = c;
}

/* At the start of a line, with brackets still open. A brace there starts the next of some JSON
 * Lines, unless a value is due. Even then, one whole object after one broken line is a puzzle. */
static bool another_starts(struct cursor *cursor, const struct scan *scan)
{
    int first = cursor_peek(cursor, 0);
    if (!is_one_of(first, "{-.`~%"))
        return false;
    struct span line = cursor_line(cursor);
    if (first != '{')
        return is_boundary(line);
    bool value_due = !scan->quote && (is_one_of(scan->last, "[:") ||
                                      (scan->last == ',' && scan->before_last == '}'));
    bool second_line = cursor->at.line == cursor->start.line + 1;
    return !value_due || (second_line && span_trim(line).end[-1] == '}');
}

bool pass_bracketed(struct cursor *cursor)
{
    struct scan scan = {.last = ','};
    for (int c; (c = cursor_peek(cursor, 0)) != END_OF_INPUT;) {
        bool outside = !scan.depth && !scan.quote;
        if (outside && scan.previous && is_one_of(c, ",]\n"))
            return true; /* the end of a value that had no brackets */
        scan_byte(&scan, c);
        cursor_step(cursor);
        if (scan.depth <= 0 && !scan.quote && (c == '}' || c == ']'))
            return true;
        if (c == '\n' && another_starts(cursor, &scan))
            return false;
    }
    return false;
}
