/* Handing text to a plugin's `read_short` or `read_bare`. */
#ifndef FORMATS_READ_SHORT_FORM_H
#define FORMATS_READ_SHORT_FORM_H

#include "formats/read/document.h"
#include "formats/read/tree/tree.h"

/* Adds to a definition what a line of short form gives. False if the plugin sees no attempt at one.
 * The plugin sees the keys that are there already, and may replace none of them. */
bool read_short_form(struct dialect dialect, const pm_node *line, pm_node *definition);

/* Whether the plugin knows these rows for a whole puzzle, which it then puts in the definition. */
bool read_bare_form(struct dialect dialect, pm_node *rows, pm_node *definition);

/* These ask the same of text that is not yet a document, and reset `scratch`. An attempt at a short
 * form may be good or bad. */
bool attempts_short_form(struct workspace *scratch, struct dialect dialect, struct span line);
bool is_whole_grid(struct workspace *scratch, struct dialect dialect, struct span rows);

#endif
