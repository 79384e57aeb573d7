/* Hands each result to its format. */
#include "formats/write/write.h"

#include "formats/write/definition/definition.h"
#include "formats/write/flatzinc.h"
#include "formats/write/html/html.h"
#include "formats/write/json/json.h"
#include "formats/write/picture/picture.h"
#include "formats/write/text/text.h"

/* Whether the answer is the puzzle itself. */
static bool gives_definition(const struct result *result)
{
    return (result->mode == MODE_SHOW || result->mode == MODE_GENERATE) && result->subject &&
           result->status != STATUS_INVALID && result->status != STATUS_UNKNOWN;
}

bool style_draws(const struct style *style)
{
    return style->format == FORMAT_TEXT
               ? !is_brief(style->mode)
               : style->format == FORMAT_HTML || style->format == FORMAT_SVG;
}

void write_solution(struct writer *writer, const struct result *result)
{
    if (writer->style->format == FORMAT_JSON)
        json_solution(writer->out, result);
    else if (writer->style->format == FORMAT_HTML)
        html_solution(writer, result);
    else if (writer->style->format == FORMAT_FLATZINC)
        flatzinc_solution(writer->out, result, result->solved.first);
    else
        print_solution(writer, result);
    writer->solutions++;
}

void write_result(struct writer *writer, const struct result *result)
{
    switch (writer->style->format) {
    case FORMAT_TEXT:
        print_result(writer, result);
        break;
    case FORMAT_JSON:
        if (gives_definition(result))
            write_json_definition(writer->out, result);
        else
            json_result(writer->out, result, writer->style->stats);
        break;
    case FORMAT_HTML:
        (writer->style->booklet ? booklet_puzzle : html_result)(writer, result);
        break;
    case FORMAT_SVG:
        if (result->status != STATUS_INVALID)
            svg_document(writer->out, result);
        break;
    case FORMAT_YAML:
        if (gives_definition(result))
            write_yaml_definition(writer, result);
        break;
    case FORMAT_FLATZINC:
        flatzinc_result(writer, result);
        break;
    case FORMAT_SHORT:
        if (gives_definition(result)) {
            append_visible(writer->out, result->subject->short_form);
            append_char(writer->out, '\n');
        }
        break;
    }
}

void write_appendix(struct writer *writer, const struct result *result)
{
    if (style_has_appendix(writer->style))
        booklet_solution(writer, result);
}

void write_tail(struct text *out, const struct style *style, uint64_t puzzles)
{
    if (style->format == FORMAT_HTML)
        html_tail(out, style, puzzles);
}
