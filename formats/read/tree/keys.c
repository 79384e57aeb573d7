/* Which keys a definition may have. An unknown one is refused: ignoring it could mean solving a
 * different puzzle. */
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/spelling.h"
#include "formats/read/tree/tree.h"

enum { LONGEST_PLUGIN_NAME = 64 };

static const char common_keys[] = "puzzle:\nname:\n";
static const char users_keys[] = "title|author|source|url|date|id|difficulty|notes:";

/* Walks the keys of a list such as "size: ...\ntiles|numbers: ...\n". Start one as {.at = keys}. */
struct key_walk {
    const char *at;
    struct span key;
    struct span first; /* the first spelling on the key's line */
};

static bool next_key(struct key_walk *walk)
{
    while (walk->at && *walk->at) {
        bool synonym = *walk->at == '|';
        const char *start = walk->at + synonym, *end = start;
        while (*end && *end != ':' && *end != '|' && *end != ' ' && *end != '\n')
            end++;
        walk->at = end;
        if (*end != '|') {
            const char *newline = strchr(end, '\n');
            walk->at = newline ? newline + 1 : NULL;
        }
        if (start == end) /* an indented line goes on with the one before */
            continue;
        walk->key = (struct span){start, end};
        if (!synonym)
            walk->first = walk->key;
        return true;
    }
    return false;
}

/* The first spelling of a key, or an empty span if it is not there. */
static struct span look_up(const char *keys, struct span key)
{
    for (struct key_walk walk = {.at = keys}; next_key(&walk);)
        if (compare_keys(walk.key, key) == 0)
            return walk.first;
    return (struct span){0};
}

bool keys_include(const char *keys, const char *key)
{
    return look_up(keys, span_of(key)).start != NULL;
}

static bool is_extra_key(struct span key)
{
    return span_length(key) > 1 && lower_case(key.start[0]) == 'x' &&
           key_character(key.start[1]) == '-';
}

bool is_own_key(const pm_node *key)
{
    return is_extra_key(node_text(key)) || span_is(node_text(key), "id");
}

bool is_users_key(struct span key)
{
    return is_extra_key(key) || look_up(users_keys, key).start;
}

struct span key_for_stem(const char *keys, struct span stem)
{
    for (struct key_walk walk = {.at = keys}; span_length(stem) && next_key(&walk);)
        if (span_length(stem) <= span_length(walk.key) &&
            compare_keys(stem, (struct span){walk.key.start, walk.key.start + span_length(stem)}) ==
                0)
            return walk.first;
    return (struct span){0};
}

bool is_known_key(const char *keys, struct span key)
{
    return look_up(common_keys, key).start || look_up(keys, key).start || is_users_key(key);
}

static void find_nearer(const char *keys, struct span typed, struct span *nearest)
{
    for (struct key_walk walk = {.at = keys}; next_key(&walk);)
        if (!nearest->start || key_distance(typed, walk.key) < key_distance(typed, *nearest))
            *nearest = walk.key;
}

static _Noreturn void refuse_key(const pm_node *key, const char *const *keys)
{
    struct span typed = node_text(key), nearest = {0}, nearest_of_all = {0};
    for (const char *const *list = keys; *list; list++)
        find_nearer(*list, typed, &nearest);
    find_nearer(common_keys, typed, &nearest);
    nearest_of_all = nearest;
    find_nearer(users_keys, typed, &nearest_of_all);
    if (is_slip_for(typed, nearest_of_all))
        pm_fail(key, "unknown key `%s`; did you mean `%.*s`?", node_excerpt(key),
                (int)span_length(nearest_of_all), nearest_of_all.start);
    pm_fail(key, "unknown key `%s`; the nearest is `%.*s`, and keys of your own begin with x-",
            node_excerpt(key), (int)span_length(nearest), nearest.start);
}

static void check_key(pm_node *key, const char *const *keys)
{
    struct span known = look_up(common_keys, node_text(key));
    for (const char *const *list = keys; *list && !known.start; list++)
        known = look_up(*list, node_text(key));
    if (known.start) {
        key->text = known.start;
        key->length = (uint32_t)span_length(known);
        key->simple = true;
    } else if (!is_users_key(node_text(key))) {
        refuse_key(key, keys);
    }
    key->asked = true;
}

/* A key has just been given its first spelling, which another may have already. Returns whether
 * that took a pair out of the definition. */
static bool merge_synonym(pm_node *definition, size_t index)
{
    pm_node **pairs = definition->items;
    for (size_t other = 0; other < definition->length; other++) {
        if (other == index ||
            compare_keys(node_text(pairs[2 * other]), node_text(pairs[2 * index])) != 0)
            continue;
        size_t earlier = other < index ? other : index, later = other + index - earlier;
        if (!pairs[2 * later]->overrides || (definition->keyless && !pairs[2 * earlier]->overrides))
            pm_fail(pairs[2 * later], "`%s` appears twice, under two names; keep one",
                    node_excerpt(pairs[2 * later]));
        memcpy(pairs + 2 * earlier, pairs + 2 * later, 2 * sizeof(pm_node *));
        definition->length--;
        memmove(pairs + 2 * later, pairs + 2 * later + 2,
                2 * (definition->length - later) * sizeof(pm_node *));
        return true;
    }
    return false;
}

void definition_check_keys(pm_node *definition, const char *const *keys)
{
    map_open(definition);
    for (size_t i = 0; i < definition->length;) {
        pm_node *key = definition->items[2 * i];
        struct span written = node_text(key);
        check_key(key, keys);
        if (compare_keys(written, node_text(key)) == 0 || !merge_synonym(definition, i))
            i++;
    }
}

/* The recursion is no deeper than the nesting that the reader allows. */
static void check_inside(const pm_node *node) /* NOLINT(misc-no-recursion) */
{
    if (node->kind == NODE_LIST && node->reading == READ_AS_LIST)
        for (size_t i = 0; i < node->length; i++)
            check_inside(node->items[i]);
    if (node->reading != READ_AS_MAP)
        return;
    for (size_t i = 0; i < node->length; i++) {
        const pm_node *key = node->items[2 * i];
        if (!key->asked && node->key && !is_users_key(node_text(key)))
            pm_fail(key, "unknown key `%s` inside %s; keys of your own begin with x-",
                    node_excerpt(key), node_subject(node));
        check_inside(node->items[2 * i + 1]);
    }
}

void definition_check_unread(pm_node *definition)
{
    check_inside(definition);
}

const char *definition_plugin(pm_node *definition)
{
    if (!pm_has(definition, "puzzle"))
        return NULL;
    pm_node *node = pm_get(definition, "puzzle");
    node_simplify(node);
    struct span written = span_trim(node_text(node));
    size_t length = span_length(written);
    char *name = arena_string(node_arena(node), written.start, length);
    bool plain = length && !node_is_blank(node) && length <= LONGEST_PLUGIN_NAME;
    for (char *at = name; *at; at++) {
        plain = plain && (is_letter(*at) || is_digit(*at) || key_character(*at) == '-');
        *at = lower_case(*at);
    }
    if (!plain)
        pm_fail(node, "`puzzle` must be a plain name, of letters, digits, - and _; only --plugin "
                      "can load one from a path");
    return name;
}

const char *definition_name(pm_node *definition)
{
    if (!pm_has(definition, "name"))
        return NULL;
    pm_node *node = pm_get(definition, "name");
    if (node->kind != NODE_TEXT)
        pm_fail(node, "`name` must be text: put it in quotes");
    node->reading = READ_AS_NAME;
    return node_is_blank(node) ? NULL : node_string(node);
}
