/* Any text as YAML: the tree is the same, places included, whoever reads its closing block. */
#include <string.h>

#include "formats/read/parse.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {NULL};

struct trial {
    pm_node *source, *root;
};

static void read_quickly(void *argument)
{
    struct trial *trial = argument;
    trial->root = read_yaml(trial->source);
}

static void read_by_libyaml(void *argument)
{
    struct trial *trial = argument;
    trial->root = read_yaml_from(trial->source, 0);
}

static void compare(pm_node *a, pm_node *b) /* NOLINT(misc-no-recursion) */
{
    require(a->kind == b->kind && a->style == b->style && a->length == b->length &&
                a->offset == b->offset && a->span == b->span,
            "both readings give the same node");
    if (a->kind == NODE_TEXT) {
        require(strcmp(node_view(a).text, node_view(b).text) == 0, "both give the same text");
        pm_warn(pm_slice(a, a->length / 2, 1), "the middle");
        return;
    }
    for (size_t i = 0; i < (a->kind == NODE_MAP ? 2 : 1) * (size_t)a->length; i++)
        compare(a->items[i], b->items[i]);
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    const char *text = input_string(workspace, input);
    struct trial quick = {.source = source_new(workspace, text, strlen(text), "yaml", 1, 1)};
    struct trial plain = {.source = source_new(workspace, text, strlen(text), "yaml", 1, 1)};
    bool read = attempt(workspace, read_quickly, &quick);
    require(read == attempt(workspace, read_by_libyaml, &plain), "both readings accept or refuse");
    if (read)
        compare(quick.root, plain.root);
}
