/* Finding and setting the keys of a map. */
#include <stdlib.h>
#include <string.h>

#include "formats/read/tree/spelling.h"
#include "formats/read/tree/tree.h"

/* The index in `items` of the first key that matches, or else of the end. */
static size_t find_key(const pm_node *map, struct span key)
{
    size_t at = 0;
    while (at < 2 * (size_t)map->length && compare_keys(node_text(map->items[at]), key) != 0)
        at += 2;
    return at;
}

static int by_key_then_place(const void *first, const void *second)
{
    const pm_node *a = *(pm_node *const *)first, *b = *(pm_node *const *)second;
    int order = compare_keys(node_text(a), node_text(b));
    if (!order && a->exact)
        order = memcmp(a->text, b->text, a->length);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static bool is_repeat(const pm_node *a, const pm_node *b)
{
    return compare_keys(node_text(a), node_text(b)) == 0 &&
           (!a->exact || memcmp(a->text, b->text, a->length) == 0);
}

static const pm_node *find_repeat(const pm_node *map)
{
    size_t count = map->length;
    pm_node **keys = NEW(node_arena(map), pm_node *, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = map->items[2 * i];
    if (count > 1)
        qsort(keys, count, sizeof(pm_node *), by_key_then_place);
    const pm_node *earliest = NULL;
    for (size_t i = 1; i < count; i++)
        if (is_repeat(keys[i - 1], keys[i]) && (!earliest || keys[i]->offset < earliest->offset))
            earliest = keys[i];
    return earliest;
}

void map_open(pm_node *map)
{
    if (map->reading == READ_AS_MAP)
        return;
    if (node_is_blank(map)) {
        map->kind = NODE_MAP;
        map->simple = false;
        map->items = NULL;
        map->length = 0;
    }
    if (map->kind != NODE_MAP)
        pm_fail(map, "%s needs keys and values here, written as {key: value, key: value}",
                node_subject(map));
    for (size_t i = 0; i < map->length; i++) {
        pm_node *key = map->items[2 * i], *value = map->items[2 * i + 1];
        if (node_is_blank(value) && key->style == STYLE_PLAIN && span_has(node_text(key), ":"))
            pm_fail(key, "a space must follow the colon in `%s`", node_excerpt(key));
        value->key = key;
    }
    const pm_node *repeat = find_repeat(map);
    if (repeat)
        pm_fail(repeat, "`%s` appears twice; keep one%s", node_excerpt(repeat),
                map->key ? "" : ", or put a line of --- between two puzzles");
    map->reading = READ_AS_MAP;
}

size_t map_count(pm_node *map)
{
    map_open(map);
    return map->length;
}

pm_node *map_key(pm_node *map, size_t index)
{
    map_open(map);
    map->items[2 * index]->asked = true;
    return map->items[2 * index];
}

pm_node *map_value(pm_node *map, size_t index)
{
    map_key(map, index);
    return map->items[2 * index + 1];
}

bool pm_is_map(const pm_node *node)
{
    return node->kind == NODE_MAP;
}

const pm_pair *pm_pairs(pm_node *map, size_t *count)
{
    for (size_t i = 0; pm_is_map(map) && i < map->length; i++)
        map->items[2 * i]->exact = true;
    *count = map_count(map);
    pm_pair *pairs = NEW(node_arena(map), pm_pair, *count);
    for (size_t i = 0; i < *count; i++)
        pairs[i] = (pm_pair){map_key(map, i), map_value(map, i)};
    return pairs;
}

static pm_node *find_value(pm_node *map, const char *key)
{
    map_open(map);
    size_t index = find_key(map, span_of(key)) / 2;
    return index < map->length ? map_value(map, index) : NULL;
}

bool pm_has(pm_node *map, const char *key)
{
    return find_value(map, key) != NULL;
}

bool pm_has_written(pm_node *map, const char *key)
{
    return pm_has(map, key) && !map->items[find_key(map, span_of(key))]->added;
}

pm_node *pm_get(pm_node *map, const char *key)
{
    pm_node *value = find_value(map, key);
    if (value)
        return value;
    for (size_t i = 0; i < map->length; i++) {
        const pm_node *other = map->items[2 * i];
        if (!other->asked && is_slip_for(node_text(other), span_of(key)))
            pm_fail(other, "unknown key `%s`; did you mean `%s`?", node_excerpt(other), key);
    }
    pm_fail(map, "`%s` is missing; add it as `%s: ...`", key, key);
}

void map_put(pm_node *map, pm_node *key, pm_node *value)
{
    map_open(map);
    size_t at = find_key(map, node_text(key));
    if (map->keyless && at < 2 * (size_t)map->length && map->items[at]->overrides &&
        !key->overrides) {
        if (span_is(node_text(key), "name") || is_users_key(node_text(key)))
            return;
        pm_fail(value, "this gives `%s`, and so does --set; leave one of them out",
                node_excerpt(key));
    }
    key->added = key->overrides && (at == 2 * (size_t)map->length || map->items[at]->added);
    if (at == 2 * (size_t)map->length)
        node_lengthen(map);
    map->items[at] = key;
    map->items[at + 1] = value;
    value->key = key;
}

void pm_put(pm_node *map, const char *key, pm_node *value)
{
    map_put(map, pm_make(value, "%s", key), value);
}
