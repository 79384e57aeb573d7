/* SEND + MORE = MONEY, from stock constraints alone. */
#include <pencilmark/plugin.h>

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition; /* there is just the one puzzle */
    const char names[] = "SENDMORY";
    const int64_t weights[] = {1000, 100 + 1 - 10, 10 - 100, 1, 1000 - 10000, 100 - 1000, 10, -1};
    int letters[8];
    for (int i = 0; i < 8; i++) {
        int lowest = names[i] == 'S' || names[i] == 'M' ? 1 : 0;
        letters[i] = pm_add_variable(puzzle, lowest, 9, "%c", names[i]);
    }
    pm_name(pm_add_different(puzzle, letters, 8), PM_LAW, "the alphabet");
    pm_name(pm_add_linear(puzzle, letters, 8, weights, PM_EQUAL, 0), PM_LAW, "the sum");
    return NULL;
}

PM_PLUGIN(.name = "money", .summary = "SEND + MORE = MONEY", .build = build);
