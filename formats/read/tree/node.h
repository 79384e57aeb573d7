/* The definition tree: text, lists and maps that know where in a file they came from. */
#ifndef FORMATS_READ_TREE_NODE_H
#define FORMATS_READ_TREE_NODE_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

/* An empty map that comes from no file. */
pm_node *definition_new(struct workspace *workspace);

/* The pairs of a map, in the order written. Refuses a node that is no map. */
size_t map_count(pm_node *map);
pm_node *map_key(pm_node *map, size_t index);
pm_node *map_value(pm_node *map, size_t index);

/* Whether `keys`, in the form of pm_plugin.keys, has this one. */
bool keys_include(const char *keys, const char *key);

/* Before `build`: refuses a key that is unknown or repeated, offering the nearest known one, and
 * gives each key its first spelling in `keys`, a list in the form of pm_plugin.keys that ends with
 * NULL. `puzzle`, `name` and the user's own keys are always allowed. */
void definition_check_keys(pm_node *definition, const char *const *keys);

/* After `build`: refuses a key of an inner map that the plugin never asked for. */
void definition_check_unread(pm_node *definition);

/* The `puzzle` key in lower case, or NULL. Refuses anything but a plain name, such as a path. */
const char *definition_plugin(pm_node *definition);

/* The `name` key just as it was written, or NULL. */
const char *definition_name(pm_node *definition);

/* Whether this is `id` or begins with x-: one of the keys that a result repeats. */
bool is_own_key(const pm_node *key);

enum view_kind { VIEW_NULL, VIEW_BOOL, VIEW_NUMBER, VIEW_TEXT, VIEW_LIST, VIEW_MAP, VIEW_GRID };

/* A node as the getters have read it, or else as it was written: the form in which to write it
 * back. After `build`, "7 8 50" is a list of numbers and a grid has its canonical cells. */
struct view {
    enum view_kind kind;
    const char *text; /* null, a bool and a number are spelt as in JSON; text is valid UTF-8 */
    size_t length;    /* of `text`, which has no NUL but the one at its end */
    const char *yaml; /* if not NULL, a spelling that keeps its type for every reader of YAML */
    /* A list has `count` items. A map has `count` pairs, each a key and then its value. A grid has
     * `count` rows of `columns` cells. Cells have `text`, whatever their kind. */
    pm_node *const *items;
    size_t count, columns;
};

struct view node_view(pm_node *node);
const char *key_text(const pm_node *key); /* as written, even if it looks like a number */

#endif
