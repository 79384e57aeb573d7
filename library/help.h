/* What Pencilmark says about itself and its plugins. */
#ifndef LIBRARY_HELP_H
#define LIBRARY_HELP_H

#include "library/run.h"

extern const char usage[];

/* Writes the page that --help, --version or --list-plugins asks for. False if none of them does. */
bool help_answer(struct text *out, const struct run *run, const struct arguments *arguments);

#endif
