/* Deciding, from a document's first lines, what kind it is and so where it ends.
 *
 *   { or [         to the matching bracket; a list of objects gives a document for each
 *   key: value     to the next ---, ... or Markdown fence
 *   a short form   that line
 *   a header       each row of its table is one
 *   any other text the whole file, if the plugin has a language of its own
 *   anything else  a bare grid: to the same markers, a short form, another grid's title, or a
 *                  blank line after what the plugin knows to be a whole grid */
#include "formats/read/splitter.h"

#include <stdlib.h>
#include <string.h>

#include "formats/read/brackets.h"
#include "formats/read/lines.h"
#include "formats/read/split_lines.h"

struct splitter *splitter_open(const struct input *input)
{
    struct splitter *splitter = calloc(1, sizeof *splitter);
    if (!splitter)
        return NULL;
    splitter->cursor.stream.input = *input;
    splitter->cursor.at = splitter->cursor.start = (struct position){.line = 1, .column = 1};
    splitter->dialect = input->dialect;
    splitter->plugin = input->dialect.plugin;
    splitter->takes_grid = takes_grid(input->dialect.plugin);
    return splitter;
}

void splitter_close(struct splitter *splitter)
{
    if (!splitter)
        return;
    stream_close(&splitter->cursor.stream);
    workspace_destroy(&splitter->scratch);
    free(splitter->row);
    free(splitter);
}

/* Nothing before the cursor belongs to the document. */
static void start_here(struct splitter *splitter)
{
    if (!splitter->refusal && !cursor_oversized(&splitter->cursor))
        splitter->cursor.start = splitter->cursor.at;
}

/* What follows the closing bracket on its line is a fault in this document, not another one. This
 * looks only at what has arrived, since the document is complete. */
static void pass_stray_text(struct cursor *cursor)
{
    const struct stream *stream = &cursor->stream;
    struct span rest = {stream_at(stream, cursor->at.offset), stream_at(stream, stream->end)};
    while (rest.start < rest.end && (*rest.start == ' ' || *rest.start == '\t'))
        rest.start++;
    if (span_starts(rest, ",\n") || rest.start == rest.end || strchr("\n{#", *rest.start))
        return;
    cursor_line(cursor);
    cursor_pass_line(cursor);
}

static void pass_json(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    splitter->kind = DOCUMENT_YAML;
    bool closed = pass_bracketed(cursor);
    if (closed && !splitter->in_list)
        pass_stray_text(cursor);
    if (!closed && cursor_peek(cursor, 0) != '{')
        splitter->in_list = false;
}

/* False at the end of the list. */
static bool pass_list_item(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    int c;
    for (; (c = cursor_peek(cursor, 0)) == ',' || c == '#' || is_space(c); start_here(splitter)) {
        if (c == '#') {
            cursor_line(cursor);
            cursor_pass_line(cursor);
        } else {
            cursor_step(cursor);
        }
    }
    splitter->in_list = c != ']' && c != END_OF_INPUT;
    if (c == ']')
        cursor_step(cursor);
    else if (c == END_OF_INPUT)
        splitter->refusal = "the list of puzzles has no ] at its end, so some may be missing";
    else
        pass_json(splitter);
    return c != ']';
}

/* At a bracket. False if it opens a list of puzzles, and that proves to have none. */
static bool pass_brackets(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    while (is_space(cursor_peek(cursor, 0)))
        cursor_step(cursor);
    start_here(splitter);
    if (cursor_peek(cursor, 0) == '{' || cursor_peek_past(cursor, 1, " \t\n") != '{') {
        pass_json(splitter);
        return true;
    }
    cursor_step(cursor);
    start_here(splitter);
    splitter->in_list = true;
    return pass_list_item(splitter);
}

/* Whether a line that is not YAML is a document on its own. */
static bool stands_alone(struct splitter *splitter, struct span line)
{
    const pm_plugin *plugin = splitter->plugin;
    if (splitter->in_lines)
        return true;
    /* With no grid to read, only a definition with a broken first line runs over several. */
    if (plugin && plugin->read_short && !splitter->takes_grid && !splitter->marked)
        return !span_length(known_key_at_start(line, plugin));
    return is_short_form(splitter, line);
}

static void pass_document(struct splitter *splitter, struct span line)
{
    if (!splitter->table && is_yaml(splitter, line)) {
        pass_yaml(splitter);
    } else if (splitter->table || stands_alone(splitter, line)) {
        splitter->after_puzzle =
            splitter->after_puzzle || splitter->table || is_short_form(splitter, line);
        start_here(splitter);
        cursor_pass_line(&splitter->cursor);
        splitter->kind = splitter->table ? DOCUMENT_ROW : DOCUMENT_LINE;
    } else if (span_starts(line, "[")) { /* a heading such as [Puzzle] */
        pass_yaml(splitter);
        splitter->kind = DOCUMENT_GRID;
    } else {
        pass_text(splitter, line);
    }
}

static void pass_boundary(struct splitter *splitter, struct span line)
{
    struct cursor *cursor = &splitter->cursor;
    if (span_starts(line, "%TAG") && !splitter->refusal) {
        start_here(splitter);
        splitter->refusal = "%TAG directives are not allowed; remove them";
    }
    splitter->in_lines = false;
    splitter->table = NO_HEADER;
    splitter->marked = opens_document(line);
    if (splitter->marked && span_length(uncommented(line)) > strlen("---")) {
        for (size_t i = 0; i < strlen("--- "); i++)
            cursor_step(cursor);
    } else {
        cursor_pass_line(cursor);
    }
    start_here(splitter);
}

/* Files that were joined together have a byte order mark at the start of each. */
static void pass_byte_order_mark(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    if (cursor_peek(cursor, 0) != 0xEF || cursor_peek(cursor, 1) != 0xBB ||
        cursor_peek(cursor, 2) != 0xBF)
        return;
    bool at_start = cursor->start.offset == cursor->at.offset;
    cursor->at.offset += 3;
    if (at_start)
        start_here(splitter);
}

static bool is_blank(const struct splitter *splitter, struct span line)
{
    struct span text = unindented(line);
    if (span_length(text) == strlen("sep=;") && span_starts(text, "sep="))
        return true; /* a note for spreadsheets */
    if (splitter->takes_grid && !splitter->in_lines && !splitter->table &&
        splitter->cursor.at.column == 1)
        return text.start == text.end && !span_has(line, "\t\t"); /* else a row of blank cells */
    return span_only(text, ",; \t");
}

/* A row of a bare grid may begin with any number of blocks. */
static bool is_remark(const struct splitter *splitter, struct span line)
{
    bool in_rows = splitter->table || splitter->in_lines ||
                   (splitter->plugin && splitter->plugin->read_short && !splitter->takes_grid);
    return in_rows ? is_comment_line(line) : span_starts(line, "#");
}

/* Moves past the next document, and whatever comes before it. False if there is none. Lines that
 * start with # are held in case a bare grid follows, for then they may be rows that start with a
 * block. */
static bool find_document(struct splitter *splitter)
{
    struct cursor *cursor = &splitter->cursor;
    bool may_be_rows = false;
    for (;;) {
        pass_byte_order_mark(splitter);
        int first = cursor_peek_past(cursor, 0, " \t");
        if (first == END_OF_INPUT)
            break;
        bool section = first == '[' && splitter->takes_grid && splitter->plugin->read_bare &&
                       is_letter(cursor_peek(cursor, 1)) && is_section(cursor_line(cursor));
        if (first == '{' || (first == '[' && !section)) {
            if (pass_brackets(splitter))
                return true;
            continue;
        }
        struct span line = cursor_line(cursor);
        bool blank = is_blank(splitter, line), held = cursor->start.offset < cursor->at.offset;
        if (!blank && opens_table(splitter, &line)) {
            if (splitter->table == BAD_HEADER) {
                pass_document(splitter, line);
                return true;
            }
            cursor_pass_line(cursor);
            may_be_rows = false;
        } else if (blank || is_remark(splitter, unindented(line))) {
            may_be_rows = may_be_rows || (!blank && !is_prose(line) && !span_only(line, "# -="));
            splitter->in_lines &= !(blank && splitter->takes_grid && cursor->at.column == 1);
            cursor_pass_line(cursor);
            if (blank && !held)
                start_here(splitter);
        } else if (is_boundary(line)) {
            if (may_be_rows && closes_document(line))
                break;
            may_be_rows = false;
            pass_boundary(splitter, line);
        } else {
            pass_document(splitter, line);
            return true;
        }
    }
    splitter->kind = DOCUMENT_GRID;
    return (may_be_rows && splitter->takes_grid && !splitter->found_any) || splitter->refusal ||
           cursor_oversized(cursor);
}

/* Why the document just passed cannot be read, if there is a reason. */
static const char *find_refusal(const struct splitter *splitter, bool found)
{
    const struct cursor *cursor = &splitter->cursor;
    if (cursor->cut_short && cursor->stream.state == STREAM_BROKEN)
        return cursor->stream.problem;
    if (cursor->gave_up)
        return "this document is too large: the limit is 8 MB, and it shows no sign of ending, so "
               "the rest of the input was not read";
    if (splitter->refusal)
        return splitter->refusal;
    if (cursor_oversized(cursor))
        return "this document is too large: the limit is 8 MB; put a line of --- between puzzles";
    return found ? NULL : "there is no puzzle in the file: it is empty, or has only comments";
}

/* Whether the file is in the plugin's own language, and so does not begin as a definition does. */
static bool is_own_text(struct splitter *splitter)
{
    if (splitter->found_any || !splitter->plugin || !splitter->plugin->text_key)
        return false;
    struct cursor *cursor = &splitter->cursor;
    pass_byte_order_mark(splitter);
    int first = cursor_peek_past(cursor, 0, " \t\n");
    if (first == END_OF_INPUT || (first && strchr("{[#-`", first)))
        return false;
    while (cursor_peek(cursor, 0) == '\n')
        cursor_step(cursor);
    struct span key = known_key_at_start(cursor_line(cursor), splitter->plugin);
    return key.start == key.end;
}

static struct document whole_text(struct splitter *splitter)
{
    struct stream *stream = &splitter->cursor.stream;
    uint64_t start = splitter->cursor.start.offset;
    while (stream->end <= LARGEST_TEXT && stream_fill(stream, start))
        continue;
    struct document text = {DOCUMENT_TEXT,
                            stream_at(stream, start),
                            (size_t)(stream->end - start),
                            stream->input.file,
                            1,
                            1};
    if (stream->state == STREAM_ENDED)
        return text;
    text.kind = stream->state == STREAM_NO_MEMORY ? DOCUMENT_NO_MEMORY : DOCUMENT_REFUSED;
    text.bytes = stream->state == STREAM_BROKEN ? stream->problem
                                                : "this file is too large: the limit is 1 GB";
    text.length = strlen(text.bytes);
    return text;
}

bool splitter_next(struct splitter *splitter, struct document *document)
{
    struct cursor *cursor = &splitter->cursor;
    if (splitter->finished)
        return false;
    if (is_own_text(splitter)) {
        *document = whole_text(splitter);
        splitter->finished = true;
        return cursor->stream.state != STREAM_CANCELLED;
    }
    cursor->start = cursor->at;
    splitter->refusal = NULL;
    splitter->marked = false;
    bool found = (splitter->in_list && pass_list_item(splitter)) || find_document(splitter);

    enum stream_state state = cursor->cut_short ? cursor->stream.state : STREAM_OPEN;
    bool failed = state == STREAM_BROKEN || state == STREAM_NO_MEMORY;
    splitter->finished = !found || failed || cursor->gave_up || state == STREAM_CANCELLED;
    if (state == STREAM_CANCELLED || (!found && !failed && splitter->found_any))
        return false;
    splitter->found_any = true;
    splitter->in_lines = splitter->kind == DOCUMENT_LINE || splitter->kind == DOCUMENT_ROW ||
                         (splitter->kind == DOCUMENT_YAML && cursor->at.line == cursor->start.line);

    const char *refusal = find_refusal(splitter, found);
    struct span bytes = refusal ? span_of(refusal)
                                : (struct span){stream_at(&cursor->stream, cursor->start.offset),
                                                stream_at(&cursor->stream, cursor->at.offset)};
    if (!refusal && splitter->kind == DOCUMENT_ROW &&
        !(bytes = under_header(splitter, bytes)).start)
        state = STREAM_NO_MEMORY;
    splitter->finished |= (splitter->kind == DOCUMENT_ROW && splitter->table == BAD_HEADER) ||
                          state == STREAM_NO_MEMORY;
    *document = (struct document){.kind = state == STREAM_NO_MEMORY ? DOCUMENT_NO_MEMORY
                                          : refusal                 ? DOCUMENT_REFUSED
                                                                    : splitter->kind,
                                  .bytes = bytes.start,
                                  .length = span_length(bytes),
                                  .file = cursor->stream.input.file,
                                  .line = cursor->start.line,
                                  .column = cursor->start.column};
    return true;
}
