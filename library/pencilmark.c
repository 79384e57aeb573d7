/* pm_solve: a run with its input in memory, done one puzzle after another. */
#include <locale.h>
#include <string.h>

#include "library/batch.h"
#include "library/help.h"

static const double PROGRESS_SECONDS = 0.05;

struct call {
    const char *const *words;
    struct input input;
    pm_listener *listener;
    void *data;
    locale_t callers_locale;
    double heard_at;
    atomic_bool stopped;

    struct workspace workspace, puzzle_workspace;
    struct run run;
    bool several, has_results;
    struct totals totals;
    struct text appendix;
    struct piece {
        const char *bytes;
        size_t length;
    } held; /* on its way into the appendix */
    bool appendix_is_lost;
    pm_status status;
};

static void hear(struct call *call, pm_channel channel, const char *bytes, size_t length)
{
    locale_t own = uselocale(call->callers_locale);
    if (call->listener && !call->listener(call->data, channel, bytes, length))
        call->stopped = true;
    uselocale(own);
}

/* Running out of memory here must not jump past the reader, which has its own to give back. */
static void hold_back(void *argument)
{
    struct call *call = argument;
    text_add_bytes(&call->appendix, call->held.bytes, call->held.length);
}

static void send(void *data, enum channel channel, const char *bytes, size_t length)
{
    struct call *call = data;
    call->has_results |= channel == CHANNEL_RESULTS && length;
    call->held = (struct piece){bytes, length};
    if (length && channel == CHANNEL_APPENDIX)
        call->appendix_is_lost |= !workspace_attempt(&call->workspace, hold_back, call);
    else if (length)
        hear(call, channel == CHANNEL_RESULTS ? PM_RESULTS : PM_MESSAGES, bytes, length);
}

static void on_progress(void *data, const struct budget *budget)
{
    struct call *call = data;
    if (clock_seconds() - call->heard_at < PROGRESS_SECONDS)
        return;
    hear(call, PM_PROGRESS, budget->progress, strlen(budget->progress));
    call->heard_at = clock_seconds();
}

static enum ending perform(void *taker, const struct task *task)
{
    struct call *call = taker;
    struct task copy = *task;
    copy.several |= call->several;
    enum ending ending =
        task_perform(&call->run, &copy, call->run.client, &call->puzzle_workspace, &call->totals);
    return call->appendix_is_lost ? ENDING_OUT_OF_MEMORY : ending;
}

static enum ending stop_at_second(void *taker, const struct task *task)
{
    (void)taker;
    return task->position ? ENDING_STOPPED : ENDING_NONE;
}

static struct batch go_through(struct call *call, enum ending (*take)(void *, const struct task *))
{
    struct batch batch = {.run = &call->run, .take = take, .taker = call};
    if (call->run.options.how_many && !call->input.length)
        batch_generate(&batch);
    else if (call->input.text)
        batch_read(&batch, call->input);
    else
        batch_offer(&batch, (struct task){.kind = TASK_SETTINGS});
    return batch;
}

static void prepare(struct call *call, const struct arguments *arguments)
{
    const struct options *options = &call->run.options;
    if (arguments->inputs.count)
        workspace_fail(&call->workspace, "`%s` is not an option; give puzzles as the text",
                       arguments->inputs.items[0]);
    if (given(arguments, "--output") || given(arguments, "--jobs"))
        workspace_fail(&call->workspace, "--output and --jobs apply only to the command");
    run_prepare(&call->run, arguments, call->input.length > 0);
    if (!call->input.text && !options->how_many && !options->settings.count)
        workspace_fail(&call->workspace, "there is no puzzle; give a text, or use --set");
    tell_seed(&call->run);
}

static void obey(void *argument)
{
    struct call *call = argument;
    struct text *last = &call->appendix;
    struct arguments arguments = arguments_from(&call->workspace, call->words);
    enum ending ending = ENDING_NONE;
    if (!help_answer(last, &call->run, &arguments)) {
        prepare(call, &arguments);
        /* The first result is written differently if there are others, so look ahead. */
        struct batch ahead = go_through(call, stop_at_second);
        if (ahead.refusal)
            workspace_fail(&call->workspace, "%s", ahead.refusal);
        call->several = ahead.accepted > 1;
        ending = go_through(call, perform).ending;
        if (ending <= ENDING_STOPPED || call->has_results)
            write_tail(last, &call->run.options.style, call->totals.puzzles);
    }
    send(call, CHANNEL_RESULTS, last->bytes, last->length);
    if (ending == ENDING_OUT_OF_MEMORY)
        tell_out_of_memory(call->run.client);
    call->status = call->stopped ? PM_STOPPED : run_status(&call->totals, ending);
}

pm_status pm_solve(const char *const *options, const char *text, size_t length,
                   pm_listener *listener, void *data)
{
    struct loader loader = {NULL};
    struct call call = {
        .words = options,
        .input = {.text = text, .length = length, .file = "<text>"},
        .listener = listener,
        .data = data,
        .heard_at = clock_seconds(),
        .run = {.client = {send, on_progress, &call, &call.stopped, .colour = false},
                .loader = &loader},
        .appendix.arena = &call.workspace.arena,
    };
    /* The caller's locale might put a decimal comma in JSON, so this thread leaves it meanwhile. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    call.callers_locale = uselocale(plain);
    workspace_reset(&call.workspace);
    if (!plain || !workspace_attempt(&call.workspace, obey, &call))
        call.status = tell_failure(call.run.client, &call.workspace);
    workspace_destroy(&call.puzzle_workspace);
    workspace_destroy(&call.workspace);
    loader_destroy(&loader);
    uselocale(call.callers_locale);
    if (plain)
        freelocale(plain);
    return call.status;
}
