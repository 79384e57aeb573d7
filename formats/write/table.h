/* The tables of a result as words, for text and HTML to lay out. */
#ifndef FORMATS_WRITE_TABLE_H
#define FORMATS_WRITE_TABLE_H

#include "formats/write/usage.h"
#include "formats/write/wording.h"

enum { MOST_COLUMNS = 6 };

struct table_row {
    const char *cells[MOST_COLUMNS];
    double bar; /* the length of the bar beside it, from 0 to 1 */
    bool light; /* a second kind of bar */
};

struct table {
    int columns;
    int word_columns; /* those after them hold numbers */
    const char *headings[MOST_COLUMNS];
    const char *bar_heading;
    const char *footnote; /* may be NULL */
    LIST(struct table_row) rows;
};

static inline bool compares_searches(const struct result *result)
{
    return result->rows.count && result->rows.items[0].branching;
}

struct table comparison_table(struct arena *arena, const struct result *result);
struct table usage_table(struct arena *arena, const struct usages *usages);

#endif
