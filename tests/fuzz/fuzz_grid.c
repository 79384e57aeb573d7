/* Any text as a grid: each cell has a place, and the canonical cells read back as themselves. */
#include <string.h>

#include "core/base/text.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {NULL};

struct trial {
    struct workspace *workspace;
    const char *text;
    unsigned options;
    pm_node **cells;
    int rows, columns;
};

static void read_grid(void *argument)
{
    struct trial *trial = argument;
    const pm_node *source =
        source_new(trial->workspace, trial->text, strlen(trial->text), "grid", 1, 1);
    trial->cells = pm_grid(node_copy(source, node_text(source)), trial->options, &trial->rows,
                           &trial->columns);
    require(trial->rows > 0 && trial->columns > 0, "a grid has cells");
    pm_warn(trial->cells[trial->rows * trial->columns / 2], "the middle");
    pm_warn(pm_slice(trial->cells[trial->rows * trial->columns - 1], 1, 2), "part of the last");
}

/* The rows as they would be written back, or NULL if a cell is a word that no puzzle has. */
static const char *written_back(const struct trial *trial)
{
    struct text text = {.arena = &trial->workspace->arena};
    for (int i = 0; i < trial->rows * trial->columns; i++) {
        const char *cell = pm_text(trial->cells[i]);
        require(*cell, "no cell is blank");
        if (strcmp(cell, "X") != 0 && strcmp(cell, ".") != 0 &&
            !span_only(span_of(cell), "0123456789\\"))
            return NULL;
        text_add(&text, cell);
        text_add(&text, (i + 1) % trial->columns ? " " : "\n");
    }
    return text_string(&text);
}

static void try_options(struct workspace *workspace, const char *text, unsigned options)
{
    struct trial first = {.workspace = workspace, .text = text, .options = options};
    if (!attempt(workspace, read_grid, &first))
        return;
    struct trial again = first;
    again.text = written_back(&first);
    if (!again.text || (options & PM_PACKED && (first.rows != first.columns || first.rows == 1)))
        return;
    require(attempt(workspace, read_grid, &again), "a grid that was written back can be read");
    const char *result = written_back(&again);
    require(result && strcmp(result, again.text) == 0, "it reads back the same");
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    const char *text = input_string(workspace, input);
    try_options(workspace, text, 0);
    try_options(workspace, text, PM_ZERO_IS_EMPTY);
    try_options(workspace, text, PM_ZERO_IS_EMPTY | PM_PACKED);
}
