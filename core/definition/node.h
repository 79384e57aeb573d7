/* The definition tree: text, lists and maps that know where in a file they came from. */
#ifndef CORE_DEFINITION_NODE_H
#define CORE_DEFINITION_NODE_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

/* An empty map that comes from no file. */
pm_node *definition_new(struct workspace *workspace);

enum node_kind node_kind(const pm_node *node);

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

#endif
