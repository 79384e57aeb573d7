/* The inside of a splitter, and the part of it that goes through a document a line at a time. */
#ifndef FORMATS_READ_SPLIT_LINES_H
#define FORMATS_READ_SPLIT_LINES_H

#include "formats/read/cursor.h"
#include "formats/read/table.h"

struct splitter {
    struct dialect dialect;
    struct cursor cursor;
    const pm_plugin *plugin;
    bool takes_grid;
    struct workspace scratch; /* for asking the plugin whether a line is a short form */

    bool found_any, finished;
    bool in_list;        /* between the brackets of a JSON list of puzzles */
    bool in_lines;       /* the last document was one line, so a bad line is most likely one too */
    bool after_puzzle;   /* some line has been a puzzle */
    bool marked;         /* this document was opened by --- */
    const char *refusal; /* of this document, whatever is in it */
    enum document_kind kind;

    enum header table; /* what the lines now stand under */
    char *row;         /* the last document, if it was a row */
    size_t header_length;
    char header[LONGEST_HEADER];
};

/* Each of these takes the line at the cursor. */
bool is_short_form(struct splitter *splitter, struct span line);
bool is_yaml(const struct splitter *splitter, struct span line);
bool opens_table(struct splitter *splitter, struct span *line);

/* These move to the end of the document, and set its kind. */
void pass_yaml(struct splitter *splitter);
void pass_text(struct splitter *splitter, struct span line);

/* The bytes of a row's document. They start at NULL if there is no memory. */
struct span under_header(struct splitter *splitter, struct span row);

#endif
