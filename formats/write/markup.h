/* Writes HTML and SVG in such a way that no string can become a tag. */
#ifndef FORMATS_WRITE_MARKUP_H
#define FORMATS_WRITE_MARKUP_H

#include "formats/write/append.h"

/* Like printf with only %d, %zu, %lld, %% and %s, which is always escaped. To spare backslashes,
 * each ' in the format is written as ". */
void markup(struct text *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
