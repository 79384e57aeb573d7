/* `solve`: understands the command line, and then either prints help or runs a batch. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/feed.h"
#include "cli/help.h"
#include "cli/stop.h"
#include "formats/read/read.h"

struct command {
    char *const *words;
    struct workspace workspace; /* for what lasts the whole run; each puzzle has another */
    struct loader loader;
    enum exit_code exit_code;
};

static bool asks_for_information(const struct arguments *arguments)
{
    return arguments->values[FLAG_HELP] || arguments->values[FLAG_VERSION] ||
           arguments->values[FLAG_LIST_PLUGINS];
}

static void inform(struct command *command, const struct arguments *arguments)
{
    struct workspace *workspace = &command->workspace;
    struct text text = {.arena = &workspace->arena};
    const char *name = arguments->values[FLAG_PLUGIN];
    const char *format = arguments->values[FLAG_FORMAT];
    if (format && strcmp(format, "text") != 0 && !arguments->values[FLAG_HELP])
        workspace_fail(workspace, "--version and --list-plugins write only text");
    if (arguments->values[FLAG_HELP] && name)
        help_plugin(&text, loader_get(&command->loader, workspace, name), name);
    else if (arguments->values[FLAG_HELP])
        help_command(&text);
    else if (arguments->values[FLAG_VERSION])
        text_add(&text, "solve (Pencilmark) " PENCILMARK_VERSION "\n");
    else
        help_list_plugins(&text, &command->loader);
    if (!write_fully(STDOUT_FILENO, text.bytes, text.length) && errno != EPIPE)
        workspace_fail(workspace, "cannot write standard output: %s", strerror(errno));
}

static bool has_nothing_to_do(const struct options *options)
{
    return !options->inputs.count && !options->settings.count && !options->how_many &&
           isatty(STDIN_FILENO);
}

static void show_usage(struct command *command)
{
    struct text text = {.arena = &command->workspace.arena};
    help_usage(&text);
    write_fully(STDERR_FILENO, text.bytes, text.length);
    command->exit_code = EXIT_REFUSED;
}

/* Reading the settings here also reports a bad one once, rather than for every puzzle. */
static void choose_plugin(struct workspace *workspace, struct run *run)
{
    if (run->options.settings.count) {
        const char *name = definition_plugin(read_settings(workspace, settings_of(&run->options)));
        run->plugin_name = run->plugin_name ? run->plugin_name : name;
    }
    if (run->plugin_name)
        run->plugin = loader_get(run->loader, workspace, run->plugin_name);
    else if (run->options.how_many)
        workspace_fail(workspace, "--generate needs --plugin. %s",
                       describe_plugins(&workspace->arena));
}

/* Nine digits at most, so that it is easy to copy. */
static void choose_seed(struct options *options)
{
    if (options->has_seed || !options->how_many)
        return;
    uint64_t moment = (uint64_t)(clock_seconds() * 1e9);
    options->request.seed = scramble(scramble(moment) ^ (uint64_t)getpid()) % 1000000000;
    tell_note("using --seed %" PRIu64, options->request.seed);
}

static enum exit_code run_batch(struct workspace *workspace, struct run *run)
{
    struct options *options = &run->options;
    struct sources sources = sources_of(workspace, run);
    struct output output = {.style = &options->style,
                            .destination = destination_open(workspace, options->output),
                            .progress =
                                progress_start(sources.typed, puzzles_to_generate(options))};
    output.at_terminal = isatty(output.destination.descriptor);
    options->style.colour = output.at_terminal && wants_colour(output.destination.descriptor);
    choose_seed(options);

    struct batch batch;
    batch_start(&batch, run, &output);
    batch_generate(&batch);
    feed(&batch, sources);
    batch_finish(&batch);
    return output_finish(&output, workspace);
}

static void obey(void *argument)
{
    struct command *command = argument;
    struct workspace *workspace = &command->workspace;
    struct arguments arguments = arguments_from(workspace, command->words);
    if (asks_for_information(&arguments)) {
        inform(command, &arguments);
        return;
    }
    struct run run = {.options = options_from(workspace, &arguments),
                      .loader = &command->loader,
                      .plugin_name = arguments.values[FLAG_PLUGIN]};
    choose_plugin(workspace, &run);
    if (has_nothing_to_do(&run.options))
        show_usage(command);
    else
        command->exit_code = run_batch(workspace, &run);
}

static enum exit_code report_failure(const struct workspace *workspace)
{
    if (!workspace->error.message) {
        tell_out_of_memory();
        return EXIT_LIMIT;
    }
    tell_diagnostic(&workspace->error);
    return EXIT_REFUSED;
}

int main(int count, char **words)
{
    stop_catch_signals();
    struct command command = {.words = count ? words + 1 : words};
    workspace_reset(&command.workspace);
    if (!workspace_attempt(&command.workspace, obey, &command))
        command.exit_code = report_failure(&command.workspace);
    workspace_destroy(&command.workspace);
    loader_destroy(&command.loader);
    return (int)command.exit_code;
}
