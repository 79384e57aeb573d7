/* Any text as a puzz.link URL: one that is a puzzle is written back as a link to the same one. */
#include <string.h>

#include "formats/read/read.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {"kakuro", NULL};

struct trial {
    struct workspace *workspace;
    const char *link, *written, *grid;
};

static void read_and_write(void *argument)
{
    struct trial *trial = argument;
    const pm_plugin *kakuro = built_plugin("kakuro");
    pm_node *definition = read_words(trial->workspace, (struct dialect){kakuro, puzzle_new},
                                     &trial->link, 1, (struct settings){0});
    if (!definition)
        workspace_abandon(trial->workspace);
    trial->written = puzzle_short_form(build(kakuro, definition));
    trial->grid = pm_text(pm_get(definition, "grid"));
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    struct trial first = {.workspace = workspace, .link = input_string(workspace, input)};
    if (!attempt(workspace, read_and_write, &first))
        return;
    struct trial again = {.workspace = workspace, .link = first.written};
    require(attempt(workspace, read_and_write, &again), "a link that was written can be read");
    require(strcmp(first.grid, again.grid) == 0, "it gives the same grid");
}
