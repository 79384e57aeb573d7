/* `solve`: the library's run (library/run.h), with files, threads, signals and a terminal. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/inputs.h"
#include "library/batch.h"
#include "library/help.h"

struct command {
    const char *const *words;
    struct workspace workspace; /* for what lasts the whole run; each puzzle has another */
    struct run run;
    pm_status status;
};

static pm_status run_batch(struct workspace *workspace, struct run *run)
{
    struct options *options = &run->options;
    struct sources sources = sources_of(workspace, run);
    struct output output = {.workspace = workspace,
                            .style = &options->style,
                            .destination = destination_open(workspace, options->output),
                            .progress = {.enabled = isatty(STDERR_FILENO),
                                         .typed = sources.typed,
                                         .total = puzzles_to_generate(options),
                                         .started = clock_seconds()}};
    output.at_terminal = isatty(output.destination.descriptor);
    options->style.colour = output.at_terminal && wants_colour(output.destination.descriptor);
    tell_seed(run);
    feed(run, sources, &output);
    return output_finish(&output);
}

static void obey(void *argument)
{
    struct command *command = argument;
    struct workspace *workspace = &command->workspace;
    struct arguments arguments = arguments_from(workspace, command->words);
    struct text text = {.arena = &workspace->arena};
    if (help_answer(&text, &command->run, &arguments)) {
        if (!write_fully(STDOUT_FILENO, text.bytes, text.length) && errno != EPIPE)
            workspace_fail(workspace, "cannot write standard output: %s", strerror(errno));
        return;
    }
    run_prepare(&command->run, &arguments, arguments.inputs.count > 0);
    if (arguments.inputs.count || arguments.settings.count || command->run.options.how_many ||
        !isatty(STDIN_FILENO)) {
        command->status = run_batch(workspace, &command->run);
        return;
    }
    text_add_format(&text, "%s\n`solve --help` lists the modes and options.\n", usage);
    write_fully(STDERR_FILENO, text.bytes, text.length);
    command->status = PM_REFUSED;
}

int main(int count, char **words)
{
    catch_signals();
    struct loader loader = {NULL};
    struct command command = {.words = (const char *const *)words + (count > 0),
                              .run = {.client = console(), .loader = &loader}};
    workspace_reset(&command.workspace);
    if (!workspace_attempt(&command.workspace, obey, &command))
        command.status = tell_failure(console(), &command.workspace);
    workspace_destroy(&command.workspace);
    loader_destroy(&loader);
    return (int)command.status;
}
