/* Output gathers in the chunk's outbox. It leaves early if that fills or a puzzle is slow. */
#include "cli/worker.h"

#include "cli/report.h"
#include "cli/stop.h"

/* How long finished output may wait for the puzzle in hand. */
static const double PATIENCE_SECONDS = 0.02;

struct worker {
    struct pool *pool;
    struct chunk *chunk;
    struct workspace *workspace;
    struct writer writer;
    struct arena scratch; /* for one solution of --all at a time */
    double sent_at;
};

/* Waiting on other puzzles, or on whoever reads the output, is not charged to this one's time. */
static void send_now(struct worker *worker, enum channel channel, const struct text *extra)
{
    double before = clock_seconds();
    pool_await_turn(worker->pool, worker->chunk);
    outbox_send(&worker->chunk->outbox, worker->pool->output);
    if (extra)
        output_send(worker->pool->output, channel, extra->bytes, extra->length);
    worker->sent_at = clock_seconds();
    worker->workspace->budget.started += worker->sent_at - before;
}

static void post(struct worker *worker, enum channel channel, const struct text *text)
{
    if (!outbox_add(&worker->chunk->outbox, channel, text))
        send_now(worker, channel, text);
}

static void on_progress(void *listener, const struct budget *budget)
{
    struct worker *worker = listener;
    if (!pool_has_turn(worker->pool, worker->chunk) ||
        clock_seconds() - worker->sent_at < PATIENCE_SECONDS)
        return;
    send_now(worker, CHANNEL_RESULTS, NULL);
    output_show_progress(worker->pool->output, budget);
}

static bool on_solution(void *listener, const struct result *result)
{
    struct worker *worker = listener;
    struct text text = {.arena = &worker->scratch};
    describe_subject(result, worker->writer.style);
    worker->writer.out = &text;
    write_solution(&worker->writer, result);
    worker->writer.out = NULL;
    post(worker, CHANNEL_RESULTS, &text);
    arena_clear(&worker->scratch);
    /* Writing can take far longer than finding. The engine sees a limit at its next step. */
    (void)budget_spend(&worker->workspace->budget, (int64_t)text.length);
    return true;
}

static void prepare(struct worker *worker, const struct task *task)
{
    const struct options *options = &worker->pool->run->options;
    struct workspace *workspace = worker->workspace;
    workspace->budget.seconds = options->seconds;
    workspace->budget.memory = options->memory;
    workspace->budget.interrupt = stop_flag();
    workspace->budget.on_progress = on_progress;
    workspace->budget.listener = worker;
    workspace_reset(workspace);
    worker->scratch = (struct arena){.workspace = workspace};
    worker->writer = (struct writer){
        .style = &options->style, .position = task->position, .several = task->several};
}

/* Returns how the run ends, if this task ends it. */
static enum ending do_task(struct worker *worker, const struct task *task)
{
    if (stop_requested())
        return ENDING_STOPPED;
    prepare(worker, task);
    const struct run *run = worker->pool->run;
    struct request request = run->options.request;
    request.on_solution = on_solution;
    request.listener = worker;
    struct result result = {.workspace = worker->workspace};
    task_answer(run, task, &request, &result);

    struct report report;
    if (!report_compose(&report, &worker->writer, task, &result))
        return ENDING_OUT_OF_MEMORY;
    post(worker, CHANNEL_MESSAGES, &report.messages);
    post(worker, CHANNEL_RESULTS, &report.results);
    post(worker, CHANNEL_APPENDIX, &report.appendix);
    tally_count(&worker->chunk->outbox.tally, &result);
    if (task->kind == TASK_GENERATE && result.status == STATUS_INVALID)
        return ENDING_REFUSED; /* the rest would only fail in the same way */
    return worker->workspace->budget.reached == LIMIT_INTERRUPT ? ENDING_STOPPED : ENDING_NONE;
}

void work_through(struct pool *pool, struct chunk *chunk, struct workspace *workspace)
{
    struct worker worker = {
        .pool = pool, .chunk = chunk, .workspace = workspace, .sent_at = clock_seconds()};
    enum ending ending = ENDING_NONE;
    for (size_t i = 0; i < chunk->count && !ending; i++)
        ending = do_task(&worker, &chunk->tasks[i]);
    chunk->outbox.ending = ending;
}
