/* Reading the rows under a closing `grid: |` without libyaml, which takes 60 instructions a byte.
 */
#ifndef FORMATS_READ_BLOCK_H
#define FORMATS_READ_BLOCK_H

#include "formats/read/tree/tree.h"

/* If plain text ends in a top-level `key: |` and rows that are all indented at least as far as the
 * first, these are the rows. Otherwise the span is empty. */
struct span find_closing_block(struct span text);

/* Gives a node the text of those rows, as YAML would: without their indentation. */
void read_closing_block(pm_node *node, struct span rows);

#endif
