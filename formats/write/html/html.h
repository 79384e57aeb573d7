/* Results as one HTML file that needs nothing else. */
#ifndef FORMATS_WRITE_HTML_HTML_H
#define FORMATS_WRITE_HTML_HTML_H

#include "formats/write/picture/picture.h"
#include "formats/write/table.h"
#include "formats/write/write.h"

void html_solution(const struct writer *writer, const struct result *result);
void html_result(const struct writer *writer, const struct result *result);
void booklet_puzzle(const struct writer *writer, const struct result *result);
void booklet_solution(const struct writer *writer, const struct result *result);
void html_tail(struct text *out, const struct style *style, uint64_t puzzles);

/* The parts of a page. */
void html_head(struct text *out, const struct style *style, const char *title);
void html_drawing(struct text *out, const struct drawing *drawing, const char *description);
void html_legend(struct text *out, const struct legend *legend);
void html_table(struct text *out, const struct table *table);
void html_steps(struct text *out, const struct steps *steps);
void html_moves(struct text *out, const struct play *play);
void html_chart(struct text *out, const struct result *result, const struct usages *usages);
void html_comparison(struct text *out, const struct result *result);
void html_lesson(struct text *out, const struct result *result);
void html_trace(struct text *out, const struct result *result);

/* What lessons and traces share: the buttons and card; the keys of a script's model that describe
 * the variables; and the attribute that says what a step removes. */
void html_controls(struct text *out);
void script_variables(struct text *json, const struct model *model, const pm_set *start);
void html_removed(struct text *out, const struct change *changes, size_t count);

/* Values as domain.js reads them: "1..3,7". */
const char *runs_for_script(struct arena *arena, const pm_domain *values, const pm_domain *except);

/* A grid or a network, or else a table of the variables. */
void html_board(struct text *out, const struct board *board);
void html_variables(struct text *out, const struct board *board);

/* What the numbers in a network stand for. */
void html_relations(struct text *out, const struct subject *subject);

#endif
