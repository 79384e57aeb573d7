/* Models with no picture of their own, which are drawn as constraint networks. */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

static void build_australia(pm_puzzle *puzzle)
{
    static const char *const states[] = {"WA", "NT", "SA", "Q", "NSW", "V", "T"};
    static const int borders[][2] = {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3},
                                     {2, 4}, {2, 5}, {3, 4}, {4, 5}};
    for (int state = 0; state < 7; state++)
        pm_add_variable(puzzle, 0, 2, "%s", states[state]);
    pm_name_values(puzzle, 0, 7, (const char *const[]){"red", "green", "blue", NULL});
    pm_place(puzzle, 0, 0, PM_GIVEN);
    for (int border = 0; border < 9; border++)
        pm_name(pm_add_different(puzzle, borders[border], 2), PM_LAW, "%s != %s",
                states[borders[border][0]], states[borders[border][1]]);
}

static bool is_not_apart(const pm_constraint *constraint, const int *values)
{
    return abs(values[0] - values[1]) != constraint->number;
}

static bool is_apart(const pm_constraint *constraint, const int *values)
{
    return !is_not_apart(constraint, values);
}

/* Each pair has two constraints with one name. */
static void build_queens(pm_puzzle *puzzle, int size)
{
    static const pm_rule rule = {.size = sizeof rule, .name = "not-apart", .holds = is_not_apart};
    for (int queen = 0; queen < size; queen++)
        pm_add_variable(puzzle, 1, size, "q%d", queen + 1);
    for (int one = 0; one < size; one++)
        for (int other = one + 1; other < size; other++)
            for (int gap = 0; gap <= other - one; gap += other - one)
                pm_name(pm_add_constraint(puzzle, &rule, (const int[]){one, other}, 2, gap, NULL),
                        PM_LAW, "q%d and q%d do not attack", one + 1, other + 1);
}

static void build_zebra(pm_puzzle *puzzle)
{
    static const pm_rule rule = {.size = sizeof rule, .name = "apart", .holds = is_apart};
    static const char *const names[] = {
        "red",       "green",        "ivory",    "yellow",    "blue",   "English", "Spaniard",
        "Ukrainian", "Norwegian",    "Japanese", "dog",       "snails", "fox",     "horse",
        "zebra",     "coffee",       "tea",      "milk",      "juice",  "water",   "OldGold",
        "Kools",     "Chesterfield", "Lucky",    "Parliament"};
    static const int clues[][3] = {{5, 0, 0},   {6, 10, 0}, {15, 1, 0},  {7, 16, 0},
                                   {20, 11, 0}, {21, 3, 0}, {22, 12, 1}, {21, 13, 1},
                                   {23, 18, 0}, {9, 24, 0}, {8, 4, 1}};
    for (int name = 0; name < 25; name++)
        pm_add_variable(puzzle, 1, 5, "%s", names[name]);
    for (int at = 0; at < 25; at += 5)
        pm_name(pm_add_different(puzzle, (const int[]){at, at + 1, at + 2, at + 3, at + 4}, 5),
                PM_LAW, "different(%s, ...)", names[at]);
    for (int at = 0; at < 11; at++)
        pm_name(pm_add_constraint(puzzle, &rule, clues[at], 2, clues[at][2], NULL), PM_CLUE,
                "%s %s %s", names[clues[at][0]], clues[at][2] ? "is next to" : "=",
                names[clues[at][1]]);
    pm_name(pm_add_linear(puzzle, (const int[]){1, 2}, 2, (const int64_t[]){1, -1}, PM_EQUAL, 1),
            PM_CLUE, "green = ivory + 1");
    pm_name(pm_add_linear(puzzle, (const int[]){17}, 1, NULL, PM_EQUAL, 3), PM_CLUE, "milk = 3");
    pm_name(pm_add_linear(puzzle, (const int[]){8}, 1, NULL, PM_EQUAL, 1), PM_CLUE,
            "Norwegian = 1");
}

/* Values that are negative or far apart, a helper, and an objective. */
static void build_wide(pm_puzzle *puzzle)
{
    int x = pm_add_variable(puzzle, -9, 5, "x");
    int hidden = pm_add_helper(puzzle, -PM_LARGEST, PM_LARGEST, "hidden");
    int y = pm_add_variable(puzzle, -PM_LARGEST, PM_LARGEST, "y");
    int z = pm_add_variable(puzzle, -200, 900, "z");
    pm_name(
        pm_add_linear(puzzle, (const int[]){x, hidden}, 2, (const int64_t[]){100, -1}, PM_EQUAL, 0),
        PM_LAW, "y = 100x + 7");
    pm_name(
        pm_add_linear(puzzle, (const int[]){y, hidden}, 2, (const int64_t[]){1, -1}, PM_EQUAL, 7),
        PM_LAW, "y = 100x + 7");
    pm_name(pm_add_linear(puzzle, (const int[]){y, z}, 2, NULL, PM_EQUAL, -300), PM_LAW,
            "y + z = -300");
    pm_minimise(puzzle, z);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    pm_node *kind = pm_get(definition, "kind");
    if (strcmp(pm_text(kind), "australia") == 0)
        build_australia(puzzle);
    else if (strcmp(pm_text(kind), "zebra") == 0)
        build_zebra(puzzle);
    else if (strcmp(pm_text(kind), "wide") == 0)
        build_wide(puzzle);
    else
        build_queens(puzzle, (int)pm_int(kind, 1, 20));
    return NULL;
}

PM_PLUGIN(.name = "network", .keys = "kind: australia, zebra, wide, or a number of queens\n",
          .build = build);
