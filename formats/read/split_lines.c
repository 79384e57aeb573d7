/* Where YAML, a bare grid and a table's header begin and end. */
#include "formats/read/split_lines.h"

#include <stdlib.h>
#include <string.h>

#include "formats/read/lines.h"

enum { LARGEST_WHOLE_GRID = 16 * 1024 }; /* to ask about at each blank line */

bool is_short_form(struct splitter *splitter, struct span line)
{
    return !cursor_oversized(&splitter->cursor) &&
           attempts_short_form(&splitter->scratch, splitter->dialect, line);
}

/* "Monday: No. 12" may be the title of a bare grid, but "grid: |" and "colour: red" are YAML. */
bool is_yaml(const struct splitter *splitter, struct span line)
{
    struct span key = key_of_line(line, splitter->plugin);
    if (key.start == key.end)
        return span_starts(line, "&") || span_starts(line, "!");
    const char *keys = splitter->plugin ? splitter->plugin->keys : NULL;
    if (splitter->in_lines)
        return is_known_key(keys, key);
    return !splitter->takes_grid || (*key.start >= 'a' && *key.start <= 'z') ||
           span_is(key, "grid") || span_trim(line).end[-1] == '|';
}

void pass_yaml(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    splitter->kind = DOCUMENT_YAML;
    do
        cursor_pass_line(cursor);
    while (cursor_peek(cursor, 0) != END_OF_INPUT && !is_boundary(cursor_line(cursor)));
}

/* Whether the line at the cursor is a table's header. It is read again, as the text may move. */
bool opens_table(struct splitter *splitter, struct span *line)
{
    struct cursor *cursor = &splitter->cursor;
    char header[LONGEST_HEADER];
    size_t length = span_length(*line);
    if (length >= sizeof header || cursor_oversized(cursor) ||
        !may_be_header(splitter->dialect, *line) || is_short_form(splitter, *line))
        return false;
    memcpy(header, line->start, length);
    struct position at = cursor->at;
    struct span row;
    do {
        cursor_pass_line(cursor);
        row = cursor_line(cursor);
    } while (span_only(row, ",; \t") && cursor->at.line < at.line + 3);
    enum header table =
        judge_header(&splitter->scratch, splitter->dialect, (struct span){header, header + length},
                     row, !splitter->after_puzzle);
    if (cursor_oversized(cursor)) { /* the line has been let go */
        *line = cursor_line(cursor);
        return false;
    }
    cursor->at = at;
    *line = cursor_line(cursor);
    if (table) {
        splitter->table = table;
        splitter->header_length = length;
        memcpy(splitter->header, header, length);
    }
    return table;
}

/* The words between two grids, of which the first may be a credit and the rest a title. */
struct between {
    struct position title; /* where the next grid's document would start */
    bool has_words;
    bool attached; /* to the rows above, with no blank line between */
};

/* Titles in one file are alike: if this grid's has one line, the next one's has too. */
static void note_words(struct between *between, struct position at, bool after_gap, size_t heading)
{
    if (!between->has_words || (heading <= 1 && (between->attached || after_gap)))
        *between =
            (struct between){at, true, !after_gap && (between->attached || !between->title.line)};
}

static bool ends_whole_grid(struct splitter *splitter, uint64_t first_row)
{
    const struct cursor *cursor = &splitter->cursor;
    return splitter->takes_grid && splitter->plugin->read_bare &&
           cursor->at.offset - first_row < LARGEST_WHOLE_GRID &&
           is_whole_grid(&splitter->scratch, splitter->dialect,
                         (struct span){stream_at(&cursor->stream, first_row),
                                       stream_at(&cursor->stream, cursor->at.offset)});
}

void pass_text(struct splitter *splitter, struct span line)
{
    struct cursor *cursor = &splitter->cursor;
    struct between between = {0};
    struct position first_row = {0};
    size_t heading = 0;
    bool after_gap = false;
    splitter->kind = DOCUMENT_GRID;
    do {
        if (is_yaml(splitter, line) || cursor_oversized(cursor)) {
            pass_yaml(splitter);
            return;
        }
        struct span text = unindented(line);
        if (text.start == text.end) {
            if (between.attached || (first_row.line && !between.title.line && !after_gap &&
                                     ends_whole_grid(splitter, first_row.offset)))
                between = (struct between){.title = cursor->at};
        } else if (is_prose(text)) {
            heading += !first_row.line && *text.start != '#';
            if (first_row.line && (*text.start != '#' || (after_gap && !between.has_words)))
                note_words(&between, cursor->at, after_gap, heading);
        } else if (!span_only(text, ",; \t")) {
            if (between.has_words || (between.title.line && !span_only(text, "+-=| "))) {
                cursor->at = between.title;
                return;
            }
            first_row = first_row.line ? first_row : cursor->at;
        }
        after_gap = text.start == text.end;
        cursor_pass_line(cursor);
        if (cursor_peek(cursor, 0) == END_OF_INPUT || cursor_peek(cursor, 0) == '{')
            return;
        line = cursor_line(cursor);
    } while (!is_boundary(line) && !is_short_form(splitter, line) &&
             (first_row.line || !opens_table(splitter, &line)));
}

/* A row's document must stand alone, so it gets a copy of the header. */
struct span under_header(struct splitter *splitter, struct span row)
{
    size_t length = splitter->header_length + 1 + span_length(row);
    free(splitter->row);
    char *text = splitter->row = malloc(length);
    if (!text)
        return (struct span){0};
    char *end = mempcpy(text, splitter->header, splitter->header_length);
    *end = '\n';
    memcpy(end + 1, row.start, span_length(row));
    return (struct span){text, text + length};
}
