/* Making nodes. */
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/tree.h"

pm_node *source_new(struct workspace *workspace, const char *bytes, size_t length, const char *file,
                    long line, long column)
{
    struct source *source = arena_raw(&workspace->arena, sizeof *source);
    *source = (struct source){.node = {.text = bytes, .length = (uint32_t)length},
                              .workspace = workspace,
                              .file = file,
                              .line = line,
                              .column = column};
    return &source->node;
}

static pm_node *node_made(struct arena *arena, const pm_node *origin, enum node_kind kind)
{
    pm_node *node = arena_raw(arena, sizeof *node);
    *node = (pm_node){.parent = origin, .span = origin->length, .kind = kind, .style = STYLE_MADE};
    return node;
}

pm_node *pm_make_map(const pm_node *origin)
{
    return node_made(node_arena(origin), origin, NODE_MAP);
}

pm_node *pm_make_list(const pm_node *origin)
{
    return node_made(node_arena(origin), origin, NODE_LIST);
}

/* A node that was made has room up to the next power of two; one that was parsed has none. */
void node_lengthen(pm_node *node)
{
    size_t length = node->length++, size = (node->kind == NODE_MAP ? 2 : 1) * sizeof(pm_node *);
    if (node->style == STYLE_MADE && length & (length - 1))
        return;
    pm_node **items = arena_raw(node_arena(node), (length ? 2 * length : 1) * size);
    node->items = length ? memcpy(items, node->items, length * size) : items;
}

void pm_append(pm_node *list, pm_node *item)
{
    if (!pm_is_list(list))
        pm_fail(list, "the plugin appends to %s, which is not a list", node_subject(list));
    node_lengthen(list);
    list->items[list->length - 1] = item;
    list->reading = READ_NOT;
}

pm_node *definition_new(struct workspace *workspace)
{
    return pm_make_map(source_new(workspace, "", 0, NULL, 0, 0));
}

pm_node *node_copy(const pm_node *parent, struct span bytes)
{
    struct arena *arena = node_arena(parent);
    pm_node *copy = node_part(arena, parent, bytes);
    copy->text = arena_string(arena, copy->text, copy->length);
    copy->simple = false;
    return copy;
}

pm_node *pm_make(const pm_node *origin, const char *format, ...)
{
    struct arena *arena = node_arena(origin);
    pm_node *node = node_made(arena, origin, NODE_TEXT);
    va_list arguments;
    va_start(arguments, format);
    node->text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    node->length = (uint32_t)strlen(node->text);
    return node;
}

pm_node *pm_slice(pm_node *node, size_t offset, size_t length)
{
    node_simplify(node);
    if (offset > node->length)
        offset = node->length;
    if (length > node->length - offset)
        length = node->length - offset;
    const char *start = node->text + offset;
    return node_part(node_arena(node), node, (struct span){start, start + length});
}

static bool groups_digits(uint32_t character)
{
    return character == 0xA0 || character == 0x2009 || character == 0x202F;
}

/* Whether a line has 1 000 with a special space, and parts its words by other means. Web pages mix
 * no-break spaces with plain ones, so those two count as the same. */
static bool marks_thousands(struct span text)
{
    bool has_fields = field_separator(text) != ' ';
    if (span_has(span_trim(text), "\n") || (!has_fields && !span_has(text, " ")))
        return false;
    for (uint32_t previous = 0, character; text.start < text.end; previous = character) {
        character = take_character(&text);
        if (groups_digits(character) && (has_fields || character != 0xA0) &&
            is_digit((int)previous) && strspn(text.start, "0123456789") == 3)
            return true;
    }
    return false;
}

static uint32_t simpler_in_number(uint32_t character)
{
    return groups_digits(character) ? character : simpler_character(character);
}

void node_simplify(pm_node *node)
{
    if (node->simple)
        return;
    if (node->kind != NODE_TEXT)
        pm_fail(node, "%s must be a single value, not %s", node_subject(node),
                node->kind == NODE_LIST ? "a list" : "keys and values");
    if (!is_ascii(node_text(node)))
        node->length = (uint32_t)respell((char *)node->text, node->length,
                                         marks_thousands(node_text(node)) ? simpler_in_number
                                                                          : simpler_character);
    node->simple = true;
}

const char *node_string(const pm_node *node)
{
    if (!node->text[node->length])
        return node->text;
    return arena_string(node_arena(node), node->text, node->length);
}

bool node_is_blank(const pm_node *node)
{
    if (node->kind != NODE_TEXT || node->style != STYLE_PLAIN || node->tagged_text)
        return false;
    struct span text = node_text(node);
    return !node->length || span_is(text, "~") || span_is(text, "null");
}
