/* Reading a list, whether it was written as one or as words in a row. */
#include <string.h>

#include "formats/read/tree/tree.h"

bool pm_is_list(const pm_node *node)
{
    return node->kind == NODE_LIST;
}

static bool separates(char c)
{
    return is_space(c) || c == ',' || c == ';';
}

static struct span take_word(struct span *rest)
{
    const char *at = rest->start;
    while (at < rest->end && separates(*at))
        at++;
    const char *start = at;
    while (at < rest->end && !separates(*at))
        at++;
    rest->start = at;
    return (struct span){start, at};
}

/* Stops one word past `most`, which is enough to refuse the list. */
static struct parts split_words(struct arena *arena, pm_node *node, size_t most)
{
    node_simplify(node);
    LIST(pm_node *) words = {0};
    struct span rest = node_text(node);
    while (words.count <= most) {
        struct span word = take_word(&rest);
        if (word.start == word.end)
            break;
        if (span_length(word) > 2 && *word.start == '"' && word.end[-1] == '"')
            word = (struct span){word.start + 1, word.end - 1};
        pm_node *part = node_part(arena, node, word);
        *PUSH(arena, words) = part;
    }
    return (struct parts){.items = words.items, .count = words.count};
}

static bool is_number_or_name(struct span word)
{
    bool has_digit = false;
    for (const char *at = word.start + (*word.start == '-'); at < word.end; at++) {
        if (!is_digit(*at) && !is_letter(*at))
            return false;
        has_digit |= is_digit(*at);
    }
    return has_digit;
}

/* YAML reads [7 8 50] as one item. So it does [50 * 8 = 400], which is meant as one. */
static bool lacks_commas(const pm_node *list)
{
    if (list->style != STYLE_BRACKETED || list->length != 1 || list->items[0]->style != STYLE_PLAIN)
        return false;
    node_simplify(list->items[0]);
    struct span rest = node_text(list->items[0]);
    for (struct span word = take_word(&rest); word.start < word.end; word = take_word(&rest))
        if (!is_number_or_name(word))
            return false;
    return true;
}

static bool is_digit_group(const pm_node *node)
{
    return node->kind == NODE_TEXT && node->length && node->length <= 3 &&
           node->span == node->length && span_only(node_text(node), "0123456789");
}

static bool is_joined(const pm_node *before, const pm_node *after, char mark)
{
    return after->parent == before->parent && before->style != STYLE_MADE &&
           after->offset == before->offset + before->span + 1 && *node_written(before).end == mark;
}

static _Noreturn void refuse_mark(const pm_node *before, char mark)
{
    const char *name = mark == ',' ? "comma" : "space";
    pm_fail(before,
            "this looks like a %s inside a number; leave it out, as in 1000, or put a %s it if "
            "these are two numbers",
            name, mark == ',' ? "space after" : "separator before");
}

/* A list of sums is no list of numbers, and its reader can tell what a comma in one means. */
static bool has_equation(const struct parts *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i]->kind == NODE_TEXT && span_has(node_text(list->items[i]), "="))
            return true;
    return false;
}

/* Refuses the 1,500 of [1,500, 7] and the 1 500 of 7;1 500, which may be one number or two. Such a
 * mark parts items only where it cannot mark thousands (25,50,100), or if no other does. */
static void refuse_thousands(const struct parts *list, char mark)
{
    for (size_t first = 0, end; first < list->count; first = end) {
        bool grouped = true;
        for (end = first + 1;
             end < list->count && is_joined(list->items[end - 1], list->items[end], mark); end++) {
            const pm_node *group = list->items[end];
            grouped = grouped && is_digit_group(group) && group->length == 3;
            if (is_digit_group(group) && group->length == 3 && *group->text == '0')
                refuse_mark(list->items[end - 1], mark);
        }
        size_t joined = end - first;
        if (joined > 1 && joined < list->count && grouped && is_digit_group(list->items[first]))
            refuse_mark(list->items[first], mark);
    }
}

static _Noreturn void refuse_count(const pm_node *node, size_t count, size_t min, size_t max)
{
    if (count > max)
        pm_fail(node, "%s has too many items: it takes %s%zu", node_subject(node),
                min == max ? "" : "at most ", max);
    pm_fail(node, "%s has %zu item%s, but needs %s%zu", node_subject(node), count,
            count == 1 ? "" : "s", min == max ? "" : "at least ", min);
}

static struct parts find_items(struct arena *arena, pm_node *node, size_t most)
{
    if (node->kind == NODE_MAP)
        pm_fail(node, "%s must be a list: put each item after a dash, or all of them in [ ]",
                node_subject(node));
    if (node->kind == NODE_TEXT)
        return node_is_blank(node) ? (struct parts){0} : split_words(arena, node, most);
    if (lacks_commas(node))
        return split_words(arena, node->items[0], most);
    return (struct parts){.items = node->items, .count = node->length};
}

pm_node **pm_list(pm_node *node, size_t min, size_t max, size_t *count)
{
    struct arena *arena = node_arena(node);
    struct parts *list = arena_raw(arena, sizeof *list);
    *list = find_items(arena, node, max);
    if (list->count < min || list->count > max)
        refuse_count(node, list->count, min, max);
    for (size_t i = 0; i < list->count; i++)
        list->items[i]->key = node->key;
    if (!has_equation(list))
        refuse_thousands(list, ',');
    if (node->kind == NODE_TEXT && strchr(";\t", field_separator(span_trim(node_text(node)))))
        refuse_thousands(list, ' ');
    node->reading = READ_AS_LIST;
    node->parts = list;
    if (count)
        *count = list->count;
    return list->items;
}
