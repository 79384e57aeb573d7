/* Drawings, keys and tables as parts of a page. */
#include "formats/write/candidates.h"
#include "formats/write/html/html.h"
#include "formats/write/picture/network.h"

/* The style sheets size a drawing by its width and height, so that cells are alike in all. */
void html_drawing(struct text *out, const struct drawing *drawing, const char *description)
{
    markup(out,
           "<div class='frame%s' style='--width:%d;--height:%d'>"
           "<svg class='picture' role='img' aria-label='%s' viewBox='0 0 %d %d'>\n",
           drawing->fine ? " fine" : "", drawing->width, drawing->height, description,
           drawing->width, drawing->height);
    append_bytes(out, drawing->body.bytes, drawing->body.length);
    markup(out, "</svg></div>\n");
}

void html_legend(struct text *out, const struct legend *legend)
{
    if (legend->entries.count == 0)
        return;
    markup(out, "<ul class='legend'>\n");
    for (size_t index = 0; index < legend->entries.count; index++) {
        markup(out, "<li><svg class='picture' aria-hidden='true' viewBox='0 0 %d %d'>", CELL, CELL);
        append(out, legend->entries.items[index].sample);
        markup(out, "</svg>%s</li>\n", legend->entries.items[index].meaning);
    }
    markup(out, "</ul>\n");
}

static void add_variable(struct text *out, const struct board *board, int variable)
{
    struct arena *arena = out->arena;
    const char *name = board->model->variables.items[variable].name;
    bool placed = is_placed(board, variable);
    markup(out, "<tr class='cell %s%s' data-name='%s' data-variable='%d'><th scope='row'>%s</th>",
           origin_class(origin_of(board, variable)),
           emphasis_class(variable_emphasis(board, variable)), name, variable, name);
    markup(out, "<td><span class='value'>%s</span>",
           placed ? value_label(arena, board, variable, placed_value(board, variable)) : "");
    if (differs(board, variable))
        markup(out, " or <span class='other'>%s</span>",
               value_label(arena, board, variable, other_value(board, variable)));
    markup(out, "<span class='list'>");
    struct candidates list = list_candidates(arena, board, variable);
    for (size_t index = 0; !placed && index < list.count; index++)
        markup(out, "<span class='mark%s'>%s</span> ", list.items[index].struck ? " struck" : "",
               list.items[index].words);
    markup(out, "</span></td></tr>\n");
}

void html_variables(struct text *out, const struct board *board)
{
    markup(out, "<table class='variables'>\n<tr><th scope='col'>Variable</th>"
                "<th scope='col'>Values</th></tr>\n");
    for (size_t index = 0; index < board->model->variables.count; index++)
        if (!is_helper(board->model, (int)index))
            add_variable(out, board, (int)index);
    markup(out, "</table>\n");
}

void html_board(struct text *out, const struct board *board)
{
    const struct picture *picture = board->picture;
    struct network network;
    if (!picture && !find_network(out->arena, board->model, &network)) {
        html_variables(out, board);
        return;
    }
    struct drawing drawing = draw_board(out->arena, board);
    html_drawing(out, &drawing,
                 picture ? arena_format(out->arena, "A grid of %d rows and %d columns",
                                        picture->rows, picture->columns)
                         : "The variables, joined by their constraints");
}

void html_relations(struct text *out, const struct subject *subject)
{
    struct legend legend = network_legend(out->arena, subject);
    if (legend.entries.count == 0)
        return;
    markup(out, "<div class='relations'>");
    html_legend(out, &legend);
    markup(out, "</div>\n");
}

static const char *column_class(const struct table *table, int column)
{
    return column < table->word_columns ? "word" : "number";
}

void html_table(struct text *out, const struct table *table)
{
    markup(out, "<table class='comparison' style='--columns:%d'>\n<tr>", table->columns);
    for (int column = 0; column < table->columns; column++)
        markup(out, "<th scope='col' class='%s'>%s</th>", column_class(table, column),
               table->headings[column]);
    markup(out, "<th scope='col' class='bars'>%s</th></tr>\n", table->bar_heading);
    for (size_t index = 0; index < table->rows.count; index++) {
        const struct table_row *row = &table->rows.items[index];
        markup(out, "<tr>");
        for (int column = 0; column < table->columns; column++)
            markup(out, "<td class='%s'>%s</td>", column_class(table, column), row->cells[column]);
        markup(out, "<td class='bars'>");
        if (row->bar > 0)
            markup(out, "<div class='bar%s' style='width:%s%%'></div>", row->light ? " light" : "",
                   decimal(out->arena, 100 * row->bar, 1));
        markup(out, "</td></tr>\n");
    }
    markup(out, "</table>\n");
    if (table->footnote)
        markup(out, "<p class='aside'>%s</p>\n", table->footnote);
}
