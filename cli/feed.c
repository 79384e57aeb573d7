/* The main thread reads. It never waits for input while it holds a puzzle that could be solved. */
#include "cli/feed.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "cli/stop.h"
#include "formats/read/splitter.h"

/* Another thread may take the signal or meet the closed pipe, so a wait must look up at times. */
enum { LOOK_UP_MILLISECONDS = 100, LONGEST_REASON = 128 };

struct reader {
    struct batch *batch;
    int descriptor;
};

static bool await_input(void *listener)
{
    const struct reader *reader = listener;
    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0)
        batch_flush(reader->batch);
    while (!stop_requested())
        if (poll(&input, 1, LOOK_UP_MILLISECONDS) > 0)
            return true;
    return false;
}

static bool offer(struct batch *batch, struct document document)
{
    return batch_offer(batch, (struct task){.kind = TASK_DOCUMENT, .document = document});
}

/* The rest of the input is lost, so every shard must say so, and no file may be replaced. */
static bool give_up(struct batch *batch)
{
    batch->ending = ENDING_OUT_OF_MEMORY;
    return false;
}

static bool feed_descriptor(struct batch *batch, int descriptor, const char *file)
{
    struct reader reader = {batch, descriptor};
    struct splitter *splitter =
        splitter_open(&(struct input){.descriptor = descriptor,
                                      .file = file,
                                      .dialect = {batch->pool.run->plugin, puzzle_new},
                                      .before_waiting = await_input,
                                      .listener = &reader});
    if (!splitter)
        return give_up(batch);
    bool wanted = true;
    struct document document;
    while (wanted && splitter_next(splitter, &document))
        wanted = document.kind == DOCUMENT_NO_MEMORY ? give_up(batch) : offer(batch, document);
    splitter_close(splitter);
    return wanted && !stop_requested();
}

static bool offer_unopened(struct batch *batch, const char *path)
{
    char buffer[LONGEST_REASON];
    const char *reason = strerror_r(errno, buffer, sizeof buffer);
    return offer(batch, (struct document){.kind = DOCUMENT_REFUSED,
                                          .bytes = reason,
                                          .length = strlen(reason),
                                          .file = path});
}

/* Opening a named pipe would wait for its writer, deaf to Ctrl-C. So poll does the waiting. */
static bool feed_file(struct batch *batch, const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return offer_unopened(batch, path);
    fcntl(descriptor, F_SETFL, 0);
    bool wanted = await_input(&(struct reader){batch, descriptor}) &&
                  feed_descriptor(batch, descriptor, path);
    close(descriptor);
    return wanted;
}

static bool feed_source(struct batch *batch, const struct source *source)
{
    if (source->kind == SOURCE_FILE)
        return feed_file(batch, source->words[0]);
    if (source->kind == SOURCE_STANDARD_INPUT)
        return feed_descriptor(batch, STDIN_FILENO, "<stdin>");
    return batch_offer(
        batch, (struct task){.kind = source->kind == SOURCE_WORDS ? TASK_WORDS : TASK_SETTINGS,
                             .words = source->words,
                             .word_count = source->count});
}

void feed(struct batch *batch, struct sources sources)
{
    for (size_t i = 0; i < sources.count; i++)
        if (!feed_source(batch, &sources.items[i]))
            return;
}
