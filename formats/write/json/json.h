/* Results as JSON, one object to a line. docs/results.md lists the keys. */
#ifndef FORMATS_WRITE_JSON_JSON_H
#define FORMATS_WRITE_JSON_JSON_H

#include "formats/write/write.h"

void json_solution(struct text *out, const struct result *result);
void json_result(struct text *out, const struct result *result, bool stats);

/* The keys that only one kind of puzzle has, added to an object that is open. */
void json_marks_solution(struct text *out, const struct result *result);
void json_marks_keys(struct text *out, const struct result *result);
void json_moves_solution(struct text *out, const struct result *result);
void json_moves_keys(struct text *out, const struct result *result);

void json_trace(struct text *out, const struct model *model, const struct trace *trace);
void json_nudge(struct text *out, const struct model *model, const struct step *nudge);

/* A variable's `values` that are not in `except`, which may be NULL; and a whole solution. */
void json_values(struct text *out, const char *key, const struct variable *variable,
                 const pm_domain *values, const pm_domain *except);
void json_assignment(struct text *out, const char *key, const struct model *model,
                     const pm_set *solution);

/* The puzzle itself, as --show and --generate give it. */
void write_json_definition(struct text *out, const struct result *result);

/* The key `own` of a result, if the definition has `id` or keys that begin with x-. */
void json_own_keys(struct text *out, pm_node *definition);

#endif
