/* How numbers are written and lines are broken, in any format. */
#ifndef FORMATS_WRITE_TYPOGRAPHY_H
#define FORMATS_WRITE_TYPOGRAPHY_H

#include "core/base/text.h"

/* "12,345"; "1 move" or "2 moves"; "0.250", whatever the locale. */
const char *grouped(struct arena *arena, uint64_t number);
const char *counted(struct arena *arena, uint64_t number, const char *noun);
const char *decimal(struct arena *arena, double number, int places);

/* How many bytes go on a line of `width` characters. A longer word is never cut. */
size_t line_length(const char *string, size_t width);

#endif
