/* Telling markers, keys and comments apart. */
#include "formats/read/lines.h"

#include <string.h>

#include "formats/read/tree/tree.h"

enum { LONGEST_KEY = 200 };

struct span unindented(struct span line)
{
    for (struct span rest = line; rest.start < rest.end; line = rest)
        if ((*rest.start > ' ' && *rest.start < 0x7F) || !is_invisible(take_character(&rest)))
            break;
    return line;
}

/* A row may start with three dots, and a rule with three dashes. */
static bool is_marker(struct span line, const char *marker)
{
    if (!span_starts(line, marker))
        return false;
    struct span rest = {line.start + strlen(marker), line.end};
    if (rest.start < rest.end && !is_space(*rest.start))
        return false;
    rest = unindented(rest);
    if (rest.start == rest.end || span_starts(rest, "# "))
        return true;
    return *marker == '-' && !span_only(rest, "-+| \t");
}

bool opens_document(struct span line)
{
    return is_marker(line, "---");
}

bool closes_document(struct span line)
{
    return is_marker(line, "...") || span_starts(line, "```") || span_starts(line, "~~~");
}

static bool is_directive(struct span line)
{
    return span_starts(line, "%TAG") || span_starts(line, "%YAML");
}

bool is_boundary(struct span line)
{
    if (line.start == line.end || *line.start == ' ' || is_letter(*line.start))
        return false;
    return opens_document(line) || closes_document(line) || is_directive(line);
}

struct span key_of_line(struct span line, const pm_plugin *plugin)
{
    const struct span none = {line.start, line.start};
    line = unindented(line);
    size_t searched = span_length(line) < LONGEST_KEY ? span_length(line) : LONGEST_KEY;
    const char *colon = memchr(line.start, ':', searched);
    if (!colon)
        return none;
    if (span_starts(line, "- "))
        line.start += 2;
    struct span key = span_trim((struct span){line.start, colon});
    if (span_length(key) > 2 && (*key.start == '"' || *key.start == '\''))
        key = (struct span){key.start + 1, key.end - 1};
    if (key.start == key.end || !(is_letter(*key.start) || *key.start & 0x80) ||
        span_has(key, "\\") || span_has(key, "|"))
        return none;
    struct span value = {colon + 1, line.end};
    bool spaced = value.start == value.end || unindented(value).start > value.start;
    return spaced || is_known_key(plugin ? plugin->keys : NULL, key) ? key : none;
}

struct span known_key_at_start(struct span line, const pm_plugin *plugin)
{
    struct span word = {line.start, line.start};
    while (word.end < line.end && is_letter(*word.end))
        word.end++;
    if (word.start < word.end && !is_known_key(plugin->keys, word))
        word.end = word.start;
    return word;
}

bool is_comment_line(struct span line)
{
    if (!span_starts(line, "#") || span_starts(line, "#N/A") || span_starts(line, "#DIV/0"))
        return false;
    struct span field = {line.start, line.start};
    for (; field.end < line.end && !strchr(",;\t", *field.end); field.end++)
        if (*field.end == ' ' || is_digit(*field.end) || (*field.end >= 'a' && *field.end <= 'z'))
            return true;
    return span_length(field) < 3 || (field.end == line.end && !strchr("!?", field.end[-1]));
}

bool is_section(struct span line)
{
    line = span_trim(unindented(line));
    return span_starts(line, "[") && line.end[-1] == ']' && is_letter(line.start[1]) &&
           !span_has(line, ",") && is_prose(line);
}

struct span uncommented(struct span line)
{
    const char *hash = line.start;
    while ((hash = memchr(hash, '#', (size_t)(line.end - hash)))) {
        if (hash > line.start && is_space(hash[-1]) &&
            is_comment_line((struct span){hash, line.end}))
            return span_trim((struct span){line.start, hash});
        hash++;
    }
    return span_trim(line);
}

bool takes_grid(const pm_plugin *plugin)
{
    return plugin && keys_include(plugin->keys, "grid");
}
