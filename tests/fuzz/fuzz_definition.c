/* Any bytes as a file: split, read, and built by each plugin in turn. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/read/read.h"
#include "formats/read/splitter.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {"kakuro", "countdown", "sudoku", NULL};

struct trial {
    struct workspace *workspace;
    const pm_plugin *plugin;
    struct document document;
};

static void read_and_build(void *argument)
{
    struct trial *trial = argument;
    pm_node *definition =
        read_document(trial->workspace, &trial->document,
                      (struct dialect){trial->plugin, puzzle_new}, (struct settings){0});
    definition_name(definition);
    definition_plugin(definition);
    if (trial->plugin)
        build(trial->plugin, definition);
}

static void read_file(struct workspace *workspace, int descriptor, const pm_plugin *plugin)
{
    require(lseek(descriptor, 0, SEEK_SET) == 0, "the file can be rewound");
    struct splitter *splitter = splitter_open(
        &(struct input){.descriptor = descriptor, .file = "file", .dialect = {plugin, puzzle_new}});
    struct trial trial = {.workspace = workspace, .plugin = plugin};
    long line = 1;
    while (splitter_next(splitter, &trial.document)) {
        require(trial.document.line >= line, "documents come in order");
        line = trial.document.line;
        workspace_reset(workspace);
        if (!attempt(workspace, read_and_build, &trial) && workspace->error.message)
            require(workspace->error.line >= line, "an error has a line in its document");
    }
    splitter_close(splitter);
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    int descriptor = memfd_create("input", 0);
    require(write(descriptor, input.start, span_length(input)) == (ssize_t)span_length(input),
            "the input can be stored");
    read_file(workspace, descriptor, NULL);
    for (const char *const *name = fuzz_plugins; *name; name++)
        read_file(workspace, descriptor, built_plugin(*name));
    close(descriptor);
}
