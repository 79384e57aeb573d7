/* The words of a trace that text and HTML share. They are not yet escaped. */
#ifndef FORMATS_WRITE_TRACE_WORDS_H
#define FORMATS_WRITE_TRACE_WORDS_H

#include "formats/write/wording.h"

const char *trace_kind_name(enum trace_kind kind);

/* Its constraint's name and, if that has several filters at work, which this is. */
const char *propagator_words(struct arena *arena, const struct store *store,
                             const struct propagator *propagator);

const char *event_words(struct arena *arena, const struct trace *trace, const struct model *model,
                        const struct trace_event *event);

/* "12 decisions, 4 failures and 80 runs of a filter, of which 51 removed nothing." */
const char *trace_summary(struct arena *arena, const struct trace *trace);

#endif
