/* The main thread reads. It never waits for input while it holds a puzzle that could be solved.
 *
 * A chunk is submitted only when the task after it turns up, or the input pauses or ends. So a lone
 * puzzle is known to be alone, and costs no thread. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/pool.h"
#include "library/batch.h"

/* Another thread may take the signal or meet the closed pipe, so a wait must look up at times. */
enum { LOOK_UP_MILLISECONDS = 100, LONGEST_REASON = 128 };

struct feeder {
    struct batch batch;
    struct pool pool;
    struct chunk *open; /* being filled; may be NULL */
    int descriptor;     /* being read */
};

static void flush(struct feeder *feeder)
{
    if (feeder->open)
        pool_submit(&feeder->pool, feeder->open, feeder->batch.accepted > 1);
    feeder->open = NULL;
}

static enum ending take(void *taker, const struct task *task)
{
    struct feeder *feeder = taker;
    struct chunk *open = feeder->open;
    if (open && task->position == 1)
        open->tasks[0].several = true;
    if (!open || open->count >= atomic_load(&feeder->pool.chunk_size) ||
        !chunk_has_room(open, task)) {
        flush(feeder);
        feeder->open = pool_take(&feeder->pool);
    }
    if (!feeder->open)
        return ENDING_OUT_OF_MEMORY;
    chunk_add(feeder->open, task);
    return ENDING_NONE;
}

static bool await_input(void *listener)
{
    struct feeder *feeder = listener;
    struct pollfd input = {.fd = feeder->descriptor, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0)
        flush(feeder);
    while (!stopping)
        if (poll(&input, 1, LOOK_UP_MILLISECONDS) > 0)
            return true;
    return false;
}

static bool feed_descriptor(struct feeder *feeder, const char *file)
{
    return batch_read(&feeder->batch, (struct input){.descriptor = feeder->descriptor,
                                                     .file = file,
                                                     .before_waiting = await_input,
                                                     .listener = feeder});
}

static bool offer_unopened(struct batch *batch, const char *path)
{
    char buffer[LONGEST_REASON];
    const char *reason = strerror_r(errno, buffer, sizeof buffer);
    struct document document = {
        .kind = DOCUMENT_REFUSED, .bytes = reason, .length = strlen(reason), .file = path};
    return batch_offer(batch, (struct task){.kind = TASK_DOCUMENT, .document = document});
}

/* Opening a named pipe would wait for its writer, deaf to Ctrl-C. So poll does the waiting. */
static bool feed_file(struct feeder *feeder, const char *path)
{
    feeder->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (feeder->descriptor < 0)
        return offer_unopened(&feeder->batch, path);
    fcntl(feeder->descriptor, F_SETFL, 0);
    bool wanted = await_input(feeder) && feed_descriptor(feeder, path);
    close(feeder->descriptor);
    return wanted;
}

static bool feed_source(struct feeder *feeder, const struct task *source)
{
    if (source->kind != TASK_DOCUMENT)
        return batch_offer(&feeder->batch, *source);
    if (source->document.file)
        return feed_file(feeder, source->document.file);
    feeder->descriptor = STDIN_FILENO;
    return feed_descriptor(feeder, "<stdin>");
}

void feed(const struct run *run, struct sources sources, struct output *output)
{
    struct feeder feeder = {.batch = {.run = run, .take = take, .taker = &feeder}};
    pool_start(&feeder.pool, run, output);
    batch_generate(&feeder.batch);
    for (size_t i = 0; i < sources.count && feed_source(&feeder, &sources.items[i]); i++)
        continue;
    if (feeder.batch.refusal && feeder.open)
        feeder.open->count = 0;
    flush(&feeder);
    pool_finish(&feeder.pool);
    if (!feeder.batch.ending || output->ending)
        return;
    progress_clear(&output->progress);
    if (feeder.batch.refusal)
        tell(run->client, TELL_ERROR, "%s", feeder.batch.refusal);
    output_end(output, feeder.batch.ending);
}
