/* Nodes for tests, and what they look like when written back. */
#include "tests/definition/value.h"

#include "core/base/text.h"
#include "formats/read/read.h"

pm_node *value_of(struct workspace *workspace, const char *yaml)
{
    const char *file = arena_format(&workspace->arena, "v: %s", yaml);
    return pm_get(read_string(workspace, "test.yaml", file), "v");
}

static void add_view(struct text *text, pm_node *node) /* NOLINT(misc-no-recursion) */
{
    struct view view = node_view(node);
    if (view.kind == VIEW_GRID) {
        for (size_t i = 0; i < view.count * view.columns; i++)
            text_add_format(text, "%s%s",
                            !i                 ? "<"
                            : i % view.columns ? " "
                                               : " / ",
                            node_view(view.items[i]).text);
        text_add(text, ">");
    } else if (view.kind == VIEW_LIST || view.kind == VIEW_MAP) {
        bool map = view.kind == VIEW_MAP;
        text_add(text, map ? "{" : "[");
        for (size_t i = 0; i < view.count; i++) {
            text_add(text, i ? ", " : "");
            if (map)
                text_add_format(text, "%s: ", node_view(view.items[2 * i]).text);
            add_view(text, view.items[map ? 2 * i + 1 : i]);
        }
        text_add(text, map ? "}" : "]");
    } else {
        text_add_format(text, view.kind == VIEW_TEXT ? "'%s'" : "%s", view.text);
    }
}

const char *viewed(struct workspace *workspace, pm_node *node)
{
    struct text text = {.arena = &workspace->arena};
    add_view(&text, node);
    return text_string(&text);
}
