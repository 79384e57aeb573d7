/* Errors and warnings, and working out where in the file a node stands. */
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/tree.h"

enum { MOST_WARNINGS = 20, LONGEST_EXCERPT = 40 };

bool take_written(struct span *rest, enum node_style style)
{
    size_t size = 1;
    bool visible = true;
    if (style == STYLE_SINGLE_QUOTED && span_starts(*rest, "''")) {
        size = 2;
    } else if (style == STYLE_DOUBLE_QUOTED && *rest->start == '\\' && span_length(*rest) > 1) {
        char escape = rest->start[1];
        size = escape == 'x' ? 4 : escape == 'u' ? 6 : escape == 'U' ? 10 : 2;
        char digits[9] = {0};
        if (size <= span_length(*rest))
            memcpy(digits, rest->start + 2, size - 2);
        visible = size > 2 ? !is_invisible((uint32_t)strtoul(digits, NULL, 16))
                           : !strchr("ntr_NLP \t\n", escape);
    } else {
        return !is_invisible(take_character(rest));
    }
    rest->start += size < span_length(*rest) ? size : span_length(*rest);
    return visible;
}

struct span written_text(const pm_node *node)
{
    struct span written = node_written(node);
    while (node->style >= STYLE_PLAIN && written.start < written.end &&
           strchr("!&", *written.start)) {
        while (written.start < written.end && !is_space(*written.start))
            written.start++; /* past a tag or an anchor */
        written.start = span_trim(written).start;
    }
    if (node->style == STYLE_LITERAL || node->style == STYLE_FOLDED)
        take_line(&written);
    else if (node->style == STYLE_SINGLE_QUOTED || node->style == STYLE_DOUBLE_QUOTED)
        written.start += written.start < written.end;
    return written;
}

/* Turns an offset in a node's text into one in its parent's. Indenting, folding and respelling
 * change the spaces and the bytes, but the nth visible character stays the nth. */
static size_t offset_in_parent(const pm_node *node, size_t offset, bool is_start)
{
    if (node->text == node->parent->text + node->offset)
        return node->offset + offset;
    size_t visible = 0, spaces = 0;
    bool new_line = false;
    for (struct span rest = {node->text, node->text + offset}; rest.start < rest.end;) {
        uint32_t character = take_character(&rest);
        bool shows = !is_invisible(character);
        visible += shows;
        spaces = shows ? 0 : spaces + 1;
        new_line = !shows && (new_line || character == '\n');
    }
    if (is_start && (new_line || !visible || !is_space(node->text[offset])))
        spaces = SIZE_MAX; /* go on to the next visible character */

    struct span written = written_text(node);
    while (visible && written.start < written.end)
        visible -= take_written(&written, node->style);
    for (struct span next = written; spaces && next.start < next.end; spaces--) {
        if (take_written(&next, node->style))
            break;
        written = next;
    }
    return (size_t)(written.start - node->parent->text);
}

/* The bytes of the source that a node came from. */
static struct span find_in_source(const pm_node *node)
{
    size_t start = 0, end = node->length;
    for (; node->parent; node = node->parent) {
        bool whole = start == 0 && end >= node->length;
        if (whole || node->kind != NODE_TEXT || node->style == STYLE_MADE) {
            start = node->offset;
            end = start + node->span;
        } else {
            end = offset_in_parent(node, end < node->length ? end : node->length, false);
            start = offset_in_parent(node, start < node->length ? start : node->length, true);
        }
    }
    return (struct span){node->text + start, node->text + (end > start ? end : start)};
}

static long count_characters(const char *start, const char *end)
{
    long count = 0;
    for (struct span rest = {start, end}; rest.start < rest.end; count++)
        take_character(&rest);
    return count;
}

/* A copy that is UTF-8 with no NUL inside, whatever the bytes were. */
static const char *printable(struct arena *arena, struct span bytes)
{
    char *copy = arena_string(arena, bytes.start, span_length(bytes));
    for (struct span rest = bytes; rest.start < rest.end;) {
        size_t at = (size_t)(rest.start - bytes.start);
        uint32_t character = take_character(&rest);
        if (!character || character == BAD_CHARACTER)
            copy[at] = '?';
    }
    return copy;
}

static struct diagnostic diagnose(const pm_node *node, const char *message)
{
    const struct source *source = node_source(node);
    struct arena *arena = &source->workspace->arena;
    struct diagnostic diagnostic = {.message = printable(arena, span_of(message)),
                                    .file = source->file,
                                    .line = source->line,
                                    .column = source->column};
    if (!source->node.length)
        return diagnostic;

    struct span place = find_in_source(node);
    struct span rest = node_text(&source->node);
    struct span line = take_line(&rest);
    for (; line.end < place.start && rest.start < rest.end; diagnostic.line++)
        line = take_line(&rest);
    const char *start = place.start < line.end ? place.start : line.end;
    long width = count_characters(start, place.end < line.end ? place.end : line.end);
    long before = diagnostic.line == source->line ? source->column - 1 : 0;
    diagnostic.column = before + count_characters(line.start, start) + 1;
    diagnostic.width = width ? width : 1;
    diagnostic.source_line = printable(arena, line);
    if (before) /* what came before the source on its line is gone: spaces keep the caret true */
        diagnostic.source_line =
            before < 1000 ? arena_format(arena, "%*s%s", (int)before, "", diagnostic.source_line)
                          : NULL;
    return diagnostic;
}

void pm_fail(const pm_node *node, const char *format, ...)
{
    struct workspace *workspace = node_source(node)->workspace;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&workspace->arena, format, arguments);
    va_end(arguments);
    workspace->error = diagnose(node, message);
    workspace_abandon(workspace);
}

/* Placing a warning takes a pass over the document, so one for each cell would be quadratic. */
void pm_warn(const pm_node *node, const char *format, ...)
{
    struct workspace *workspace = node_source(node)->workspace;
    if (workspace->warnings.count > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&workspace->arena, format, arguments);
    va_end(arguments);
    if (workspace->warnings.count == MOST_WARNINGS)
        message = "there are more warnings from here on, which are not shown";
    struct diagnostic warning = diagnose(node, message);
    for (size_t i = 0; i < workspace->warnings.count; i++) { /* a plugin may read a grid twice */
        const struct diagnostic *given = &workspace->warnings.items[i];
        if (given->line == warning.line && given->column == warning.column &&
            strcmp(given->message, message) == 0)
            return;
    }
    *PUSH(&workspace->arena, workspace->warnings) = warning;
}

const char *node_excerpt(const pm_node *node)
{
    struct span text = span_trim(node_text(node));
    struct span rest = text;
    for (int i = 0; i < LONGEST_EXCERPT && rest.start < rest.end && *rest.start != '\n'; i++)
        take_character(&rest);
    return arena_format(node_arena(node), "%.*s%s", (int)(rest.start - text.start), text.start,
                        rest.start < rest.end ? "..." : "");
}

const char *node_subject(const pm_node *node)
{
    if (!node->key)
        return "this value";
    return arena_format(node_arena(node), "`%s`", node_excerpt(node->key));
}
