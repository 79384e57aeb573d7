/* Any bytes at all come out as harmless text, and numbers and lines come out right. */
#include <string.h>

#include "core/base/random.h"
#include "formats/write/escape.h"
#include "formats/write/markup.h"
#include "formats/write/wording.h"
#include "tests/support/support.h"

static const char *escaped(struct workspace *workspace, void (*escape)(struct text *, const char *),
                           const char *string)
{
    struct text out = {.arena = &workspace->arena};
    escape(&out, string);
    return text_string(&out);
}

KERNEL_TEST(a_terminal_is_shown_controls_and_never_sent_them)
{
    ck_assert_str_eq(escaped(workspace, append_visible, "\033[2J\r\té"), "␛[2J␍ é");
    ck_assert_str_eq(escaped(workspace, append_visible, "\xc2\x9b"), "�");
}

KERNEL_TEST(broken_utf8_is_replaced_byte_by_byte)
{
    ck_assert_str_eq(escaped(workspace, append_visible, "\xc0\xbc"), "��");      /* an overlong < */
    ck_assert_str_eq(escaped(workspace, append_visible, "\xed\xa0\x80"), "���"); /* a surrogate */
    ck_assert_str_eq(escaped(workspace, append_visible, "z\xe2\x82"), "z��");    /* cut short */
    ck_assert_str_eq(escaped(workspace, append_quoted, "\xff"), "\"\\ufffd\"");
}

KERNEL_TEST(quoted_text_has_json_escapes)
{
    ck_assert_str_eq(escaped(workspace, append_quoted, "\"\\\n\001é"), "\"\\\"\\\\\\n\\u0001é\"");
}

KERNEL_TEST(markup_escapes_every_string)
{
    struct text out = {.arena = &workspace->arena};
    markup(&out, "<p id='%s'>%d%% %zu %lld</p>", "</script><b>&\"", -7, SIZE_MAX,
           (long long)INT64_MIN);
    ck_assert_str_eq(text_string(&out), "<p id=\"&lt;/script&gt;&lt;b&gt;&amp;&quot;\">"
                                        "-7% 18446744073709551615 -9223372036854775808</p>");
}

KERNEL_TEST(random_bytes_come_out_printable)
{
    struct random random = {6};
    for (int trial = 0; trial < 5000; trial++) {
        char bytes[80] = {0};
        for (uint32_t at = random_below(&random, sizeof bytes); at-- > 0;)
            bytes[at] = (char)(1 + random_below(&random, 255));
        ck_assert(is_printable(escaped(workspace, append_visible, bytes)));
        ck_assert(is_printable(escaped(workspace, append_quoted, bytes)));
        ck_assert_ptr_null(strpbrk(escaped(workspace, append_markup, bytes), "<>\"\033"));
    }
}

KERNEL_TEST(width_counts_columns_and_not_bytes)
{
    ck_assert_int_eq(display_width("é×"), 2);
    ck_assert_int_eq(display_width("数独"), 4);
    ck_assert_int_eq(display_width("e\xcc\x81"), 1);
}

KERNEL_TEST(numbers_are_worded)
{
    struct arena *arena = &workspace->arena;
    ck_assert_str_eq(grouped(arena, 1002003), "1,002,003");
    ck_assert_str_eq(counted(arena, 1, "move"), "1 move");
    ck_assert_str_eq(decimal(arena, 0.9996, 3), "1.000");
}

KERNEL_TEST(lines_break_at_spaces_and_best_after_a_comma)
{
    ck_assert_uint_eq(line_length("one two three", 9), strlen("one two"));
    ck_assert_uint_eq(line_length("A1 down, B2 across", 12), strlen("A1 down,"));
    ck_assert_uint_eq(line_length("A is 1, so B, C and D lose 1", 24), strlen("A is 1,"));
    ck_assert_uint_eq(line_length("unbreakable word", 4), strlen("unbreakable"));
}

Suite *test_suite(void)
{
    return SUITE("escape", a_terminal_is_shown_controls_and_never_sent_them,
                 broken_utf8_is_replaced_byte_by_byte, quoted_text_has_json_escapes,
                 markup_escapes_every_string, random_bytes_come_out_printable,
                 width_counts_columns_and_not_bytes, numbers_are_worded,
                 lines_break_at_spaces_and_best_after_a_comma);
}
