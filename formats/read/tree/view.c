/* The form in which a node is written back. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/tree.h"

static const char digits[] = "0123456789";

static struct view view_of_text(enum view_kind kind, const char *text)
{
    return (struct view){.kind = kind, .text = text, .length = strlen(text)};
}

/* Whether JSON would read this as a number, exponents aside. */
static bool is_decimal(const char *text)
{
    text += *text == '-';
    size_t whole = strspn(text, digits);
    if (!whole || (whole > 1 && *text == '0'))
        return false;
    text += whole;
    return !*text || (*text == '.' && text[1] && !text[1 + strspn(text + 1, digits)]);
}

/* One of YAML's other ways to write a number, such as +5, .5, 1e-05 or 0x1F, in a spelling that
 * JSON and every version of YAML read as one. NULL for 007, on which those versions differ. */
static const char *respelt_number(struct arena *arena, const char *text)
{
    char *end = NULL;
    if (*text == '0' && text[1] == 'x' && text[2] && strlen(text) <= 18) {
        unsigned long long number = strtoull(text, &end, 16);
        return *end ? NULL : arena_format(arena, "%llu", number);
    }
    const char *whole = text + (*text == '-' || *text == '+');
    const char *dot = whole + strspn(whole, digits), *fraction = dot + (*dot == '.');
    const char *e = fraction + strspn(fraction, digits);
    const char *power = lower_case(*e) == 'e' ? e + 1 + (e[1] == '-' || e[1] == '+') : e;
    if ((dot == whole && e == fraction) || (*whole == '0' && dot > whole + 1) || (*e && !*power) ||
        power[strspn(power, digits)])
        return NULL;
    if (!*dot)
        return whole;
    return arena_format(arena, "%s%s%.*s.%s%.*s%s%s", *text == '-' ? "-" : "",
                        dot == whole ? "0" : "", (int)(dot - whole), whole,
                        e == fraction ? "0" : "", (int)(e - fraction), fraction,
                        !*e           ? ""
                        : e[1] == '-' ? "e-"
                                      : "e+",
                        power);
}

/* What no plugin has read has whatever type YAML gives it. It goes back to YAML as it came, since
 * readers differ over dates, `yes` and 1e3; but a number from JSON must stay one for them all. */
static struct view view_unread(const pm_node *node, const char *text)
{
    struct view view = view_of_text(VIEW_TEXT, text);
    const char *number = respelt_number(node_arena(node), text);
    if (number)
        view = view_of_text(VIEW_NUMBER, number);
    else if (span_is(node_text(node), "true") || span_is(node_text(node), "false"))
        view = view_of_text(VIEW_BOOL, lower_case(*text) == 't' ? "true" : "false");
    bool from_json = number && span_starts(node_text(node->parent), "{");
    bool needs_no_quotes = text[strspn(text, "+-.: ")] && !strpbrk(text, ",[]{}?\n");
    for (const char *at = text; *at; at++)
        needs_no_quotes &= *at >= ' ' && *at <= '~';
    view.yaml = needs_no_quotes && !from_json ? text : NULL;
    return view;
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
    bool bare = node->style <= STYLE_PLAIN && !node->tagged_text;
    if (bare && is_decimal(text))
        return view_of_text(VIEW_NUMBER, text);
    if (bare && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return view_of_text(VIEW_BOOL, text);
    if (bare && node->style == STYLE_PLAIN && !node->simple && !node->reading)
        return view_unread(node, text);
    return view_of_text(VIEW_TEXT, text);
}

const char *key_text(const pm_node *key)
{
    return node_string(key);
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
