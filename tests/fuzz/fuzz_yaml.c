/* Any text as YAML: each node of the tree has a place, which a message can show. */
#include <string.h>

#include "formats/read/parse.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {NULL};

struct trial {
    pm_node *source, *root;
};

static void read_tree(void *argument)
{
    struct trial *trial = argument;
    trial->root = read_yaml(trial->source, 0);
}

static void visit(pm_node *node) /* NOLINT(misc-no-recursion) */
{
    require(node->offset + node->span <= node->parent->length, "a node lies inside its source");
    if (node->kind == NODE_TEXT) {
        pm_warn(pm_slice(node, node_view(node).length / 2, 1), "the middle");
        return;
    }
    for (size_t i = 0; i < (node->kind == NODE_MAP ? 2 : 1) * (size_t)node->length; i++)
        visit(node->items[i]);
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    const char *text = input_string(workspace, input);
    struct trial trial = {.source = source_new(workspace, text, strlen(text), "yaml", 1, 1)};
    if (attempt(workspace, read_tree, &trial))
        visit(trial.root);
}
