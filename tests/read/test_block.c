/* A closing block reads just as libyaml would read it. */
#include <string.h>

#include "core/base/text.h"
#include "formats/read/block.h"
#include "formats/read/parse.h"
#include "tests/support/support.h"

static const char *const lines[] = {
    "a: |\n", "b: 'c: |\n", "d: # |: |\n", "e: [\n", " x\n", "  y \n", "  # z'\n", " \n", " ]", "",
};
enum { KINDS = sizeof lines / sizeof *lines, LENGTH = 4 };

struct trial {
    pm_node *source, *root;
    bool by_libyaml;
};

static void read_tree(void *argument)
{
    struct trial *trial = argument;
    trial->root = trial->by_libyaml ? read_yaml_from(trial->source, 0) : read_yaml(trial->source);
}

/* The last value with its place, or else the error. */
static const char *outcome(struct workspace *workspace, const char *yaml, bool by_libyaml)
{
    struct trial trial = {.source = source_new(workspace, yaml, strlen(yaml), "f", 1, 1),
                          .by_libyaml = by_libyaml};
    if (!workspace_attempt(workspace, read_tree, &trial))
        return workspace->error.message;
    const pm_node *last = trial.root;
    if (last->kind == NODE_MAP)
        last = last->items[2 * last->length - 1];
    return arena_format(&workspace->arena, "%u+%u of %u <%s>", last->offset, last->span,
                        trial.root->span, last->kind == NODE_TEXT ? last->text : "");
}

KERNEL_TEST(every_short_document_reads_the_same)
{
    int with_block = 0;
    for (int code = 0; code < KINDS * KINDS * KINDS * KINDS; code++) {
        struct text text = {.arena = &workspace->arena};
        for (int i = 0, rest = code; i < LENGTH; i++, rest /= KINDS)
            text_add(&text, lines[rest % KINDS]);
        const char *yaml = text_string(&text);
        with_block += span_length(find_closing_block(span_of(yaml))) > 0;
        const char *quick = outcome(workspace, yaml, false);
        ck_assert_str_eq(quick, outcome(workspace, yaml, true));
    }
    ck_assert_int_gt(with_block, 500);
}

Suite *test_suite(void)
{
    return SUITE("block", every_short_document_reads_the_same);
}
