/* A table in aligned columns, with a bar beside each row. */
#include "formats/write/text/text.h"

enum { GAP = 2, LONGEST_BAR = 20 };

static void print_cells(const struct terminal *terminal, const struct table *table,
                        const int *widths, const char *const *cells, enum ink ink)
{
    for (int column = 0; column < table->columns; column++) {
        append_repeated(terminal->out, " ", GAP);
        print_padded(terminal, ink, cells[column],
                     column < table->word_columns ? widths[column] : -widths[column]);
    }
    append_repeated(terminal->out, " ", GAP);
}

static void print_bar(const struct terminal *terminal, const struct table_row *row)
{
    int length = (int)(row->bar * (LONGEST_BAR - 1)) + (row->bar > 0);
    begin_ink(terminal, INK_CYAN);
    append_repeated(terminal->out, row->light ? "░" : "█", length);
    end_ink(terminal, INK_CYAN);
}

static int column_width(const struct table *table, int column)
{
    int width = display_width(table->headings[column]);
    for (size_t index = 0; index < table->rows.count; index++)
        if (display_width(table->rows.items[index].cells[column]) > width)
            width = display_width(table->rows.items[index].cells[column]);
    return width;
}

void print_table(const struct terminal *terminal, const struct table *table)
{
    if (table->rows.count == 0)
        return;
    int widths[MOST_COLUMNS] = {0};
    for (int column = 0; column < table->columns; column++)
        widths[column] = column_width(table, column);
    end_line(terminal);
    print_cells(terminal, table, widths, table->headings, INK_BOLD);
    print_inked(terminal, INK_FAINT, table->bar_heading);
    end_line(terminal);
    for (size_t index = 0; index < table->rows.count; index++) {
        print_cells(terminal, table, widths, table->rows.items[index].cells, INK_PLAIN);
        print_bar(terminal, &table->rows.items[index]);
        end_line(terminal);
    }
    if (table->footnote) {
        end_line(terminal);
        print_wrapped(terminal, INK_FAINT, table->footnote, 0);
    }
}
