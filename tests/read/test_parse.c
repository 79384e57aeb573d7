/* YAML that is mended, and YAML that is refused with advice. */
#include "formats/read/read.h"
#include "tests/support/support.h"

static const struct {
    const char *yaml, *words;
    long line, column;
} slips[] = {
    {"a: 1\nb:2\n", "a space must follow the colon after `b`", 2, 1},
    {"a:1\nb: 2\n", "a space must follow the colon after `a`", 1, 1},
    {"a:1\n", "a space must follow the colon after `a`", 1, 1},
    {"a: 1\noops\nb: 2\n", "needs a key", 2, 1},
    {"é: b: c\n", "put quotes round", 1, 5},
    {"a: |\n   1 2\n  13 4\nb: [\n", "a value is missing", 4, 5},
    {"a: |\n    1 2\n  b: 3\n", "check its indentation", 3, 3},
    {"a: |\n1 2\n3 4\n", "must all be indented", 2, 1},
    {"a: | 1 2\n", "line after the |", 1, 6},
    {"a: \"1 \\6\"\n", "eat backslashes", 1, 7},
    {"a: \"1\\0\"\n", "eat backslashes", 1, 4},
    {"a: 'open\nb: 2\n", "never closed", 1, 4},
    {"a: [1, 2\nb: 3\n", "] at its end", 1, 4},
    {"a: &x 1\nb: *y\n", "alias", 2, 4},
    {"a: &x [*x]\n", "alias", 1, 8},
    {"a: &x [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]\nb: [[[[[[[[[[[[[[[[*x]]]]]]]]]]]]]]]]", "too deep", 1,
     22},
    {"a: */\n", "single quotes", 1, 4},
    {"a: !wow b\n", "tag", 1, 4},
    {"%TAG ! x\n---\na: 1\n", "%TAG", 1, 1},
    {"[a]: 1\n", "a key must be a word", 1, 1},
    {"- a: 1\n- a: 2\n", "list of puzzles", 1, 1},
    {"a: é\x01\n", "control character", 1, 5},
    {"a: 1\nb: caf\xE9\n", "save the file as UTF-8", 2, 7},
    {"a: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "too deep", 1, 35},
    {"{\"a\": \"\\ud83d\\ude00\", *b}", "alias", 1, 23},
};

KERNEL_TEST(a_slip_is_named_and_placed)
{
    ASSERT_REFUSED(workspace, read_string(workspace, "f", slips[_i].yaml), slips[_i].words);
    ck_assert_int_eq(workspace->error.line, slips[_i].line);
    ck_assert_int_eq(workspace->error.column, slips[_i].column);
}

static const char *const names[][2] = {
    {"{\"name\": \"\\ud83d\\ude00 \\\\ud83d\"}", "😀 \\ud83d"},
    {"{\n\t\"name\": \"a\"\n}", "a"},
    {"name: |-\n\ta\n\tb\n", "a\nb"},
    {"name:\u00a0|-\u00a0\n\u00a0\u00a0a\u00a0b\n", "a\u00a0b"},
    {"name: a\u2028%TAG b", "a %TAG b"},
    {"name: !!str 5", "5"},
    {"name: !!str null", "null"},
    {"a: &x 1\nb: &x ２\nname: *x", "２"},
    {"name:\u00a0a,\u00a0b -\u3000c\u00a0\u00a0d", "a,\u00a0b -\u3000c\u00a0\u00a0d"},
    {"{\"name\":\u00a0\"\\\"\\ud83d\\ude00\\n:\u3000b\"}", "\"😀\n:\u3000b"},
    {"name: >-\n\u00a0\u00a0a:\u3000b\n\u00a0\u00a0c,\u202fd\n", "a:\u3000b c,\u202fd"},
};

KERNEL_TEST(what_is_plainly_meant_is_read)
{
    ck_assert_str_eq(definition_name(read_string(workspace, "f", names[_i][0])), names[_i][1]);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("parse");
    suite_add_loop(suite, a_slip_is_named_and_placed, sizeof slips / sizeof *slips);
    suite_add_loop(suite, what_is_plainly_meant_is_read, sizeof names / sizeof *names);
    return suite;
}
