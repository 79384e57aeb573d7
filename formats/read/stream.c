/* Reading a file descriptor, and decoding what comes. */
#include "formats/read/stream.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/read/tree/characters.h"

enum { SAMPLE_SIZE = 512, LONGEST_MARK = 3 };

static bool fail(struct stream *stream, const char *problem, const char *detail)
{
    (void)snprintf(stream->problem, sizeof stream->problem, "%s%s", problem, detail);
    stream->state = STREAM_BROKEN;
    return false;
}

static bool stop(struct stream *stream, enum stream_state state)
{
    stream->state = state;
    return false;
}

static bool wait_for_input(const struct input *input)
{
    struct pollfd request = {.fd = input->descriptor, .events = POLLIN};
    if (input->text || poll(&request, 1, 0) > 0)
        return true;
    do {
        if (input->before_waiting && !input->before_waiting(input->listener))
            return false;
    } while (poll(&request, 1, -1) < 0 && errno == EINTR);
    return true;
}

static ssize_t read_some(struct input *input, char *out, size_t room)
{
    if (!input->text)
        return read(input->descriptor, out, room);
    size_t count = input->length < room ? input->length : room;
    memcpy(out, input->text, count);
    input->text += count;
    input->length -= count;
    return (ssize_t)count;
}

static bool read_raw(struct stream *stream)
{
    if (!stream->raw)
        stream->raw = malloc(READ_SIZE);
    if (!stream->raw)
        return stop(stream, STREAM_NO_MEMORY);
    ssize_t count;
    do {
        if (!wait_for_input(&stream->input))
            return stop(stream, STREAM_CANCELLED);
        count = read_some(&stream->input, stream->raw + stream->raw_length,
                          READ_SIZE - stream->raw_length);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));

    if (count < 0 && errno == EISDIR)
        return fail(stream, "this is a directory; name the puzzle files that are in it", "");
    if (count < 0)
        return fail(stream, "cannot read the file: ", strerror(errno));
    if (count == 0 && stream->raw_length)
        return fail(stream, "the file ends in the middle of a character", "");
    stream->raw_length += (size_t)count;
    return count > 0 || stop(stream, STREAM_ENDED);
}

/* One stray byte spoils only its own puzzle; many mean that this is no text at all. */
static bool is_binary(struct span start)
{
    size_t size = span_length(start) < SAMPLE_SIZE ? span_length(start) : SAMPLE_SIZE;
    size_t controls = 0;
    for (size_t i = 0; i < size; i++)
        controls += (unsigned char)start.start[i] < ' ' && !is_space(start.start[i]);
    return (controls > 2 && controls > size / 20) || span_starts(start, "%PDF-");
}

static bool choose_encoding(struct stream *stream)
{
    while (stream->raw_length < LONGEST_MARK && (unsigned char)stream->raw[0] >= 0xFE)
        if (!read_raw(stream))
            return false;
    struct span start = {stream->raw, stream->raw + stream->raw_length};
    stream->started = true;
    if (!span_starts(start, "\xFF\xFE") && !span_starts(start, "\xFE\xFF"))
        return !is_binary(start) ||
               fail(stream, "this is a binary file, not text; save the puzzle as text in UTF-8",
                    "");
    stream->converter = iconv_open("UTF-8", "UTF-16");
    stream->converting = (intptr_t)stream->converter != -1;
    return stream->converting ||
           fail(stream, "UTF-16 cannot be read here; save the file as UTF-8", "");
}

/* Leaves room for all of `raw` once it is decoded, when two bytes may have become three. */
static bool make_room(struct stream *stream, uint64_t keep)
{
    size_t kept = (size_t)(stream->end - keep);
    if (kept && keep > stream->first)
        memmove(stream->bytes, stream_at(stream, keep), kept);
    stream->first = keep;
    size_t needed = kept + 2 * stream->raw_length;
    if (needed <= stream->capacity)
        return true;
    char *bytes = realloc(stream->bytes, needed + needed / 4);
    if (!bytes)
        return stop(stream, STREAM_NO_MEMORY);
    stream->bytes = bytes;
    stream->capacity = needed + needed / 4;
    return true;
}

/* Moves the whole characters of `raw` to `out`, and returns how many bytes that made. */
static size_t decode(struct stream *stream, char *out)
{
    size_t length = stream->raw_length;
    if (!stream->converting) {
        memcpy(out, stream->raw, length);
        stream->raw_length = 0;
        return length;
    }
    char *in = stream->raw;
    size_t room = 2 * length;
    if (iconv(stream->converter, &in, &stream->raw_length, &out, &room) == (size_t)-1 &&
        errno != EINVAL)
        fail(stream, "the file is damaged: it starts as UTF-16, but does not go on so", "");
    memmove(stream->raw, in, stream->raw_length);
    return 2 * length - room;
}

/* A \r becomes \n at once, so that nothing waits to see whether one follows. */
static size_t unify_line_ends(struct stream *stream, char *text, size_t length)
{
    if (!stream->after_return && !memchr(text, '\r', length))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        char c = text[i];
        if (c != '\n' || !stream->after_return)
            text[kept++] = (char)(c == '\r' ? '\n' : c);
        stream->after_return = c == '\r';
    }
    return kept;
}

bool stream_fill(struct stream *stream, uint64_t keep)
{
    if (stream->state != STREAM_OPEN || !read_raw(stream))
        return false;
    if ((!stream->started && !choose_encoding(stream)) || !make_room(stream, keep))
        return false;
    char *out = stream->bytes + (stream->end - stream->first);
    stream->end += unify_line_ends(stream, out, decode(stream, out));
    return true;
}

void stream_close(struct stream *stream)
{
    if (stream->converting)
        iconv_close(stream->converter);
    free(stream->bytes);
    free(stream->raw);
}
