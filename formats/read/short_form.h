/* Handing one line to a plugin's `read_short`. */
#ifndef FORMATS_READ_SHORT_FORM_H
#define FORMATS_READ_SHORT_FORM_H

#include "formats/read/document.h"
#include "formats/read/tree/tree.h"

/* The definition in a source of one line, or NULL if the plugin sees no attempt at one. */
pm_node *read_short_form(struct dialect dialect, const pm_node *source);

/* Whether the line is an attempt at a short form, good or bad. Resets `scratch`. */
bool attempts_short_form(struct workspace *scratch, struct dialect dialect, struct span line);

#endif
