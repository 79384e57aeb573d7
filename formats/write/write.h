/* Results as text, in every format: all that the command needs to write them.
 *
 * A document is each puzzle's result in input order, then each puzzle's appendix, then the tail.
 * The first result brings the document's head with it, so results can be made on any thread.
 *
 * Call these inside workspace_attempt: memory can run out. Then make the result say so, and write
 * it again on an empty text. */
#ifndef FORMATS_WRITE_WRITE_H
#define FORMATS_WRITE_WRITE_H

#include "core/base/text.h"
#include "formats/write/result.h"

enum format {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_SVG,
    FORMAT_YAML,
    FORMAT_SHORT,
    FORMAT_FLATZINC
};

/* The same for a whole run. */
struct style {
    enum format format;
    enum mode mode;
    bool colour; /* terminal colours, in FORMAT_TEXT */
    bool stats;
    bool booklet;      /* in FORMAT_HTML, of MODE_SHOW or MODE_GENERATE */
    const char *title; /* of the booklet; may be NULL */
};

/* The output for one puzzle. */
struct writer {
    /* Its arena also serves as scratch. Give it one of its own in the puzzle's workspace, and clear
     * that after each solution of --all has been sent: then memory stays constant. */
    struct text *out;
    const struct style *style;
    uint64_t position;  /* how many puzzles come before it in this document */
    bool several;       /* the document is known to have other puzzles */
    uint64_t solutions; /* how many write_solution has written; starts at 0 */
};

static inline bool writes_alone(const struct writer *writer)
{
    return writer->position == 0 && !writer->several;
}

/* The format that a file's extension implies. False if there is none. */
bool format_of_path(const char *path, enum format *format);

/* Whether the extension is that of a well-known format that is not one of these. */
bool names_other_format(const char *path);

/* Why the style's format does not go with its mode, as a sentence without a stop; NULL if it does.
 */
const char *style_refusal(const struct style *style);

/* Why the format cannot take a second puzzle, likewise. Only an SVG cannot. */
const char *style_refusal_of_several(const struct style *style);

/* Whether its results show a picture. */
bool style_draws(const struct style *style);

/* Whether puzzles have appendices: then set the request's `with_solution`. */
bool style_has_appendix(const struct style *style);

/* One solution of --all. The puzzle's write_result follows the last, with the same writer. */
void write_solution(struct writer *writer, const struct result *result);

/* Errors and warnings belong on standard error, so this may add nothing for an invalid puzzle. */
void write_result(struct writer *writer, const struct result *result);

/* What a booklet holds back until all its puzzles are written: this one's solution. */
void write_appendix(struct writer *writer, const struct result *result);

/* Ends a document of `puzzles` results, even an interrupted or an empty one. */
void write_tail(struct text *out, const struct style *style, uint64_t puzzles);

/* "FILE:LINE:COLUMN: error: ...", the source line and a caret, for standard error. */
enum severity { SEVERITY_ERROR, SEVERITY_WARNING };
void write_diagnostic(struct text *out, const struct diagnostic *diagnostic, enum severity severity,
                      bool colour);

/* Adds a user's text with its control characters and broken UTF-8 made visible and harmless. */
void write_for_terminal(struct text *out, const char *string);

#endif
