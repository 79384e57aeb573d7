/* Text to definition, definition to plugin, plugin to puzzle, puzzle to result. */
#include "library/task.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "library/generate/generate.h"
#include "library/modes/booklet.h"
#include "library/modes/modes.h"

struct attempt {
    const struct run *run;
    const struct task *task;
    const struct request *request;
    struct result *result;
    struct workspace *workspace;
    const char *plugin_name; /* as the definition gives it */
    const pm_plugin *plugin;
};

static const char *joined_words(struct arena *arena, const struct task *task)
{
    struct text text = {.arena = arena};
    for (size_t i = 0; i < task->word_count; i++) {
        text_add(&text, i ? " " : "");
        text_add(&text, task->words[i]);
    }
    return text_string(&text);
}

/* For a puzzle that has no `name`. It is the same in whichever shard the puzzle falls. */
static const char *name_by_place(const struct attempt *attempt)
{
    struct arena *arena = &attempt->workspace->arena;
    const struct task *task = attempt->task;
    if (task->kind == TASK_WORDS)
        return joined_words(arena, task);
    if (task->kind == TASK_SETTINGS)
        return "--set";
    if (task->kind == TASK_GENERATE)
        return arena_format(arena, "%s %" PRIu64, attempt->result->plugin, task->index + 1);
    if (!task->document.line)
        return task->document.file;
    return arena_format(arena, "%s:%lu", task->document.file, (unsigned long)task->document.line);
}

static pm_node *read_definition(const struct attempt *attempt)
{
    const struct task *task = attempt->task;
    const pm_plugin *plugin = attempt->run->plugin;
    struct dialect dialect = {plugin, puzzle_new};
    struct settings settings = attempt->run->options.settings;
    if (task->kind == TASK_DOCUMENT)
        return read_document(attempt->workspace, &task->document, dialect, settings);
    if (task->kind != TASK_WORDS)
        return read_settings(attempt->workspace, settings);
    pm_node *definition =
        read_words(attempt->workspace, dialect, task->words, task->word_count, settings);
    if (!definition)
        workspace_fail(attempt->workspace, "`%s` is neither a file nor a %s puzzle in short form",
                       attempt->result->name, plugin->name);
    return definition;
}

static void load_plugin(void *argument)
{
    struct attempt *attempt = argument;
    attempt->plugin = loader_get(attempt->run->loader, attempt->workspace, attempt->plugin_name);
}

/* Loads the plugin that a definition names. If that fails, the error points at the name. */
static const pm_plugin *load_named(struct attempt *attempt, pm_node *definition)
{
    struct workspace *workspace = attempt->workspace;
    if (workspace_attempt(workspace, load_plugin, attempt))
        return attempt->plugin;
    if (!workspace->error.message)
        workspace_abandon(workspace);
    pm_fail(pm_get(definition, "puzzle"), "%s", workspace->error.message);
}

static const pm_plugin *choose_plugin(struct attempt *attempt, pm_node *definition)
{
    const struct run *run = attempt->run;
    const char *name = attempt->plugin_name = definition_plugin(definition);
    if (!run->plugin && !name)
        pm_fail(definition, "which kind of puzzle is this? Add a `puzzle` key, or use --plugin. %s",
                describe_plugins(&attempt->workspace->arena));
    if (!run->plugin)
        return load_named(attempt, definition);
    if (name && strcasecmp(name, run->plugin->name) != 0 && strcasecmp(name, run->plugin_name) != 0)
        pm_fail(pm_get(definition, "puzzle"), "this is a `%s` puzzle, but --plugin asks for `%s`",
                name, run->plugin->name);
    return run->plugin;
}

static void check_request_suits(const struct attempt *attempt, const pm_plugin *plugin)
{
    const struct request *request = attempt->request;
    const char *for_constraints = request->techniques    ? "--techniques"
                                  : request->lookahead   ? "--lookahead"
                                  : request->branching   ? "--branching"
                                  : request->of_searches ? "--compare=search"
                                  : request->required    ? "--require"
                                                         : NULL;
    if (plugin->moves && for_constraints)
        workspace_fail(attempt->workspace,
                       "%s does not apply to %s, which is a move puzzle; see --strategy",
                       for_constraints, plugin->name);
    if (plugin->moves && attempt->run->options.style.format == FORMAT_FLATZINC)
        workspace_fail(attempt->workspace, "the flatzinc format cannot hold the moves of %s",
                       plugin->name);
    if (!plugin->moves && (request->strategy || request->shortest))
        workspace_fail(attempt->workspace,
                       "%s does not apply to %s, which is a constraint puzzle; see "
                       "--techniques and --branching",
                       request->strategy ? "--strategy" : "--shortest", plugin->name);
}

/* A definition from the input is a design. Without one, it has nothing but the settings. */
static void generate(const struct attempt *attempt, const pm_plugin *plugin, pm_node *definition)
{
    pm_node *design = attempt->task->kind == TASK_GENERATE ? NULL : definition;
    if (design)
        definition = read_settings(attempt->workspace, attempt->run->options.settings);
    attempt->result->definition = definition;
    generate_puzzle(plugin, definition, design, attempt->task->index, attempt->request,
                    attempt->result);
}

static void answer(void *argument)
{
    struct attempt *attempt = argument;
    struct result *result = attempt->result;
    result->name = name_by_place(attempt);
    pm_node *definition = result->definition = read_definition(attempt);
    const char *name = definition_name(definition);
    if (name)
        result->name = name;
    const pm_plugin *plugin = choose_plugin(attempt, definition);
    result->plugin = plugin->name;
    result->title = plugin->title;
    check_request_suits(attempt, plugin);
    result->rules = plugin->rules ? plugin->rules : plugin->summary;
    if (attempt->request->mode == MODE_GENERATE) {
        generate(attempt, plugin, definition);
        return;
    }
    pm_puzzle *puzzle = puzzle_new(attempt->workspace, plugin);
    puzzle->seeks_misprints = attempt->request->mode == MODE_EXPLAIN;
    puzzle_build(puzzle, definition);
    result->subject = &puzzle->subject;
    if (attempt->request->with_solution)
        answer_for_booklet(puzzle, result);
    else
        answer_request(puzzle, attempt->request, result);
}

void task_mark_abandoned(const struct task *task, struct result *result)
{
    struct diagnostic *error = &result->workspace->error;
    result->status = error->message ? STATUS_INVALID : STATUS_UNKNOWN;
    /* In a batch, even an error that has no place of its own must say which puzzle it is about. */
    if (error->message && !error->file && task->kind == TASK_DOCUMENT) {
        error->file = task->document.file;
        error->line = task->document.line;
        error->column = task->document.column;
    }
}

void task_answer(const struct run *run, const struct task *task, const struct request *request,
                 struct result *result)
{
    struct workspace *workspace = result->workspace;
    result->mode = request->mode;
    result->name = task->document.file ? task->document.file : "puzzle";
    result->plugin = run->plugin ? run->plugin->name : NULL;
    struct attempt attempt = {
        .run = run, .task = task, .request = request, .result = result, .workspace = workspace};
    if (!workspace_attempt(workspace, answer, &attempt))
        task_mark_abandoned(task, result);
    if (run->options.style.stats)
        result->statistics.seconds = budget_elapsed(&workspace->budget);
}
