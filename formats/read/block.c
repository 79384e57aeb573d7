/* The one piece of YAML that is read here. The fuzzer holds it equal to libyaml's reading. */
#include "formats/read/block.h"

#include <string.h>

static size_t count_indent(struct span line)
{
    const char *at = line.start;
    while (at < line.end && *at == ' ')
        at++;
    return (size_t)(at - line.start);
}

static bool opens_block(struct span line)
{
    return span_length(line) > 3 && is_letter(*line.start) && memcmp(line.end - 3, ": |", 3) == 0;
}

/* Blank lines, and a last line with no \n, have rules of their own, and are left to libyaml. */
static bool all_indented(struct span rows)
{
    size_t indent = count_indent(rows);
    while (rows.start < rows.end) {
        struct span line = take_line(&rows);
        size_t spaces = count_indent(line);
        if (!spaces || spaces < indent || spaces == span_length(line) || line.end == rows.end)
            return false;
    }
    return true;
}

struct span find_closing_block(struct span text)
{
    while (text.start < text.end)
        if (opens_block(take_line(&text)) && all_indented(text))
            break;
    return text;
}

void read_closing_block(pm_node *node, struct span rows)
{
    size_t indent = count_indent(rows);
    char *text = arena_raw(node_arena(node), span_length(rows)), *out = text;
    while (rows.start < rows.end) {
        struct span line = take_line(&rows);
        out = mempcpy(out, line.start + indent, span_length(line) - indent + 1);
    }
    *out = '\0';
    node->text = text;
    node->length = (uint32_t)(out - text);
    node->span = (uint32_t)(rows.end - node_written(node).start);
}
