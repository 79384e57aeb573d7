/* The text of one puzzle, cut from a file but not yet parsed. */
#ifndef FORMATS_READ_DOCUMENT_H
#define FORMATS_READ_DOCUMENT_H

#include <stddef.h>

enum { LARGEST_DOCUMENT = 8 * 1024 * 1024 };

enum document_kind {
    DOCUMENT_YAML,     /* JSON too */
    DOCUMENT_LINE,     /* a short form, or a line that stands where one should */
    DOCUMENT_GRID,     /* any other text, which can only be a bare grid */
    DOCUMENT_REFUSED,  /* `bytes` is the reason */
    DOCUMENT_NO_MEMORY /* there was no memory to hold it */
};

struct document {
    enum document_kind kind;
    const char *bytes; /* lines end in \n; there is no NUL at the end */
    size_t length;
    const char *file;
    long line, column; /* of the first byte, from 1 */
};

#endif
