/* Grids, in all the ways that they are typed. */
#include "core/base/text.h"
#include "tests/definition/value.h"
#include "tests/support/support.h"

static const char corner[] = "<X 4\\ 7\\ / \\3 . . / \\8 . 5>";

static const char *read_grid(struct workspace *workspace, pm_node *node, unsigned options)
{
    int rows, columns;
    pm_grid(node, options, &rows, &columns);
    const char *first = viewed(workspace, node);
    pm_grid(node, options, &rows, &columns);
    ck_assert_str_eq(viewed(workspace, node), first);
    return first;
}

static const char *read_text(struct workspace *workspace, const char *text, unsigned options)
{
    return read_grid(workspace, pm_make(definition_new(workspace), "%s", text), options);
}

static const char *const typed[] = {
    "X 4\\ 7\\\n\\3 . .\n\\8 . 5",
    "# 4\\ 7\\  \n\n\\3 _ ___\n\n\\8 0 5\n",
    "\\ 4\\_ 7\\X\n_\\3 . .\n-\\8 . 5",
    "xxx\t4\\\t\t7\\\t\n\\3\t.\t\t.\t\n\\8\t.\t\t5\t",
    "*\t4\\\t7\\\n\\3\t\t\n\\8\t\t5",
    "X,4\\,7\\\n\\3,,\n\\8,,5",
    ",,,,\n,\"X\",\"4\\\",\"7\\\",\n,\\3,\"\",,\n,\\8, ,5,\n,,,,",
    ";A;B;C\n0;X;4\\;7\\\n1;\\3;;\n2;\\8;;5",
    "  A B C\n0 X 4\\ 7\\\n1 \\3 . .\n2 \\8 . 5",
    "   A   B   C\n +---+---+---+\n0|XXX|4\\ |7\\ |\n1|\\ 3|___|   |\n2|\\ 8|___| 5 |",
    "0|XXX|4\\ |7\\ |\n1|\\ 3|___|   |\n2|\\ 8|___| 5 |",
    ".....| 4\\_ | 7\\_\n-----+-----+----\n _\\3 |     |\n _\\8 |     | 5",
    "XXX 4\\ 7\\\n\\3 ... ...\n\\8 ... 5",
    "| X | 4\\ | 7\\ |\n|-|-|-|\n| \\3 | | |\n| \\8 | | 5 |",
    "┌─┬─┬─┐\n│██│4╲│7╲│\n├─┼─┼─┤\n│╲3│·│ │\n│╲8│ │5│\n└─┴─┴─┘",
    "Ｘ　４＼\u00a0７¥\n＼３ ． ．\n\\8 . ５",
    "# from the paper\nX 4\\ 7\\\n\\3 . .\n\\8 . 5",
};

KERNEL_TEST(every_way_of_typing_gives_the_same_cells)
{
    ck_assert_str_eq(read_text(workspace, typed[_i], PM_ZERO_IS_EMPTY), corner);
}

static const char *const in_yaml[] = {
    "[[X, 4\\, 7\\], [\\3, ., ''], [\\8, null, 5]]",
    "['X 4\\ 7\\', '\\3 . .', '\\8 . 5']",
    "\n- X 4\\ 7\\ # the top\n- \\3 . .\n- \\8 . 5",
    "\n- [X 4\\ 7\\]\n- [\\3 . .]\n- [\\8 . 5]",
    "\"X 4\\\\ 7\\\\\\n\\\\3 . .\\n\\\\8\\\n  \\ . 5\"",
    "'X 4\\ 7\\\n\n  \\3 . .\n\n  \\8 . 5'",
};

KERNEL_TEST(every_yaml_form_gives_the_same_cells)
{
    ck_assert_str_eq(read_grid(workspace, value_of(workspace, in_yaml[_i]), 0), corner);
}

static const char *const packed[] = {
    "1..4.......23..1",
    "1004000000023001",
    "1--4\n-.--\n---2\n3--1",
    "1--4\n----\n---2\n3--1",
    "1..4\n....\n----\n...2\n3..1",
    "1..4\n....\n...2\n3..1",
    "1. .4\n.. ..\n\n.. .2\n3. .1",
    "1 . | . 4\n. . | . .\n----+----\n. . | . 2\n3 . | . 1",
    "+--+--+\n|1.|.4|\n|..|..|\n+--+--+\n|..|.2|\n|3.|.1|\n+--+--+",
    "| 1 |   ||   | 4 |\n|   |   ||   |   |\n|   |   ||   | 2 |\n| 3 |   ||   | 1 |",
    "1.0,,0.0,4.0\n,,,\n,,,2.0\n3.0,,,1.0",
    "|1|||4|\n|||||\n||||2|\n|3|||1|",
    "1,,,4\n,,,\n,,,2\n3,,,1",
    "1\t\t\t4\n\t\t\t\n\t\t\t2\n3\t\t\t1",
    "1 0 0 4 0 0 0 0 0 0 0 2 3 0 0 1",
    "1..4 .... ...2 3..1",
    "   c1 c2 c3 c4\nr1 1 . . 4\nr2 . . . .\nr3 . . . 2\nr4 3 . . 1",
};

KERNEL_TEST(packed_cells_need_no_spaces)
{
    ck_assert_str_eq(read_text(workspace, packed[_i], PM_PACKED | PM_ZERO_IS_EMPTY),
                     "<1 . . 4 / . . . . / . . . 2 / 3 . . 1>");
}

KERNEL_TEST(a_large_packed_grid_keeps_its_two_digit_numbers)
{
    struct text text = {.arena = &workspace->arena};
    for (int i = 0; i < 256; i++)
        text_add_format(&text, "%d%s", i % 17, i % 16 == 15 && _i ? "\n" : " ");
    int rows, columns;
    pm_node *node = pm_make(definition_new(workspace), "%s", text_string(&text));
    pm_node **cells = pm_grid(node, PM_PACKED, &rows, &columns);
    ck_assert(rows == 16 && columns == 16);
    for (int i = 0; i < 256; i++)
        ck_assert_int_eq(pm_int(cells[i], 0, 16), i % 17);
}

KERNEL_TEST(one_packed_line_must_be_a_square)
{
    ASSERT_REFUSED(workspace, read_text(workspace, "1..4.......23..", PM_PACKED), "15 cells");
    ASSERT_REFUSED(workspace, read_text(workspace, "1", PM_UNSPACED << 1), "this version lacks");
}

static const char *const look_alikes[][2] = {
    {"1 2 3\n2 3 1\n3 1 2", "<1 2 3 / 2 3 1 / 3 1 2>"},
    {"A B C\nB C A\nC A B", "<A B C / B C A / C A B>"},
    {"|1|2|\n|2|1|\n|3|0|", "<1 2 / 2 1 / 3 0>"},
    {",,\n,5,\n,,", "<. . . / . 5 . / . . .>"},
    {"X ..\n. 5", "<X .. / . 5>"},
    {"red blue\n# green", "<red blue / X green>"},
};

KERNEL_TEST(cells_that_look_like_labels_or_margins_are_kept)
{
    ck_assert_str_eq(read_text(workspace, look_alikes[_i][0], 0), look_alikes[_i][1]);
}

static const char *const refused[][2] = {
    {"\n  X 4\\\n  \\4 .", "run together"},
    {">\n  X 4\\\n  \\4 .", "run together"},
    {"'X 4\\\n  \\4 .'", "run together"},
    {"\n- X 4\\ # #\n- \\4 . # #", "begins a comment"},
    {"\n- # 4\\\n- \\4 .", "begins a comment"},
    {"|\n  # 4\\\n  \\4 .\n # .", "looks like a row"},
    {"[\"X 4\\ X\"]", "eat backslashes"},
    {"|\n  X X\n  X . .\n  X . .", "1 cell too short"},
    {"[[X, X], [X, X], [X, X, X, X]]", "2 cells too long"},
    {"|\n  X X\n  X X\n\n  X X X", "between two puzzles"},
    {"", "no cells"},
    {"[[]]", "no cells"},
    {"{a: 1}", "rows of cells"},
    {"[[[1], 2]]", "single value"},
};

KERNEL_TEST(damaged_grids_are_refused)
{
    ASSERT_REFUSED(workspace, read_grid(workspace, value_of(workspace, refused[_i][0]), 0),
                   refused[_i][1]);
}

KERNEL_TEST(a_grid_is_made_from_numbers)
{
    pm_node *origin = definition_new(workspace);
    pm_node *grid = pm_make_grid(origin, (int[]){12, -1, 0, -1, -1, -1}, 2, 3);
    ck_assert_str_eq(read_grid(workspace, grid, 0), "<12 . 0 / . . .>");
    ASSERT_REFUSED(workspace, pm_make_grid(origin, NULL, 2, 3), "pm_make_grid needs");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("grid", one_packed_line_must_be_a_square, a_grid_is_made_from_numbers);
    suite_add_loop(suite, every_way_of_typing_gives_the_same_cells, COUNT(typed));
    suite_add_loop(suite, every_yaml_form_gives_the_same_cells, COUNT(in_yaml));
    suite_add_loop(suite, packed_cells_need_no_spaces, COUNT(packed));
    suite_add_loop(suite, a_large_packed_grid_keeps_its_two_digit_numbers, 2);
    suite_add_loop(suite, cells_that_look_like_labels_or_margins_are_kept, COUNT(look_alikes));
    suite_add_loop(suite, damaged_grids_are_refused, COUNT(refused));
    return suite;
}
