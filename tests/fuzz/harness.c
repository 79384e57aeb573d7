/* libFuzzer's entry point, and the checks that every refusal must pass. */
#include "tests/fuzz/harness.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY_CAP = 256 * 1024 * 1024 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

void require(bool holds, const char *claim)
{
    if (holds)
        return;
    (void)fprintf(stderr, "It should hold that %s.\n", claim);
    abort();
}

static long count_characters(struct span text)
{
    long count = 0;
    for (; text.start < text.end; count++) {
        uint32_t character = take_character(&text);
        if (!character || character == BAD_CHARACTER)
            return -1;
    }
    return count;
}

static void check_diagnostic(const struct diagnostic *diagnostic)
{
    require(count_characters(span_of(diagnostic->message)) > 0, "a message is UTF-8 text");
    require(!strstr(diagnostic->message, "fault in plugin") || diagnostic->source_line,
            "bad input is not blamed on the plugin");
    if (!diagnostic->source_line)
        return;
    long length = count_characters(span_of(diagnostic->source_line));
    require(diagnostic->line >= 1 && diagnostic->column >= 1 && diagnostic->width >= 1 &&
                diagnostic->column + diagnostic->width <= length + 2,
            "the caret is under the source line");
}

bool attempt(struct workspace *workspace, void (*work)(void *), void *argument)
{
    workspace->error = (struct diagnostic){0};
    bool done = workspace_attempt(workspace, work, argument);
    if (workspace->error.message)
        check_diagnostic(&workspace->error);
    for (size_t i = 0; i < workspace->warnings.count; i++)
        check_diagnostic(&workspace->warnings.items[i]);
    return done;
}

const char *input_string(struct workspace *workspace, struct span input)
{
    if (count_characters(input) < 0 || span_has(input, "\r"))
        workspace_abandon(workspace);
    return arena_string(&workspace->arena, input.start, span_length(input));
}

const pm_plugin *built_plugin(const char *name)
{
    const char *folder = getenv("PENCILMARK_BUILD"); /* NOLINT(concurrency-mt-unsafe) */
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/lib/pencilmark/%s.so", folder ? folder : "build/fuzz",
                   name);
    void *library = dlopen(path, RTLD_NOW);
    require(library, "the plugins are built");
    return dlsym(library, "pencilmark_plugin");
}

pm_puzzle *build(const pm_plugin *plugin, pm_node *definition)
{
    pm_puzzle *puzzle = puzzle_new(node_source(definition)->workspace, plugin);
    puzzle_build(puzzle, definition);
    return puzzle;
}

struct trial {
    struct workspace workspace;
    struct span input;
};

static void run_trial(void *argument)
{
    struct trial *trial = argument;
    fuzz_one(&trial->workspace, trial->input);
}

/* libFuzzer calls this before it counts the code, so a plugin loaded here guides it too. */
int LLVMFuzzerInitialize(const int *count, char **const *arguments);
int LLVMFuzzerInitialize(const int *count, char **const *arguments)
{
    (void)count, (void)arguments;
    for (const char *const *name = fuzz_plugins; *name; name++)
        built_plugin(*name);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct trial trial = {.workspace.budget.memory = MEMORY_CAP,
                          .input = {(const char *)bytes, (const char *)bytes + length}};
    workspace_reset(&trial.workspace);
    attempt(&trial.workspace, run_trial, &trial);
    workspace_destroy(&trial.workspace);
    return 0;
}
