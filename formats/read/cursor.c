/* Lines from a stream, in bounded memory and time. */
#include "formats/read/cursor.h"

#include <string.h>

enum { LONGEST_SEARCH = 4 * LARGEST_DOCUMENT };

bool cursor_fill(struct cursor *cursor)
{
    cursor->gave_up |= cursor->at.offset - cursor->start.offset > LONGEST_SEARCH;
    uint64_t keep = cursor_oversized(cursor) ? cursor->at.offset : cursor->start.offset;
    if (!cursor->gave_up && stream_fill(&cursor->stream, keep))
        return true;
    cursor->cut_short = true;
    return false;
}

int cursor_peek_past(struct cursor *cursor, size_t ahead, const char *skipped)
{
    for (;; ahead++) {
        int c = cursor_peek(cursor, ahead);
        if (c <= 0 || c > ' ' || !strchr(skipped, c) || ahead > LARGEST_DOCUMENT)
            return c;
    }
}

struct span cursor_line(struct cursor *cursor)
{
    const struct stream *stream = &cursor->stream;
    uint64_t searched = cursor->at.offset;
    bool too_long = false;
    do {
        const char *from = stream_at(stream, searched);
        const char *newline = memchr(from, '\n', (size_t)(stream->end - searched));
        searched = newline ? searched + (uint64_t)(newline - from) : stream->end;
        too_long |= searched - cursor->at.offset > LARGEST_DOCUMENT;
        if (too_long)
            cursor->at.offset = searched;
        if (newline)
            break;
    } while (cursor_fill(cursor));
    cursor->line_end = searched;
    if (too_long)
        return span_of("?");
    return (struct span){stream_at(stream, cursor->at.offset), stream_at(stream, searched)};
}

void cursor_pass_line(struct cursor *cursor)
{
    bool has_newline = cursor->line_end < cursor->stream.end;
    cursor->at = (struct position){cursor->line_end + has_newline, cursor->at.line + 1, 1};
}
