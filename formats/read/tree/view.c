/* The form in which a node is written back. */
#include <inttypes.h>
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/tree.h"

static struct view view_of_text(enum view_kind kind, const char *text)
{
    return (struct view){.kind = kind, .text = text, .length = strlen(text)};
}

/* Whether JSON would read this as a number, exponents aside. */
static bool is_decimal(const char *text)
{
    static const char digits[] = "0123456789";
    text += *text == '-';
    size_t whole = strspn(text, digits);
    if (!whole || (whole > 1 && *text == '0'))
        return false;
    text += whole;
    return !*text || (*text == '.' && text[1] && !text[1 + strspn(text + 1, digits)]);
}

static struct view view_as_written(const pm_node *node)
{
    if (node->kind != NODE_TEXT)
        return (struct view){.kind = node->kind == NODE_LIST ? VIEW_LIST : VIEW_MAP,
                             .items = node->items,
                             .count = node->length};
    const char *text = node_string(node);
    if (node_is_blank(node))
        return view_of_text(VIEW_NULL, "null");
    bool bare =
        node->style == STYLE_PLAIN || node->style == STYLE_PART || node->style == STYLE_MADE;
    if (bare && is_decimal(text))
        return view_of_text(VIEW_NUMBER, text);
    if (bare && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return view_of_text(VIEW_BOOL, text);
    return view_of_text(VIEW_TEXT, text);
}

struct view node_view(pm_node *node)
{
    switch (node->reading) {
    case READ_AS_NUMBER:
        return view_of_text(VIEW_NUMBER, arena_format(node_arena(node), "%" PRId64, node->number));
    case READ_AS_BOOL:
        return view_of_text(VIEW_BOOL, node->number ? "true" : "false");
    case READ_AS_LIST:
    case READ_AS_GRID:
        return (struct view){.kind = node->reading == READ_AS_LIST ? VIEW_LIST : VIEW_GRID,
                             .items = node->parts->items,
                             .count = node->parts->count,
                             .columns = node->parts->columns};
    default:
        return view_as_written(node);
    }
}
