/* libyaml's problems, put as the slips that cause them. */
#include <string.h>

#include "formats/read/lines.h"
#include "formats/read/parse.h"

/* From `at` to the end of its word. */
static const pm_node *word_at(const pm_node *source, const char *at)
{
    const char *end = at;
    while (end < node_text(source).end && !is_space(*end))
        end++;
    return node_part(node_arena(source), source, (struct span){at, end});
}

static struct span line_around(const pm_node *source, const char *at)
{
    struct span rest = {at, node_text(source).end};
    while (rest.start > source->text && rest.start[-1] != '\n')
        rest.start--;
    return take_line(&rest);
}

static void blame_missing_space(const pm_node *source, struct span line)
{
    line = unindented(line);
    const char *at = line.start;
    while (at < line.end && (is_letter(*at) || *at == '-' || *at == '_'))
        at++;
    if (at > line.start && at + 1 < line.end && *at == ':' && !is_space(at[1]) && at[1] != '/')
        pm_fail(word_at(source, line.start), "a space must follow the colon after `%.*s`",
                (int)(at - line.start), line.start);
}

static void blame_block_indent(const pm_node *source, struct span line)
{
    bool in_block = false;
    for (struct span rest = {source->text, line.start}; rest.start < rest.end;) {
        struct span earlier = take_line(&rest);
        if (span_length(key_of_line(earlier, NULL)))
            in_block = uncommented(earlier).end[-1] == '|';
    }
    if (in_block && !indent_of(line) && !span_length(key_of_line(line, NULL)))
        pm_fail(word_at(source, line.start), "the rows below a | must all be indented");
}

static const struct {
    const char *problem, *advice;
    bool at_context; /* the fault is where the thing began, not where libyaml gave up */
} advice[] = {
    {"escape", "double quotes eat backslashes; use single quotes, or write each as \\\\", false},
    {"hexdecimal", "double quotes eat backslashes; use single quotes, or write each as \\\\",
     false},
    {"end of stream", "this quote is never closed (inside double quotes, write \\ as \\\\)", true},
    {"expected ':'", "this line needs a key, a colon and a space, as in `key: value`", true},
    {"mapping values",
     "a colon cannot stand here; start each key in the same column, or put "
     "quotes round a value that has a colon in it",
     false},
    {"',' or ']'", "this list needs commas between its items and a ] at its end", true},
    {"',' or '}'", "these braces need commas between their keys and a } at their end", true},
    {"alphabetic or numeric",
     "YAML reads * and & as marks of an alias; put this value in single "
     "quotes, or put rows under `grid: |`",
     true},
    {"tab character", "indent with spaces, not a tab", false},
    {"comment or line break", "start the text on the line after the |", false},
    {"cannot start any token", "a value that starts with this character needs quotes", false},
    {"sequence entries", "a dash starts a list here; put it on a new line, or in quotes", false},
    {"expected key",
     "this does not fit with the keys above; check its indentation and any "
     "quotes or brackets",
     false},
    {"'-' indicator", "this does not fit with the list above; check its indentation", false},
    {"node content", "a value is missing here, or a bracket is not closed", false},
    {"document start", "this is past the end of the definition; check brackets and indentation",
     false},
    {"control characters", "a control character cannot stand in a puzzle; remove it", false},
};

void refuse_yaml(const pm_node *source, const char *problem, const char *at, const char *context)
{
    bool lacks_colon = strstr(problem, "expected ':'");
    struct span line = line_around(source, lacks_colon ? context : at);
    if (lacks_colon || strstr(problem, "mapping values")) {
        blame_missing_space(source, line);
        if (!lacks_colon && line.start > source->text)
            blame_missing_space(source, line_around(source, line.start - 1));
    }
    if (!strstr(problem, "control") && !strstr(problem, "tab"))
        blame_block_indent(source, line);
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++)
        if (strstr(problem, advice[i].problem))
            pm_fail(word_at(source, advice[i].at_context ? context : at), "%s", advice[i].advice);
    pm_fail(word_at(source, at), "this is not valid YAML: %s", problem);
}
