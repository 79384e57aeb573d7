/* The two ways to write a Killer's cages: as a list, or as a grid of labels with a map of sums.
 *
 *     cages:                                   cages: |
 *       - {sum: 3, cells: [r1c1, r1c2]}          a a b .
 *       - {sum: 7, cells: [r1c3, r2c3]}          . . b .  ...
 *                                              sums: {a: 3, b: 7}      */
#include <string.h>

#include "sudoku.h"

static bool is_grid_of_labels(pm_node *cages)
{
    if (!pm_is_list(cages))
        return !pm_is_map(cages) && strchr(pm_text(cages), '\n');
    size_t count;
    pm_node **items = pm_list(cages, 0, MOST_CELLS, &count);
    return count && !pm_is_map(items[0]);
}

struct shape shape_of_cages(pm_node *definition)
{
    pm_node *cages = pm_get(definition, "cages");
    int rows = USUAL_SIDE, columns;
    if (is_grid_of_labels(cages))
        pm_grid(cages, 0, &rows, &columns);
    return shape_of(cages, rows);
}

static const char *cage_name(pm_puzzle *puzzle, struct shape shape, int first)
{
    return pm_format(puzzle, "cage r%dc%d", first / shape.side + 1, first % shape.side + 1);
}

static void check_size(const pm_node *place, struct shape shape, size_t count)
{
    if (count > (size_t)shape.side)
        pm_fail(place, "this cage has %zu cells, but its digits must differ and there are only %d",
                count, shape.side);
}

static void read_cage(pm_puzzle *puzzle, struct shape shape, struct cage *cage,
                      const struct cage **owners)
{
    size_t count;
    pm_node **names = pm_list(pm_get(cage->node, "cells"), 1, MOST_CELLS, &count);
    check_size(names[count > (size_t)shape.side ? shape.side : 0], shape, count);
    for (size_t i = 0; i < count; i++) {
        int cell = cage->cells[cage->count++] = pm_find_variable(puzzle, names[i]);
        if (owners[cell] == cage)
            pm_fail(names[i], "%s is in this cage twice", pm_text(names[i]));
        if (owners[cell])
            pm_fail(names[i], "%s is already in %s, and a cell can be in only one",
                    pm_text(names[i]), owners[cell]->name);
        owners[cell] = cage;
    }
    cage->name = cage_name(puzzle, shape, cage->cells[0]);
}

static struct cage *read_list(pm_puzzle *puzzle, struct shape shape, pm_node *list, size_t least,
                              size_t *count)
{
    pm_node **items = pm_list(list, least, MOST_CELLS, count);
    struct cage *cages = pm_alloc(puzzle, *count, sizeof *cages);
    const struct cage *owners[MOST_CELLS] = {0};
    for (size_t i = 0; i < *count; i++) {
        cages[i].node = items[i];
        read_cage(puzzle, shape, &cages[i], owners);
    }
    return cages;
}

static struct cage *read_labels(pm_puzzle *puzzle, struct shape shape, pm_node *grid, size_t *count)
{
    int rows, columns;
    pm_node **labels = pm_grid(grid, 0, &rows, &columns);
    if (rows != shape.side || columns != shape.side)
        pm_fail(grid, "these labels have %d row%s of %d, but the grid has %d of %d", rows,
                rows == 1 ? "" : "s", columns, shape.side, shape.side);
    const pm_group *regions = pm_regions(puzzle, NULL, grid, count);
    struct cage *cages = pm_alloc(puzzle, *count, sizeof *cages);
    for (size_t i = 0; i < *count; i++) {
        int first = regions[i].places[0];
        check_size(labels[first], shape, regions[i].count);
        cages[i].name = cage_name(puzzle, shape, first);
        cages[i].count = (int)regions[i].count;
        cages[i].node = labels[first];
        memcpy(cages[i].cells, regions[i].places, regions[i].count * sizeof(int));
    }
    return cages;
}

struct cage *read_cages(pm_puzzle *puzzle, struct shape shape, pm_node *definition, size_t *count)
{
    pm_node *cages = pm_get(definition, "cages");
    if (is_grid_of_labels(cages))
        return read_labels(puzzle, shape, cages, count);
    if (pm_has(definition, "sums"))
        pm_fail(pm_get(definition, "sums"),
                "`sums` goes with a grid of labels; in a list, each cage has its own `sum`");
    return read_list(puzzle, shape, cages, pm_has(definition, "grid") ? 0 : 1, count);
}

/* A grid spells x, and the other signs for a block, as X. */
static bool has_label(const struct cage *cage, const char *key)
{
    const char *label = pm_text(cage->node);
    return strcmp(label, key) == 0 ||
           (strcmp(label, "X") == 0 && *key && !key[strspn(key, "xX#*")]);
}

static size_t find_cage(const struct cage *cages, size_t count, pm_node *key)
{
    size_t found = count;
    for (size_t i = 0; i < count; i++) {
        if (!has_label(&cages[i], pm_text(key)))
            continue;
        if (found < count)
            pm_fail(cages[i].node,
                    "`%s` is also the label of %s, which this does not touch; give each cage its "
                    "own%s",
                    pm_text(key), cages[found].name,
                    has_label(&cages[i], "x") ? " (x and X are one label)" : "");
        found = i;
    }
    if (found == count)
        pm_fail(key, "no cage has the label `%s`", pm_text(key));
    return found;
}

pm_node **find_sums(pm_puzzle *puzzle, pm_node *definition, const struct cage *cages, size_t count)
{
    pm_node **sums = pm_alloc(puzzle, count, sizeof(pm_node *));
    if (!count || pm_is_map(cages[0].node)) {
        for (size_t i = 0; i < count; i++)
            sums[i] = pm_get(cages[i].node, "sum");
        return sums;
    }
    size_t pair_count;
    const pm_pair *pairs = pm_pairs(pm_get(definition, "sums"), &pair_count);
    for (size_t i = 0; i < pair_count; i++) {
        size_t cage = find_cage(cages, count, pairs[i].key);
        if (sums[cage])
            pm_fail(pairs[i].key, "%s has two sums; keep one", cages[cage].name);
        sums[cage] = pairs[i].value;
    }
    for (size_t i = 0; i < count; i++)
        if (!sums[i])
            pm_fail(cages[i].node, "`%s` has no sum; add it to `sums`", pm_text(cages[i].node));
    return sums;
}
