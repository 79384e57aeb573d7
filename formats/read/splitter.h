/* Cuts a file into documents without parsing them, so that a broken one spoils no other. It holds
 * one document at a time, and reads no further than it must to see where that one ends. */
#ifndef FORMATS_READ_SPLITTER_H
#define FORMATS_READ_SPLITTER_H

#include "formats/read/document.h"

struct input {
    int descriptor;   /* the caller opens and closes it */
    const char *text; /* if not NULL, `length` bytes to read instead; not copied */
    size_t length;
    const char *file;       /* its name in messages; not copied */
    struct dialect dialect; /* tells short forms from bare grids */

    /* Optional. Called before a read that would block, and again if a signal interrupts it: the
     * moment to flush results. Returning false ends the input and drops any unfinished document. */
    bool (*before_waiting)(void *listener);
    void *listener;
};

/* NULL if there is no memory. */
struct splitter *splitter_open(const struct input *input);
void splitter_close(struct splitter *splitter);

/* False at the end. The document's bytes last until the next call. Whatever is wrong with the input
 * (it is empty, binary, a directory, unreadable, too large) comes as a document like any other,
 * which read_document refuses. */
bool splitter_next(struct splitter *splitter, struct document *document);

#endif
