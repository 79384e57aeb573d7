/* Matching the fields of a row with the names of their columns. */
#include "formats/read/table.h"

#include <string.h>

#include "formats/read/lines.h"

enum column { COLUMN_UNKNOWN, COLUMN_IGNORED, COLUMN_KEY, COLUMN_ITEM, COLUMN_PUZZLE };

/* Takes a field off a line, without its quotes. After the last one, `rest->start` is NULL. */
static struct span take_field(struct span *rest, char separator)
{
    if (separator == ' ')
        *rest = span_trim(*rest);
    const char *end = rest->start;
    for (bool quoted = false; end < rest->end && (quoted || *end != separator); end++)
        quoted ^= *end == '"';
    struct span field = span_trim(unindented((struct span){rest->start, end}));
    rest->start = end < rest->end ? end + 1 : NULL;
    if (span_length(field) >= 2 && *field.start == '"' && field.end[-1] == '"')
        field = span_trim((struct span){field.start + 1, field.end - 1});
    return field;
}

/* The `tiles` of t1 or Tile 1, or an empty span. */
static struct span list_key(const pm_plugin *plugin, struct span name)
{
    struct span stem = name;
    while (stem.start < stem.end && strchr("0123456789 _-", stem.end[-1]))
        stem.end--;
    return stem.end < name.end ? key_for_stem(plugin->keys, stem) : (struct span){0};
}

static enum column column_named(const pm_plugin *plugin, struct span name)
{
    const char *const puzzles[] = {"puzzle",  "puzzles",  "quiz",
                                   "quizzes", "question", plugin->name};
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++)
        if (span_is(name, puzzles[i]))
            return COLUMN_PUZZLE;
    if (is_known_key(plugin->keys, name))
        return COLUMN_KEY;
    if (list_key(plugin, name).start)
        return COLUMN_ITEM;
    return span_is(name, "solution") || name.start == name.end ? COLUMN_IGNORED : COLUMN_UNKNOWN;
}

struct survey {
    size_t names, known, puzzles, numbers;
    struct span unknown; /* the first such name, unless the table can do without it */
};

static struct survey survey_header(const pm_plugin *plugin, struct span header)
{
    struct survey survey = {0};
    bool has_grid = false;
    for (char separator = field_separator(header); header.start;) {
        struct span name = take_field(&header, separator);
        enum column column = column_named(plugin, name);
        survey.names += name.start < name.end;
        survey.numbers += name.start < name.end && is_digit(*name.start);
        survey.known += column >= COLUMN_KEY;
        survey.puzzles += column == COLUMN_PUZZLE;
        has_grid |= column == COLUMN_PUZZLE || span_is(name, "grid");
        if (column == COLUMN_UNKNOWN && !survey.unknown.start)
            survey.unknown = name;
    }
    if (has_grid && takes_grid(plugin))
        survey.unknown = (struct span){0};
    return survey;
}

/* Programs may put # before a header. */
static struct span names_in(struct span line)
{
    return span_starts(line, "#") ? span_trim((struct span){line.start + 1, line.end}) : line;
}

bool may_be_header(struct dialect dialect, struct span line)
{
    if (!dialect.plugin || !dialect.plugin->read_short)
        return false;
    if (span_starts(line, "#"))
        return span_length(line) > strlen("# a,b") &&
               survey_header(dialect.plugin, names_in(line)).known > 1;
    while (line.start < line.end && *line.start && strchr(",;\" \t", *line.start))
        line.start++;
    return line.start < line.end && (is_letter(*line.start) || *line.start & 0x80) &&

           !span_has(line, ":") && (!takes_grid(dialect.plugin) || is_prose(line));
}

enum header judge_header(struct workspace *scratch, struct dialect dialect, struct span header,
                         struct span row, bool first)
{
    struct survey survey = survey_header(dialect.plugin, names_in(header));
    char separator = field_separator(names_in(header));
    size_t fields = 0;
    bool has_puzzle = false;
    for (; row.start && fields < LONGEST_HEADER; fields++)
        has_puzzle |= attempts_short_form(scratch, dialect, take_field(&row, separator));
    if (survey.names == 1)
        return has_puzzle && survey.puzzles ? GOOD_HEADER : NO_HEADER;
    bool loose = separator != ' ' && !span_starts(header, "#"); /* else it may well be a sentence */
    bool named = survey.known > 1 || survey.puzzles;
    bool fits = loose ? fields > 1 || survey.known > 1 : fields == survey.names;
    /* A row of units, or a bad row, may come between a header and the first puzzle. */
    has_puzzle |= loose && !takes_grid(dialect.plugin) && (named || survey.names > 2);
    if (!has_puzzle || !fits || (!named && !first) ||
        (!survey.known && 2 * survey.numbers >= survey.names))
        return NO_HEADER;
    return survey.unknown.start ? BAD_HEADER : GOOD_HEADER;
}

static void put_once(pm_node *definition, struct span name, pm_node *value)
{
    const char *key = arena_string(node_arena(value), name.start, span_length(name));
    if (pm_has_written(definition, key))
        pm_fail(value, "the table has two columns for `%s`; keep one", key);
    pm_put(definition, key, value);
}

static void add_item(pm_node *definition, struct span name, pm_node *item)
{
    const char *key = arena_string(node_arena(item), name.start, span_length(name));
    if (!pm_has_written(definition, key) || !pm_is_list(pm_get(definition, key)))
        put_once(definition, name, pm_make_list(item));
    pm_append(pm_get(definition, key), item);
}

static void add_field(const pm_plugin *plugin, struct span name, pm_node *field,
                      pm_node *definition)
{
    struct span text = node_text(field);
    if (column_named(plugin, name) == COLUMN_ITEM)
        add_item(definition, list_key(plugin, name), field);
    else if (is_users_key(name) || span_is(name, "name") || *text.start != '[' ||
             text.end[-1] != ']')
        put_once(definition, name, field);
    else /* a list, as programs write one */
        put_once(definition, name, node_copy(field, (struct span){text.start + 1, text.end - 1}));
}

/* Puts the fields that have keys, and returns the one that is a short form, if any is. */
static pm_node *read_fields(const pm_plugin *plugin, struct span header, pm_node *row,
                            pm_node *definition)
{
    char separator = field_separator(header);
    struct span lines = node_text(row), rest = take_line(&lines);
    pm_node *puzzle = NULL, *gap = NULL;
    for (size_t index = 0; header.start || rest.start; index++) {
        struct span name = header.start ? take_field(&header, separator) : span_of("");
        if (!rest.start && name.start < name.end)
            pm_fail(row, "this row ends before the column `%.*s`", (int)span_length(name),
                    name.start);
        if (!rest.start)
            continue;
        pm_node *field = node_copy(row, take_field(&rest, separator));
        enum column column = column_named(plugin, name);
        if (field->length && name.start == name.end && index) /* the first may number the rows */
            pm_fail(field,
                    "the header has no name for this field; is there a stray separator before it?");
        if (column == COLUMN_ITEM && gap && field->length)
            pm_fail(gap, "this field is blank, but later ones of its list are not");
        gap = column == COLUMN_ITEM && !field->length ? field : NULL;
        if (column == COLUMN_PUZZLE && !puzzle)
            puzzle = field;
        else if (field->length && (column == COLUMN_KEY || column == COLUMN_ITEM))
            add_field(plugin, name, field, definition);
    }
    return puzzle;
}

static void add_short_form(struct dialect dialect, pm_node *field, pm_node *definition)
{
    size_t count = 2 * (size_t)definition->length;
    pm_node **before = arena_copy(node_arena(field), definition->items, count, sizeof(pm_node *));
    if (!read_short_form(dialect, field, definition))
        pm_fail(field, "this is not a %s puzzle in short form", dialect.plugin->name);
    for (size_t i = 0; i < count; i += 2)
        if (definition->items[i] != before[i])
            pm_fail(field, "this gives `%s`, and so does another column", node_excerpt(before[i]));
}

void read_row(struct dialect dialect, struct span header, pm_node *row, pm_node *definition)
{
    struct survey survey = survey_header(dialect.plugin, names_in(header));
    if (survey.unknown.start)
        pm_fail(row,
                "this table has an unknown column `%.*s`, so none of it is read; name each column "
                "after a key, or begin its name with x-",
                (int)span_length(survey.unknown), survey.unknown.start);
    pm_node *puzzle =
        survey.names == 1 ? row : read_fields(dialect.plugin, names_in(header), row, definition);
    if (puzzle)
        add_short_form(dialect, puzzle, definition);
}
