/* A window on a file's text, as UTF-8 with lines that end in \n. */
#ifndef FORMATS_READ_STREAM_H
#define FORMATS_READ_STREAM_H

#include <iconv.h>

#include "formats/read/splitter.h"

enum { READ_SIZE = 64 * 1024 };

enum stream_state {
    STREAM_OPEN,
    STREAM_ENDED,
    STREAM_CANCELLED,
    STREAM_BROKEN, /* `problem` says how */
    STREAM_NO_MEMORY
};

/* Start one zeroed, and set its `input`. Offsets count from the start of the text. */
struct stream {
    struct input input;
    enum stream_state state;
    char problem[160];

    char *bytes; /* the text from offset `first` up to `end` */
    uint64_t first, end;
    size_t capacity;

    bool started, after_return, converting;
    iconv_t converter;
    size_t raw_length;
    char *raw; /* read but not yet decoded; apart, so that a small file touches little of it */
};

/* Reads on, and may forget the text before `keep`. False once the state is not STREAM_OPEN. */
bool stream_fill(struct stream *stream, uint64_t keep);
void stream_close(struct stream *stream);

static inline const char *stream_at(const struct stream *stream, uint64_t offset)
{
    return stream->bytes ? stream->bytes + (offset - stream->first) : "";
}

#endif
