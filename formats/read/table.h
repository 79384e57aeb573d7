/* A table with a puzzle on each row, read by the names in its header.
 *
 *     id,puzzle,solution        a key; the short form; and a column that a whole grid leaves no use
 * for target,t1,t2,t3           a key; and the items of the list whose key begins with t
 *
 * Any other column could change the puzzle, so the table is refused whole. */
#ifndef FORMATS_READ_TABLE_H
#define FORMATS_READ_TABLE_H

#include "formats/read/short_form.h"

enum { LONGEST_HEADER = 4096 };

enum header { NO_HEADER, GOOD_HEADER, BAD_HEADER };

/* Whether a line is worth comparing with the next, as it may name columns. */
bool may_be_header(struct dialect dialect, struct span line);

/* What such a line is, given the next. One that names no known column counts only if it is `first`,
 * since further down it is more likely a bad row. Resets `scratch`. */
enum header judge_header(struct workspace *scratch, struct dialect dialect, struct span header,
                         struct span row, bool first);

/* Adds a row's keys to a definition. With a bad header, refuses the table. */
void read_row(struct dialect dialect, struct span header, pm_node *row, pm_node *definition);

#endif
