/* The shortest Golomb ruler: no two pairs of its marks are the same distance apart. */
#include <pencilmark/plugin.h>

enum { MOST = 20 };

static int least_length(int gaps) /* of that many gaps that all differ */
{
    return gaps * (gaps + 1) / 2;
}

static pm_constraint *add_less(pm_puzzle *puzzle, int smaller, int larger, int by)
{
    return pm_add_linear(puzzle, (int[]){larger, smaller}, 2, (int64_t[]){1, -1}, PM_AT_LEAST, by);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int count = (int)pm_int(pm_get(definition, "marks"), 3, MOST), last = count - 1;
    int marks[MOST] = {0}, gaps[MOST * MOST] = {0}, pairs = 0, longest = count * count;
    for (int i = 0; i < count; i++)
        marks[i] = pm_add_variable(puzzle, 0, i ? longest : 0, "mark%d", i + 1);
    for (int i = 1; i < count; i++)
        for (int j = 0; j < i; j++) {
            int gap = pm_add_helper(puzzle, least_length(i - j), longest, "gap%d-%d", j + 1, i + 1);
            int terms[] = {marks[j], gap, marks[i]};
            int rest = least_length(last - (i - j));
            pm_name(pm_add_linear(puzzle, terms, 3, (int64_t[]){1, 1, -1}, PM_EQUAL, 0), PM_LABEL,
                    "mark%d + gap%d-%d - mark%d", j + 1, j + 1, i + 1, i + 1);
            pm_name(add_less(puzzle, gap, marks[last], rest), PM_LABEL, "mark%d - gap%d-%d", count,
                    j + 1, i + 1);
            gaps[pairs++] = gap;
        }
    pm_name(pm_add_different(puzzle, gaps, (size_t)pairs), PM_LAW, "the gaps");
    /* This rules out the mirror image. */
    pm_name(add_less(puzzle, gaps[0], gaps[pairs - 1], 1), PM_LABEL, "the last gap less the first");
    pm_branch_on(puzzle, marks, (size_t)count, PM_AS_LISTED, PM_LOWEST);
    pm_minimise(puzzle, marks[last]);
    return NULL;
}

PM_PLUGIN(.name = "golomb", .keys = "marks: how many, from 3 to 20\n", .build = build);
