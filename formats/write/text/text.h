/* Results as text for a terminal. */
#ifndef FORMATS_WRITE_TEXT_TEXT_H
#define FORMATS_WRITE_TEXT_TEXT_H

#include "formats/write/board.h"
#include "formats/write/table.h"
#include "formats/write/text/terminal.h"
#include "formats/write/write.h"

void print_solution(const struct writer *writer, const struct result *result);
void print_result(const struct writer *writer, const struct result *result);

/* The parts of a result. Each begins with a blank line. */
void print_board(const struct terminal *terminal, const struct board *board);
void print_table(const struct terminal *terminal, const struct table *table);
void print_explanation(const struct terminal *terminal, const struct result *result);
void print_chain(const struct terminal *terminal, const struct steps *steps);
void print_trace(const struct terminal *terminal, const struct model *model,
                 const struct trace *trace);
void print_moves(const struct terminal *terminal, const struct play *play, bool with_states);
void print_state(const struct terminal *terminal, const struct played_move *turn); /* if drawn */
void print_facts(const struct terminal *terminal, const struct play *play);
void print_survey(const struct terminal *terminal, const struct survey *survey);
bool is_brief(enum mode mode); /* its result has no picture */

#endif
