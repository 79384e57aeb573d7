/* Sending results, and ending a run so that nothing is lost and no fault passes for success. */
#include "cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"

static const char APPENDIX_PLACE[] = "a temporary file in TMPDIR or /tmp";

void output_end(struct output *output, enum ending ending)
{
    if (!output->ending)
        output->ending = ending;
    stopping = true;
}

static void fail_to_write(struct output *output, const char *place)
{
    output->write_error = errno;
    output->unwritable = place;
    output->ending = ENDING_WRITE_FAILED;
    stopping = true;
}

static void send_results(struct output *output, const char *bytes, size_t length)
{
    if (output->write_error || !length)
        return;
    if (output->at_terminal)
        progress_clear(&output->progress);
    output->has_results = true;
    if (!write_fully(output->destination.descriptor, bytes, length))
        fail_to_write(output, output->destination.name);
}

static void hold_back(struct output *output, const char *bytes, size_t length)
{
    if (!output->appendix)
        output->appendix = open_temporary();
    if (output->appendix < 0 || !write_fully(output->appendix, bytes, length))
        fail_to_write(output, APPENDIX_PLACE);
}

void output_send(struct output *output, enum channel channel, const char *bytes, size_t length)
{
    if (output->ending)
        return;
    if (channel == CHANNEL_RESULTS) {
        send_results(output, bytes, length);
    } else if (channel == CHANNEL_APPENDIX) {
        hold_back(output, bytes, length);
    } else {
        progress_clear(&output->progress);
        write_fully(STDERR_FILENO, bytes, length);
    }
}

void output_show_progress(struct output *output, const struct budget *budget)
{
    if (!output->ending)
        progress_show(&output->progress, output->totals.puzzles, budget);
}

static void send_appendix(struct output *output)
{
    char bytes[BUFSIZ];
    ssize_t length;
    for (off_t at = 0; (length = pread(output->appendix, bytes, sizeof bytes, at)) > 0;
         at += length)
        send_results(output, bytes, (size_t)length);
    if (length < 0)
        fail_to_write(output, APPENDIX_PLACE);
}

static void send_tail(void *argument)
{
    struct output *output = argument;
    struct text tail = {.arena = &output->workspace->arena};
    write_tail(&tail, output->style, output->totals.puzzles);
    send_results(output, tail.bytes, tail.length);
}

static void complete_document(struct output *output)
{
    if (output->appendix > 0) {
        send_appendix(output);
        close(output->appendix);
    }
    if (output->ending > ENDING_STOPPED && !output->has_results)
        return;
    if (!workspace_attempt(output->workspace, send_tail, output))
        output_end(output, ENDING_OUT_OF_MEMORY);
}

/* Where the draft of a file belongs, or NULL. Only a finished run with something to show replaces
 * a file's contents. Scripts read JSON's reports of bad input, so those may make a new file. */
static const char *place_for_draft(const struct output *output)
{
    const struct destination *destination = &output->destination;
    const struct totals *totals = &output->totals;
    if (output->ending > ENDING_STOPPED || (!output->has_results && totals->puzzles))
        return NULL;
    if (totals->puzzles && totals->invalid == totals->puzzles)
        return output->style->format == FORMAT_JSON && !destination->has_contents
                   ? destination->path
                   : NULL;
    if (output->ending == ENDING_STOPPED && !totals->puzzles)
        return NULL;
    if (output->ending == ENDING_STOPPED && destination->has_contents)
        return destination->partial;
    return destination->path;
}

static void settle_file(struct output *output)
{
    struct destination *destination = &output->destination;
    const char *place = place_for_draft(output);
    if (place && !destination_commit(destination, place))
        fail_to_write(output, destination->name);
    else if (place == destination->partial)
        tell(console(), TELL_NOTE, "%s is as it was; the results so far are in %s",
             destination->name, place);
    else if (!place && destination->has_contents && !output->write_error)
        tell(console(), TELL_NOTE, "%s is as it was", destination->name);
}

static void tell_interrupted(const struct output *output)
{
    uint64_t done = output->totals.puzzles - output->totals.interrupted;
    if (output->progress.total > 1)
        tell(console(), TELL_NOTE, "interrupted after %" PRIu64 " of %" PRIu64 " puzzles", done,
             output->progress.total);
    else if (done)
        tell(console(), TELL_NOTE, "interrupted after %" PRIu64 " puzzle%s", done,
             done == 1 ? "" : "s");
    else
        tell(console(), TELL_NOTE, "interrupted, with 0 puzzles finished");
}

pm_status output_finish(struct output *output)
{
    bool interrupted = interrupted_at != 0;
    if (interrupted)
        output_end(output, ENDING_STOPPED);
    progress_clear(&output->progress);
    complete_document(output);
    if (interrupted)
        tell_interrupted(output);
    if (output->ending == ENDING_OUT_OF_MEMORY)
        tell_out_of_memory(console());
    if (output->destination.path)
        settle_file(output);
    destination_close(&output->destination);
    /* A reader that closes the pipe has had all that it wants, so that is no fault. */
    if (output->write_error && output->write_error != EPIPE) {
        tell(console(), TELL_ERROR, "cannot write %s: %s", output->unwritable,
             strerror(output->write_error));
        output->ending = ENDING_REFUSED;
    }
    return interrupted ? PM_STOPPED : run_status(&output->totals, output->ending);
}
