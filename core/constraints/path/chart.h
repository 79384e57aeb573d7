/* A numbered path visits every cell, and each number touches the next: a Hamiltonian path.
 *
 * So a cell can be v only if one neighbour can be v - 1 and another can be v + 1. With a bit for
 * each number, shifting a neighbour's candidates up and down tests that for all of them at once:
 *
 *     neighbours {3} and {5,9}      shifted up {4} {6,10}      shifted down {2} {4,8}
 *     only 4 is up from one and down from the other, so the cell is 4
 *
 * Repeating it counts steps outward from each placed number. One pass over n cells costs about
 * 8 * n * n / 64 steps. A chart is a copy of the candidates in a form made for this. */
#ifndef CORE_CONSTRAINTS_PATH_CHART_H
#define CORE_CONSTRAINTS_PATH_CHART_H

#include <pencilmark/plugin.h>

/* The `data` of a path has one of these for each cell. */
struct neighbours {
    int count;
    int of[8];
};

struct chart {
    const struct neighbours *neighbours;
    int count;    /* of cells, and so the last number */
    int words;    /* for each cell, and between two cells is one more, which is zero */
    pm_set *bits; /* bit v stands for v */
    bool *stale;  /* a neighbour has changed since the cell was narrowed */
};

static inline pm_set *numbers_of(const struct chart *chart, int cell)
{
    return chart->bits + (ptrdiff_t)cell * (chart->words + 1);
}

static inline bool can_be(const struct chart *chart, int cell, int number)
{
    return numbers_of(chart, cell)[number / 64] >> number % 64 & 1;
}

struct chart chart_of(pm_context *context, const pm_constraint *path, const pm_domain *domains);

/* Narrows a cell's domain to its numbers in the chart. */
bool keep_charted(pm_context *context, const struct chart *chart, int cell, pm_domain *domain);

/* Keeps the numbers of a cell that its neighbours can lead into and out of. Returns those that
 * could do either: bit i stands for neighbour i. */
unsigned keep_linkable(const struct chart *chart, int cell);

/* A cell that cannot be an end needs two links. If these are all that it could have, they are
 * sure. */
bool are_sure(const struct chart *chart, int cell, unsigned links);

/* Keeps the numbers of `other` that are next to one of `cell`'s. */
void keep_linked(const struct chart *chart, int cell, int other);

/* For plain solving: those rules, and naked and hidden singles, to their fixpoint. */
pm_wide_filter filter_path;

#endif
