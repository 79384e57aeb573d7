/* Matching, checking and setting keys. */
#include "core/base/text.h"
#include "formats/read/read.h"
#include "tests/definition/value.h"
#include "tests/support/support.h"

static const char *const keys[] = {"tiles|numbers: what: to use\n  more: words\nuse-all: a rule\n",
                                   "entries: so far", NULL};

static pm_node *checked(struct workspace *workspace, const char *yaml)
{
    pm_node *definition = read_string(workspace, "test.yaml", yaml);
    definition_check_keys(definition, keys);
    return definition;
}

KERNEL_TEST(keys_get_their_first_spelling)
{
    pm_node *definition = checked(workspace, "{Name: a, NUMBERS: 1, Use_All: 2, Notes: 3, X_y: 4}");
    ck_assert_str_eq(viewed(workspace, definition),
                     "{name: 'a', tiles: 1, use-all: 2, Notes: 3, X_y: 4}");
    ck_assert(keys_include(keys[0], "Numbers") && !keys_include(keys[0], "more"));
    ck_assert(!keys_include(NULL, "tiles"));
}

static const char *const refused[][2] = {
    {"use-al: 1", "did you mean `use-all`"},
    {"auther: 1", "did you mean `author`"},
    {"diagonal: true", "unknown key `diagonal`; the nearest is"},
    {"use-all: 1\nUSE_ALL: 1", "appears twice"},
    {"tiles: 1\nnumbers: 2", "appears twice"},
    {"numbers: 1\ntiles: 2", "appears twice"},
    {"{tiles:1}", "a space must follow"},
};

KERNEL_TEST(doubtful_keys_are_refused)
{
    ASSERT_REFUSED(workspace, checked(workspace, refused[_i][0]), refused[_i][1]);
}

KERNEL_TEST(a_repeat_is_found_in_a_large_map)
{
    struct text yaml = {.arena = &workspace->arena};
    for (int i = 0; i < 100; i++)
        text_add_format(&yaml, "x-%d: 1\n", i == 60 ? 7 : i == 80 ? 1 : i);
    ASSERT_REFUSED(workspace, checked(workspace, text_string(&yaml)), "`x-7` appears twice");
    ck_assert_int_eq(workspace->error.line, 61);
}

KERNEL_TEST(a_setting_replaces_a_key_or_its_synonym)
{
    pm_node *definition = read_string(workspace, "f", "numbers: 1\nUse_all: no");
    read_setting(definition, "tiles=[2, 3]");
    read_setting(definition, "use-all=yes");
    read_setting(definition, "name=");
    definition_check_keys(definition, keys);
    ck_assert_str_eq(viewed(workspace, definition), "{tiles: [2, 3], use-all: 'yes', name: null}");
    ASSERT_REFUSED(workspace, read_setting(definition, "tiles"), "KEY=VALUE");
    ASSERT_REFUSED(workspace, read_setting(definition, "tiles=[1"), "] at its end");
    ck_assert_int_eq(workspace->error.column, 7);
}

KERNEL_TEST(an_inner_key_that_nobody_asked_for_is_refused)
{
    pm_node *definition = checked(workspace, "tiles: [{sum: 1, x-a: 2, odd: 3}]\nnotes: {a: 1}");
    pm_node *item = pm_list(pm_get(definition, "tiles"), 1, 1, NULL)[0];
    pm_get(item, "sum");
    ASSERT_REFUSED(workspace, definition_check_unread(definition), "`odd` inside `tiles`");
    ck_assert(pm_has(item, "odd"));
    definition_check_unread(definition);
}

KERNEL_TEST(a_missing_key_is_named)
{
    ASSERT_REFUSED(workspace, pm_get(value_of(workspace, "{a: 1}"), "sum"), "`sum` is missing");
    ASSERT_REFUSED(workspace, pm_get(value_of(workspace, "{cels: 1}"), "cells"), "did you mean");
    ASSERT_REFUSED(workspace, pm_has(value_of(workspace, "[1]"), "sum"), "keys and values");
    ck_assert_uint_eq(map_count(value_of(workspace, "")), 0);
}

KERNEL_TEST(the_users_own_keys_come_in_order_and_keep_their_case)
{
    size_t count;
    pm_node *definition = checked(workspace, "tiles: {b: 1, a-1: 2, B: 3, a_1: 4}");
    pm_node *map = pm_get(definition, "tiles");
    const pm_pair *pairs = pm_pairs(map, &count);
    ck_assert(pm_is_map(map) && !pm_is_map(pairs[0].value));
    ck_assert_uint_eq(count, 4);
    static const char *const written[] = {"b", "a-1", "B", "a_1"};
    for (int i = 0; i < COUNT(written); i++) {
        ck_assert_str_eq(pm_text(pairs[i].key), written[i]);
        ck_assert_int_eq(pm_int(pairs[i].value, 0, 9), i + 1);
    }
    definition_check_unread(definition);
    ASSERT_REFUSED(workspace, pm_pairs(value_of(workspace, "{a: 1, A: 2, a: 3}"), &count), "twice");
    ASSERT_REFUSED(workspace, pm_pairs(value_of(workspace, "text"), &count), "keys and values");
}

KERNEL_TEST(lists_and_maps_can_be_made_inside_one_another)
{
    pm_node *definition = definition_new(workspace), *rows = pm_make_list(definition);
    for (int length = 0; length < 20; length++) {
        pm_node *row = pm_make_list(rows), *map = pm_make_map(rows);
        for (int i = 0; i < length; i++)
            pm_append(row, pm_make(row, "%d", i));
        pm_put(map, "row", row);
        pm_append(rows, map);
    }
    pm_node **maps = pm_list(rows, 20, 20, NULL);
    for (size_t length = 0; length < 20; length++) {
        pm_node **items = pm_list(pm_get(maps[length], "row"), length, length, NULL);
        for (size_t i = 0; i < length; i++)
            ck_assert_int_eq(pm_int(items[i], 0, 99), (int)i);
    }
    ASSERT_REFUSED(workspace, pm_append(definition, rows), "not a list");
}

KERNEL_TEST(a_plugin_is_named_and_never_a_path)
{
    ck_assert_str_eq(definition_plugin(checked(workspace, "Puzzle: Two_Part-9")), "two_part-9");
    ck_assert_ptr_null(definition_plugin(checked(workspace, "name: a")));
    static const char *const paths[] = {"puzzle: ./a", "puzzle: ..", "puzzle: a／b", "puzzle:"};
    for (int i = 0; i < COUNT(paths); i++)
        ASSERT_REFUSED(workspace, definition_plugin(checked(workspace, paths[i])), "plain name");
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE("keys", keys_get_their_first_spelling, a_repeat_is_found_in_a_large_map,
              a_setting_replaces_a_key_or_its_synonym, a_missing_key_is_named,
              the_users_own_keys_come_in_order_and_keep_their_case,
              lists_and_maps_can_be_made_inside_one_another,
              an_inner_key_that_nobody_asked_for_is_refused, a_plugin_is_named_and_never_a_path);
    suite_add_loop(suite, doubtful_keys_are_refused, COUNT(refused));
    return suite;
}
