/* Pigeons in holes, one to a hole: a puzzle that is as quick or as endless as a test needs. Only
 * pairs are constrained, so search cannot see that 30 pigeons will not fit in 29 holes. */
#include <pencilmark/plugin.h>
#include <stdio.h>
#include <string.h>

static bool apart(const pm_constraint *pair, const int *holes)
{
    (void)pair;
    return holes[0] != holes[1];
}

static const pm_rule rule = {.size = sizeof rule, .name = "apart", .holds = apart};

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int pigeons = (int)pm_int(pm_get(definition, "pigeons"), 1, 63);
    int holes = (int)pm_int(pm_get(definition, "holes"), 1, 63);
    for (int pigeon = 0; pigeon < pigeons; pigeon++) {
        pm_add_variable(puzzle, 1, holes, "p%d", pigeon + 1);
        for (int other = 0; other < pigeon; other++)
            pm_add_constraint(puzzle, &rule, (int[]){other, pigeon}, 2, 0, NULL);
    }
    if (pm_has(definition, "warn"))
        pm_warn(pm_get(definition, "warn"), "%s", pm_text(pm_get(definition, "warn")));
    FILE *sign =
        pm_has(definition, "touch") ? fopen(pm_text(pm_get(definition, "touch")), "w") : NULL;
    if (sign)
        fclose(sign);
    return NULL;
}

/* "3 in 4" */
static bool read_short(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    (void)puzzle;
    if (!strstr(pm_text(line), " in "))
        return false;
    size_t count;
    pm_node **words = pm_list(line, 3, 3, &count);
    pm_put(definition, "pigeons", words[0]);
    pm_put(definition, "holes", words[2]);
    return true;
}

PM_PLUGIN(.name = "pigeons", .summary = "Give each pigeon a hole of its own",
          .keys = "pigeons: how many\n"
                  "holes: how many\n"
                  "warn: a warning to give\n"
                  "touch: a file to make, which tells a test that the work has begun\n",
          .example = "pigeons: 2\nholes: 3\n", .build = build, .read_short = read_short);
