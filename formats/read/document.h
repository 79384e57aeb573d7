/* The text of one puzzle, cut from a file but not yet parsed. */
#ifndef FORMATS_READ_DOCUMENT_H
#define FORMATS_READ_DOCUMENT_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

enum { LARGEST_DOCUMENT = 8 * 1024 * 1024, LARGEST_TEXT = 1024 * 1024 * 1024 };

enum document_kind {
    DOCUMENT_YAML,     /* JSON too */
    DOCUMENT_LINE,     /* a short form, or a line that stands where one should */
    DOCUMENT_ROW,      /* a table's header and then one of its rows, whose place is given */
    DOCUMENT_GRID,     /* any other text, which can only be a bare grid */
    DOCUMENT_TEXT,     /* a whole file in a plugin's own language */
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

/* The plugin whose own forms of a puzzle may be read, if one is named yet. Its callbacks take a
 * pm_puzzle, which the caller knows how to make. */
struct dialect {
    const pm_plugin *plugin;
    pm_puzzle *(*new_puzzle)(struct workspace *workspace, const pm_plugin *plugin);
};

#endif
