/* Repairs to a document's text before libyaml sees it. */
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "formats/read/lines.h"
#include "formats/read/parse.h"

enum { ESCAPE_SIZE = 6 }; /* of \uD83D */

static void replace_text(pm_node *source, struct text *text)
{
    source->text = text_string(text);
    source->length = (uint32_t)text->length;
}

/* libyaml takes these for the ends of lines, which nothing else here does. */
static bool is_line_separator(uint32_t c)
{
    return c == 0x85 || c == 0x2028 || c == 0x2029 || c == '\r';
}

/* YAML wants plain spaces to indent, and after its punctuation. Editors put tabs at the start of a
 * line, and web pages put no-break spaces everywhere. */
static struct mends mend_spaces(pm_node *source)
{
    struct mends mends = {0};
    struct text mended = {.arena = node_arena(source)};
    text_reserve(&mended, source->length);
    bool in_margin = true;
    char previous = '\n';
    for (struct span rest = node_text(source); rest.start < rest.end;) {
        const char *start = rest.start;
        uint32_t c = take_character(&rest);
        in_margin = c == '\n' || (in_margin && c == '\t');
        if (c == 0xFEFF && previous == '\n')
            continue;
        bool misplaced = c >= 0x80 && simpler_character(c) == ' ' && strchr("\n :-|,[", previous);
        if (misplaced && !is_line_separator(c))
            *PUSH(mended.arena, mends) = (struct mend){mended.length, {start, rest.start}};
        if (misplaced || is_line_separator(c) || (c == '\t' && in_margin))
            text_add(&mended, " ");
        else
            text_add_bytes(&mended, start, (size_t)(rest.start - start));
        previous = mended.bytes[mended.length - 1];
    }
    replace_text(source, &mended);
    return mends;
}

/* Moves on to what was written for the next character of a scalar, if any was. Only the spaces
 * between words on one line are sure to be both in the scalar and in the source. */
static const char *find_written(struct span *written, enum node_style style, bool visible)
{
    while (written->start < written->end && (visible || *written->start != '\n')) {
        struct span before = *written;
        if (take_written(written, style) == visible)
            return before.start;
        if (!visible) {
            *written = before;
            break;
        }
    }
    return NULL;
}

static bool is_mended(struct mends *mends, size_t offset)
{
    for (; mends->count && mends->items->offset < offset; mends->count--)
        mends->items++;
    return mends->count && mends->items->offset == offset;
}

void restore_spaces(struct mends *mends, pm_node *scalar)
{
    is_mended(mends, scalar->offset);
    if (!mends->count || mends->items->offset >= scalar->offset + scalar->span)
        return;
    struct text text = {.arena = node_arena(scalar)};
    struct span written = written_text(scalar);
    for (struct span rest = node_text(scalar); rest.start < rest.end;) {
        const char *start = rest.start;
        bool visible = !is_invisible(take_character(&rest));
        const char *at = find_written(&written, scalar->style, visible);
        struct span bytes = {start, rest.start};
        if (at && is_mended(mends, (size_t)(at - scalar->parent->text)))
            bytes = mends->items->written;
        text_add_bytes(&text, bytes.start, span_length(bytes));
    }
    replace_text(scalar, &text);
}

/* The number in a \uXXXX at the start of `rest`, or 0. */
static unsigned long escaped_unit(struct span rest)
{
    char digits[5] = {0};
    if (span_length(rest) < ESCAPE_SIZE || !span_starts(rest, "\\u"))
        return 0;
    memcpy(digits, rest.start + 2, 4);
    return strtoul(digits, NULL, 16);
}

/* JSON escapes an emoji as two halves, where YAML has one escape that is two columns shorter. */
static void mend_surrogates(pm_node *source)
{
    struct text mended = {.arena = node_arena(source)};
    size_t owed = 0;
    for (struct span rest = node_text(source); rest.start < rest.end;) {
        unsigned long high = escaped_unit(rest);
        unsigned long low =
            high ? escaped_unit((struct span){rest.start + ESCAPE_SIZE, rest.end}) : 0;
        if (high >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10) {
            text_add_format(&mended, "\\U%08lX", 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)));
            rest.start += ESCAPE_SIZE + ESCAPE_SIZE;
            owed += 2;
            continue;
        }
        size_t size = *rest.start == '\\' && span_length(rest) > 1 ? 2 : 1;
        text_add_bytes(&mended, rest.start, size);
        for (; *rest.start == '"' && owed; owed--)
            text_add(&mended, " ");
        rest.start += size;
    }
    replace_text(source, &mended);
}

/* Takes the rows of a block whose key has this indent, and returns the least of theirs. A row that
 * is indented less than the first may be a comment or a key, so those end it. */
static size_t take_rows(struct span *rest, size_t key, size_t *first)
{
    size_t least = *first = 0;
    for (struct span next = *rest; next.start < next.end; *rest = next) {
        struct span line = take_line(&next), row = unindented(line);
        if (row.start == row.end)
            continue;
        size_t indent = indent_of(line);
        if (indent <= key || (indent < *first && (span_length(key_of_line(row, NULL)) ||
                                                  (is_comment_line(row) && is_prose(row)))))
            break;
        *first = *first ? *first : indent;
        least = least && least < indent ? least : indent;
    }
    return least;
}

/* YAML ends a block at a row that is indented less than its first, unless a digit after the | gives
 * the indent. One of the first row's spaces makes room for that, so that no row moves:
 *
 *     grid: |           grid: |2
 *        1  2             1  2
 *       10 11             10 11      */
const char *with_indents_stated(struct arena *arena, struct span text)
{
    char *copy = NULL;
    for (struct span rest = text; rest.start < rest.end;) {
        struct span line = take_line(&rest), head = uncommented(line);
        while (head.start < head.end && strchr("+-", head.end[-1]))
            head.end--;
        if (!span_length(key_of_line(line, NULL)) || head.start == head.end || head.end[-1] != '|')
            continue;
        const char *first_row = span_trim(rest).start;
        size_t first, key = indent_of(line), least = take_rows(&rest, key, &first);
        if (least == first || least > key + 9)
            continue;
        copy = copy ? copy : arena_string(arena, text.start, span_length(text));
        memcpy(copy + (head.end + 1 - text.start), head.end, (size_t)(first_row - head.end - 1));
        copy[head.end - text.start] = (char)('0' + least - key);
    }
    return copy;
}

struct mends mend_for_yaml(pm_node *source)
{
    struct span text = node_text(source);
    if (span_starts(text, "{") && (span_has(text, "\\ud") || span_has(text, "\\uD")))
        mend_surrogates(source);
    return is_plain(text) ? (struct mends){0} : mend_spaces(source);
}
