/* What goes round the results: the head with its styles, and the tail with a lesson's script. */
#include "formats/write/html/html.h"

extern const char embedded_page_css[], embedded_lesson_css[], embedded_trace_css[],
    embedded_dark_css[], embedded_print_css[], embedded_booklet_css[];
extern const char embedded_dom_js[], embedded_domain_js[], embedded_cells_js[], embedded_board_js[],
    embedded_closeup_js[], embedded_tree_js[], embedded_course_js[], embedded_history_js[],
    embedded_views_js[], embedded_lesson_js[], embedded_trace_js[], embedded_page_js[];

void html_head(struct text *out, const struct style *style, const char *title)
{
    markup(out,
           "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
           "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
           "<title>%s</title>\n",
           title);
    /* The policy has the browser refuse to fetch anything, and the icon keeps it from asking. */
    append(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n<style>\n");
    append(out, embedded_picture_css);
    append(out, embedded_page_css);
    if (style->mode == MODE_EXPLAIN || style->mode == MODE_TRACE)
        append(out, embedded_lesson_css);
    if (style->mode == MODE_TRACE)
        append(out, embedded_trace_css);
    append(out, embedded_dark_css);
    append(out, embedded_print_css);
    if (style->booklet)
        append(out, embedded_booklet_css);
    markup(out, "</style>\n</head>\n<body>\n<main class='%s'>\n",
           style->booklet             ? "booklet"
           : style->mode == MODE_SHOW ? "sheet"
                                      : "results");
}

static void add_script(struct text *out)
{
    const char *const files[] = {embedded_dom_js,    embedded_domain_js,  embedded_cells_js,
                                 embedded_board_js,  embedded_closeup_js, embedded_tree_js,
                                 embedded_course_js, embedded_history_js, embedded_views_js,
                                 embedded_lesson_js, embedded_trace_js,   embedded_page_js};
    append(out, "<script>\n\"use strict\";\n");
    for (size_t index = 0; index < sizeof files / sizeof *files; index++)
        append(out, files[index]);
    append(out, "</script>\n");
}

void html_tail(struct text *out, const struct style *style, uint64_t puzzles)
{
    if (puzzles == 0) {
        html_head(out, style, "No puzzles");
        append(out, "<p>There are no puzzles.</p>\n");
    }
    append(out, "</main>\n");
    if (style->mode == MODE_EXPLAIN || style->mode == MODE_TRACE)
        add_script(out);
    append(out, "</body>\n</html>\n");
}
