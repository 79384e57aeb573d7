/* Telling files from words. A word that names a file is one; the rest are short forms. */
#include "cli/inputs.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_dash(const char *word)
{
    return strcmp(word, "-") == 0;
}

/* A mistyped file name deserves "no such file", and not a complaint about its digits. */
static bool looks_like_path(const char *word)
{
    if (strchr(word, '?') || strstr(word, "://"))
        return false;
    const char *dot = strrchr(word, '.');
    return dot && dot > word && isalpha((unsigned char)dot[1]) && isalpha((unsigned char)dot[2]);
}

static bool is_file(const char *word)
{
    return is_dash(word) || access(word, F_OK) == 0 || errno == EACCES || looks_like_path(word);
}

static bool is_number(const char *word)
{
    return !word[strspn(word, "0123456789")];
}

/* Which inputs are words. In `7 8 50 923`, the 8 is a number even if some file has that name. */
static const bool *find_words(struct arena *arena, const struct run *run)
{
    struct strings inputs = run->options.inputs;
    bool *is_word = NEW(arena, bool, inputs.count);
    if (!run->plugin || !run->plugin->read_short)
        return is_word;
    for (size_t i = 0; i < inputs.count; i++)
        is_word[i] =
            (i && is_word[i - 1] && is_number(inputs.items[i])) || !is_file(inputs.items[i]);
    for (size_t i = inputs.count; i > 1; i--)
        is_word[i - 2] |= is_word[i - 1] && is_number(inputs.items[i - 2]);
    return is_word;
}

struct probe {
    struct workspace workspace;
    const struct run *run;
    const char *const *word;
};

static void build_from_word(void *argument)
{
    struct probe *probe = argument;
    const pm_plugin *plugin = probe->run->plugin;
    pm_node *definition = read_words(&probe->workspace, (struct dialect){plugin, puzzle_new},
                                     probe->word, 1, (struct settings){0});
    if (!definition)
        workspace_abandon(&probe->workspace);
    puzzle_build(puzzle_new(&probe->workspace, plugin), definition);
}

/* Two URLs are two puzzles, but seven numbers are one. Only the plugin can tell. */
static bool is_whole_puzzle(struct workspace *workspace, const struct run *run,
                            const char *const *word)
{
    struct probe probe = {.run = run, .word = word};
    workspace_reset(&probe.workspace);
    bool whole = workspace_attempt(&probe.workspace, build_from_word, &probe);
    bool lacked_memory = probe.workspace.budget.reached == LIMIT_MEMORY;
    workspace_destroy(&probe.workspace);
    if (lacked_memory)
        workspace_out_of_memory(workspace);
    return whole;
}

static void add_words(struct workspace *workspace, const struct run *run, struct sources *sources,
                      const char *const *words, size_t count)
{
    size_t each = count > 1 && is_whole_puzzle(workspace, run, words) ? 1 : count;
    for (size_t i = 0; i < count; i += each)
        *PUSH(&workspace->arena, *sources) =
            (struct task){.kind = TASK_WORDS, .words = words + i, .word_count = each};
}

static void add_inputs(struct workspace *workspace, const struct run *run, struct sources *sources)
{
    struct strings inputs = run->options.inputs;
    const bool *is_word = find_words(&workspace->arena, run);
    for (size_t i = 0, count; i < inputs.count; i += count) {
        for (count = 1; is_word[i] && i + count < inputs.count && is_word[i + count];)
            count++;
        const char *file = is_dash(inputs.items[i]) ? NULL : inputs.items[i];
        if (is_word[i])
            add_words(workspace, run, sources, inputs.items + i, count);
        else
            *PUSH(&workspace->arena, *sources) =
                (struct task){.kind = TASK_DOCUMENT, .document.file = file};
    }
}

static bool reads_file(const struct task *source, const struct stat *file)
{
    struct stat input;
    const char *path = source->document.file;
    return source->kind == TASK_DOCUMENT &&
           (path ? stat(path, &input) : fstat(STDIN_FILENO, &input)) == 0 &&
           input.st_dev == file->st_dev && input.st_ino == file->st_ino;
}

/* With -o the puzzles would be lost, and with >> the results would be read back without end. */
static void check_apart(struct workspace *workspace, struct sources sources, const char *output)
{
    struct stat file;
    if ((output ? stat(output, &file) : fstat(STDOUT_FILENO, &file)) != 0 || !S_ISREG(file.st_mode))
        return;
    for (size_t i = 0; i < sources.count; i++)
        if (reads_file(&sources.items[i], &file))
            workspace_fail(workspace, "%s is also an input; write the results to another file",
                           output ? output : "standard output");
}

/* Words with no plugin to read them would otherwise each be reported as a missing file. */
static void check_plugin_is_named(struct workspace *workspace, const struct run *run)
{
    const char *first = run->options.inputs.items[0];
    if (!run->plugin && !is_file(first) && (!strchr(first, '/') || strchr(first, '?')))
        workspace_fail(workspace,
                       "%s: no such file. If it is a puzzle in short form, add --plugin. %s", first,
                       describe_plugins(&workspace->arena));
}

struct sources sources_of(struct workspace *workspace, const struct run *run)
{
    const struct options *options = &run->options;
    struct sources sources = {0};
    if (options->request.mode == MODE_GENERATE && !options->has_designs)
        return sources;
    if (options->inputs.count) {
        check_plugin_is_named(workspace, run);
        add_inputs(workspace, run, &sources);
    } else {
        *PUSH(&workspace->arena, sources) =
            (struct task){.kind = options->settings.count ? TASK_SETTINGS : TASK_DOCUMENT};
    }
    for (size_t i = 0; i < sources.count; i++)
        sources.typed |= sources.items[i].kind == TASK_DOCUMENT &&
                         !sources.items[i].document.file && isatty(STDIN_FILENO);
    check_apart(workspace, sources, options->output);
    return sources;
}
