/* Building a trie from rows in order: each row shares nodes with the one before, as far as the two
 * agree, and adds its own from there. */
#include "core/constraints/trie.h"

#include <stdlib.h>
#include <string.h>

struct rows {
    const int *values;
    size_t count, width;
};

static size_t shared_columns(const int *one, const int *other, size_t width)
{
    size_t column = 0;
    while (column < width && one[column] == other[column])
        column++;
    return column;
}

static int order_of(const int *one, const int *other, size_t width)
{
    size_t column = shared_columns(one, other, width);
    return column == width ? 0 : one[column] < other[column] ? -1 : 1;
}

struct sorted_row {
    const int *values;
    size_t width;
};

static int by_values(const void *one, const void *other)
{
    const struct sorted_row *a = one, *b = other;
    return order_of(a->values, b->values, a->width);
}

static struct rows in_order(pm_puzzle *puzzle, struct rows rows)
{
    size_t width = rows.width, row = 1;
    while (row < rows.count &&
           order_of(rows.values + (row - 1) * width, rows.values + row * width, width) <= 0)
        row++;
    if (row >= rows.count)
        return rows;
    struct sorted_row *sorted = pm_alloc(puzzle, rows.count, sizeof *sorted);
    for (row = 0; row < rows.count; row++)
        sorted[row] = (struct sorted_row){rows.values + row * width, width};
    qsort(sorted, rows.count, sizeof *sorted, by_values);
    int *values = pm_alloc(puzzle, rows.count, width * sizeof *values);
    for (row = 0; row < rows.count; row++)
        memcpy(values + row * width, sorted[row].values, width * sizeof *values);
    return (struct rows){values, rows.count, width};
}

static struct rows without_repeats(pm_puzzle *puzzle, const struct scope *scope, struct rows rows)
{
    if (scope->count == rows.width)
        return rows;
    int *values = pm_alloc(puzzle, rows.count, scope->count * sizeof *values);
    size_t kept = 0;
    for (size_t row = 0; row < rows.count; row++) {
        const int *given = rows.values + row * rows.width;
        int *made = values + kept * scope->count;
        bool agrees = true;
        for (size_t i = 0; i < rows.width; i++)
            made[scope->at[i]] = given[i];
        for (size_t i = 0; i < rows.width; i++)
            agrees &= made[scope->at[i]] == given[i];
        kept += agrees;
    }
    return (struct rows){values, kept, scope->count};
}

/* Returns how many nodes there are, and writes them unless `nodes` is NULL. */
static size_t lay_out(struct rows rows, struct trie_node *nodes, uint32_t *path)
{
    size_t size = 0, last = rows.width - 1;
    int64_t from = 0;
    for (size_t row = 0; row < rows.count; row++) {
        const int *values = rows.values + row * rows.width;
        size_t column = row ? shared_columns(values - rows.width, values, last) : 0;
        column += row && column == last && values[last] - from < 64;
        from = column > last ? from : values[last];
        for (; column <= last; column++, size++) {
            path[column] = (uint32_t)size;
            if (nodes)
                nodes[size].value = values[column];
        }
        for (column = 0; nodes && column <= last; column++)
            nodes[path[column]].next = (uint32_t)size;
        if (nodes)
            nodes[size - 1].window |= pm_only(values[last] - from);
    }
    return size;
}

const struct trie *trie_of(pm_puzzle *puzzle, const struct scope *scope, size_t width,
                           const int *tuples, size_t rows)
{
    struct rows sorted =
        in_order(puzzle, without_repeats(puzzle, scope, (struct rows){tuples, rows, width}));
    uint32_t *path = pm_alloc(puzzle, scope->count, sizeof *path);
    size_t size = lay_out(sorted, NULL, path);
    if (size > UINT32_MAX)
        pm_misuse(puzzle, "a table has too many rows");
    struct trie *trie = pm_alloc(puzzle, 1, sizeof *trie);
    *trie = (struct trie){pm_alloc(puzzle, size, sizeof *trie->nodes), (uint32_t)size};
    lay_out(sorted, trie->nodes, path);
    return trie;
}
