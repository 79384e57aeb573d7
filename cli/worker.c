/* What a thread does with a chunk: performs each task. Output gathers in the chunk's outbox, and
 * leaves early if that fills or a puzzle is slow. */
#include "cli/console.h"
#include "cli/pool.h"

/* How long finished output may wait for the puzzle in hand. */
static const double PATIENCE_SECONDS = 0.02;

struct worker {
    struct pool *pool;
    struct chunk *chunk;
    struct workspace *workspace;
    double sent_at;
};

/* Waiting on other puzzles, or on whoever reads the output, is not charged to this one's time. */
static void send_now(struct worker *worker, enum channel channel, const char *bytes, size_t length)
{
    double before = clock_seconds();
    pool_await_turn(worker->pool, worker->chunk);
    outbox_send(&worker->chunk->outbox, worker->pool->output);
    if (length)
        output_send(worker->pool->output, channel, bytes, length);
    worker->sent_at = clock_seconds();
    worker->workspace->budget.started += worker->sent_at - before;
}

static void post(void *data, enum channel channel, const char *bytes, size_t length)
{
    struct worker *worker = data;
    if (!outbox_add(&worker->chunk->outbox, channel, bytes, length))
        send_now(worker, channel, bytes, length);
}

static void on_progress(void *listener, const struct budget *budget)
{
    struct worker *worker = listener;
    if (!pool_has_turn(worker->pool, worker->chunk) ||
        clock_seconds() - worker->sent_at < PATIENCE_SECONDS)
        return;
    send_now(worker, CHANNEL_RESULTS, NULL, 0);
    output_show_progress(worker->pool->output, budget);
}

void work_through(struct pool *pool, struct chunk *chunk, struct workspace *workspace)
{
    struct worker worker = {
        .pool = pool, .chunk = chunk, .workspace = workspace, .sent_at = clock_seconds()};
    struct client client = pool->run->client;
    client.send = post;
    client.on_progress = on_progress;
    client.data = &worker;
    enum ending ending = ENDING_NONE;
    for (size_t i = 0; i < chunk->count && !ending; i++)
        ending = stopping ? ENDING_STOPPED
                          : task_perform(pool->run, &chunk->tasks[i], client, workspace,
                                         &chunk->outbox.totals);
    chunk->outbox.ending = ending;
}
