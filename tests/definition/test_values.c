/* The getters for numbers, truth values, text and lists. */
#include "formats/read/read.h"
#include "tests/definition/value.h"
#include "tests/support/support.h"

static const struct {
    const char *yaml;
    int64_t number;
} numbers[] = {
    {"923", 923},
    {"'923'", 923},
    {"\" 923 \"", 923},
    {"+923", 923},
    {"-5", -5},
    {"010", 10},
    {"923.0", 923},
    {"９２３", 923},
    {"9223372036854775807", INT64_MAX},
    {"-9223372036854775808", INT64_MIN},
};

KERNEL_TEST(numbers_are_read_in_decimal)
{
    pm_node *node = value_of(workspace, numbers[_i].yaml);
    ck_assert_int_eq(pm_int(node, INT64_MIN, INT64_MAX), numbers[_i].number);
    ck_assert_int_eq(pm_int(node, INT64_MIN, INT64_MAX), numbers[_i].number);
}

static const char *const bad_numbers[][2] = {
    {"923.5", "whole number"},
    {"1.000", "whole number"},
    {"1,000", "no comma"},
    {"1 000", "no comma"},
    {"1e3", "whole number"},
    {"0x10", "whole number"},
    {"", "needs a whole"},
    {"[1]", "single value"},
    {"'-'", "whole number"},
    {"0", "`v` takes 1 to 10^9"},
    {"18446744073709552539", "out of range"},
};

KERNEL_TEST(doubtful_numbers_are_refused)
{
    ASSERT_REFUSED(workspace, pm_int(value_of(workspace, bad_numbers[_i][0]), 1, 1000000000),
                   bad_numbers[_i][1]);
}

KERNEL_TEST(truth_has_several_spellings)
{
    ck_assert(pm_bool(value_of(workspace, "TRUE")) && pm_bool(value_of(workspace, "'yes'")));
    ck_assert(!pm_bool(value_of(workspace, "No")) && !pm_bool(value_of(workspace, "off")));
    ASSERT_REFUSED(workspace, pm_bool(value_of(workspace, "maybe")), "true or false");
    ASSERT_REFUSED(workspace, pm_bool(value_of(workspace, "")), "true or false");
}

KERNEL_TEST(text_is_simplified_but_a_name_is_not)
{
    ck_assert_str_eq(pm_text(value_of(workspace, "（１＋2）\u00a0× 3\u200b")), "(1+2) × 3");
    ck_assert_str_eq(definition_name(read_string(workspace, "f", "name: 第１\u3000問")),
                     "第１\u3000問");
}

static const char *const lists[][2] = {
    {"[7, 8, 50]", "[7, 8, 50]"},
    {"7 8 50", "[7, 8, 50]"},
    {"7, 8;50,", "[7, 8, 50]"},
    {"[7 8 50]", "[7, 8, 50]"},
    {"[r1c1 r1c2]", "['r1c1', 'r1c2']"},
    {"[50 * 8 = 400]", "['50 * 8 = 400']"},
    {"\n  - 1 2 3", "['1 2 3']"},
    {"[75,100]", "[75, 100]"},
    {"25,50,75,100 952", "[25, 50, 75, 100, 952]"},
    {"7", "[7]"},
    {"", "[]"},
};

KERNEL_TEST(lists_are_read_with_or_without_brackets)
{
    pm_node *node = value_of(workspace, lists[_i][0]);
    bool as_written = pm_is_list(node);
    size_t count, again;
    pm_list(node, 0, 9, &count);
    pm_list(node, 0, 9, &again);
    ck_assert_str_eq(viewed(workspace, node), lists[_i][1]);
    ck_assert(count == again && pm_is_list(node) == as_written);
}

static const char *const bad_lists[][2] = {
    {"[1,000, 7]", "comma inside"}, {"[1,000]", "comma inside"},   {"[7, 1,500]", "comma inside"},
    {"1,500 7", "comma inside"},    {"[7,1,000]", "comma inside"}, {"1 2 3 4", "at most 3"},
    {"7;1 500", "space inside"},    {"[]", "at least 1"},          {"{a: 1}", "must be a list"},
};

KERNEL_TEST(doubtful_lists_are_refused)
{
    ASSERT_REFUSED(workspace, pm_list(value_of(workspace, bad_lists[_i][0]), 1, 3, NULL),
                   bad_lists[_i][1]);
}

KERNEL_TEST(the_view_has_what_was_read_and_what_was_not)
{
    pm_node *map = value_of(workspace, "{a: '07', b: no, c: 1 2, d: [007, 1.50, '5', ~, true, x]}");
    pm_int(pm_get(map, "a"), 0, 9);
    pm_bool(pm_get(map, "b"));
    pm_list(pm_get(map, "c"), 0, 9, NULL);
    ck_assert_str_eq(viewed(workspace, map),
                     "{a: 7, b: false, c: [1, 2], d: ['007', 1.50, '5', null, true, 'x']}");
}

KERNEL_TEST(a_node_can_be_read_again_after_a_rewind)
{
    pm_node *made = pm_make(definition_new(workspace), "%d ８ %d", 7, 50);
    struct arena mark = workspace->arena;
    for (int round = 0; round < 3; round++) {
        ck_assert_int_eq(pm_int(pm_list(made, 3, 3, NULL)[1], 1, 99), 8);
        ck_assert_str_eq(pm_text(pm_slice(made, 2, 99)), "8 50");
        arena_rewind(&workspace->arena, &mark);
        arena_alloc(&workspace->arena, 1000, 1);
    }
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE("values", truth_has_several_spellings, text_is_simplified_but_a_name_is_not,
              the_view_has_what_was_read_and_what_was_not, a_node_can_be_read_again_after_a_rewind);
    suite_add_loop(suite, numbers_are_read_in_decimal, COUNT(numbers));
    suite_add_loop(suite, doubtful_numbers_are_refused, COUNT(bad_numbers));
    suite_add_loop(suite, lists_are_read_with_or_without_brackets, COUNT(lists));
    suite_add_loop(suite, doubtful_lists_are_refused, COUNT(bad_lists));
    return suite;
}
