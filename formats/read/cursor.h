/* Moving through a stream by lines or bytes, while holding on to the document so far. Once that is
 * too large it is let go, and the cursor moves on only to find where the next one starts. */
#ifndef FORMATS_READ_CURSOR_H
#define FORMATS_READ_CURSOR_H

#include "formats/read/stream.h"
#include "formats/read/tree/characters.h"

enum { END_OF_INPUT = -1 };

struct position {
    uint64_t offset;
    long line, column;
};

struct cursor {
    struct stream stream;
    struct position start; /* of the document */
    struct position at;
    uint64_t line_end; /* of the line that cursor_line last gave */
    bool cut_short;    /* something was wanted from past the end of the stream */
    bool gave_up;      /* a document seemed endless, so the rest is not read */
};

static inline bool cursor_oversized(const struct cursor *cursor)
{
    return cursor->at.offset - cursor->start.offset > LARGEST_DOCUMENT;
}

/* Waits for more of the stream. False if there is none. */
bool cursor_fill(struct cursor *cursor);

/* The byte that far ahead, or END_OF_INPUT. */
static inline int cursor_peek(struct cursor *cursor, size_t ahead)
{
    while (cursor->at.offset + ahead >= cursor->stream.end)
        if (!cursor_fill(cursor))
            return END_OF_INPUT;
    return (unsigned char)*stream_at(&cursor->stream, cursor->at.offset + ahead);
}

/* Moves past one byte, which cursor_peek has given. */
static inline void cursor_step(struct cursor *cursor)
{
    char c = *stream_at(&cursor->stream, cursor->at.offset++);
    cursor->at.line += c == '\n';
    cursor->at.column = c == '\n' ? 1 : cursor->at.column + ((c & 0xC0) != 0x80);
}

/* The first byte from `ahead` on that is not one of `skipped`, or END_OF_INPUT. */
int cursor_peek_past(struct cursor *cursor, size_t ahead, const char *skipped);

/* The rest of the line, which lasts until the next call. A line too long to hold reads as "?". */
struct span cursor_line(struct cursor *cursor);
void cursor_pass_line(struct cursor *cursor); /* the one that cursor_line gave */

#endif
