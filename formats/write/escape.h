/* Keeps other people's text from being taken for anything else, whatever its bytes. */
#ifndef FORMATS_WRITE_ESCAPE_H
#define FORMATS_WRITE_ESCAPE_H

#include <stdbool.h>

#include "core/base/text.h"

/* For a terminal: each control character becomes a visible sign, one column wide. */
void append_visible(struct text *out, const char *string);
void append_visible_bytes(struct text *out, const char *bytes, size_t length);

/* For HTML and SVG, between tags or in a quoted attribute. */
void append_markup(struct text *out, const char *string);

/* In double quotes, as both JSON and YAML read them. */
void append_quoted(struct text *out, const char *string);

/* Whether a text is well-formed UTF-8 with no control characters. */
bool is_printable(const char *string);

/* How many bytes the first character takes, and how many columns of a terminal a text does. */
size_t character_length(const char *string);
int display_width(const char *string);
int display_width_of_bytes(const char *bytes, size_t length);

#endif
