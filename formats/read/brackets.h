/* Finding the end of a document in brackets: JSON, or YAML written like it. */
#ifndef FORMATS_READ_BRACKETS_H
#define FORMATS_READ_BRACKETS_H

#include "formats/read/cursor.h"

/* Moves past the value at the cursor. False if its brackets never close: then the cursor stops
 * where another document seems to start. */
bool pass_bracketed(struct cursor *cursor);

#endif
