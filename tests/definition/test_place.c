/* Where errors and warnings point. */
#include <string.h>

#include "formats/read/tree/characters.h"
#include "tests/definition/value.h"
#include "tests/support/support.h"

/* Each is a grid whose last cell ends in @. */
static const char *const grids[] = {
    "|\n  a b\n  c @",
    "|- # note\n\n      a    b\n\n      c    17\\@\n",
    "|\n  １ ２\n  ３\u00a0\u00a0４＼@",
    "|\n  ┌─┬─┐\n  │a│b│\n  │c│_\\@│",
    "|\n  a,b\n  \"c\", \"d@\"",
    "\n  - a b\n  - 'c''d e@'",
    "\n  - [é, b]\n  - [c, \"d\\\\@\"]",
    "\"a\\u00e9 b\\nc\\td@\"",
    "\n\t- a\tb\n\t- c\t@",
};

static void assert_points_at_mark(const struct diagnostic *error, const char *yaml)
{
    long line = 1, column = (long)strlen("v: ") + 1;
    for (struct span rest = span_of(yaml); *rest.start != '@';) {
        bool newline = take_character(&rest) == '\n';
        line += newline;
        column = newline ? 1 : column + 1;
    }
    ck_assert_int_eq(error->line, line);
    ck_assert_int_eq(error->column, column);
    ck_assert_int_eq(error->width, 1);
    ASSERT_CONTAINS(error->source_line, "@");
}

KERNEL_TEST(a_slice_of_a_cell_has_its_exact_place)
{
    int rows, columns;
    pm_node *cell = pm_grid(value_of(workspace, grids[_i]), 0, &rows, &columns)[3];
    size_t last = strlen(pm_text(cell)) - 1;
    ASSERT_REFUSED(workspace, pm_fail(pm_slice(cell, last, 1), "here"), "here");
    assert_points_at_mark(&workspace->error, grids[_i]);
}

KERNEL_TEST(made_text_points_at_all_of_its_origin)
{
    pm_node *origin = pm_slice(value_of(workspace, "one three"), 4, 5);
    pm_node *word = pm_list(pm_make(origin, "1 2 3 4 5 x"), 0, 9, NULL)[5];
    ASSERT_REFUSED(workspace, pm_int(word, 0, 9), "`x`");
    ck_assert(workspace->error.column == 8 && workspace->error.width == 5);
}

KERNEL_TEST(a_definition_from_no_file_has_no_place)
{
    ASSERT_REFUSED(workspace, pm_get(definition_new(workspace), "size"), "`size` is missing");
    ck_assert(!workspace->error.line && !workspace->error.source_line);
}

KERNEL_TEST(warnings_stop_after_twenty)
{
    pm_node *node = value_of(workspace, "a");
    for (int i = 0; i < 100; i++)
        pm_warn(node, "number %d", i);
    ck_assert_uint_eq(workspace->warnings.count, 21);
    ck_assert_str_eq(workspace->warnings.items[19].message, "number 19");
    ASSERT_CONTAINS(workspace->warnings.items[20].message, "more warnings");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("place", made_text_points_at_all_of_its_origin,
                         a_definition_from_no_file_has_no_place, warnings_stop_after_twenty);
    suite_add_loop(suite, a_slice_of_a_cell_has_its_exact_place, COUNT(grids));
    return suite;
}
