/* What one line of a file looks like, judged without parsing. */
#ifndef FORMATS_READ_LINES_H
#define FORMATS_READ_LINES_H

#include <pencilmark/plugin.h>

#include "formats/read/tree/characters.h"

/* Without the spaces, of any kind, at its start. */
struct span unindented(struct span line);

static inline size_t indent_of(struct span line)
{
    return (size_t)(unindented(line).start - line.start);
}

bool opens_document(struct span line);  /* ---, perhaps with more after it */
bool closes_document(struct span line); /* ..., or a Markdown fence */

/* Whether the line is either of those, or a directive, and so no part of the document before it. */
bool is_boundary(struct span line);

/* The `key` of "key: value", or an empty span. With no space after the colon it must be a key that
 * the plugin knows, since a short form may have a colon too. `plugin` may be NULL. */
struct span key_of_line(struct span line, const pm_plugin *plugin);

/* The letters that a line starts with, if they make a key that the plugin knows. */
struct span known_key_at_start(struct span line, const pm_plugin *plugin);

/* Whether the # at the start begins a comment, and not a spreadsheet's error such as #N/A. */
bool is_comment_line(struct span line);

/* Whether the line is a heading such as [Puzzle]. */
bool is_section(struct span line);

/* Without a comment at its end, or the spaces around it. */
struct span uncommented(struct span line);

bool takes_grid(const pm_plugin *plugin);

#endif
