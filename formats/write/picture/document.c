/* A result as an SVG file: its name and answer, the picture, its key, and notes below. */
#include "formats/write/escape.h"
#include "formats/write/picture/picture.h"
#include "formats/write/wording.h"

enum { MARGIN = 32, NARROWEST = 560, GAP = 20, PANELS_ACROSS = 3, SAMPLE = 30 };

/* SVG does not wrap text, so lines are broken by a generous guess at a character's width. */
struct type {
    const char *class;
    int character, line;
};

static const struct type title = {"title", 18, 40};
static const struct type lead = {"lead", 11, 30};
static const struct type note = {"note", 10, 27};

/* A column that is filled from the top. */
struct sheet {
    struct text body;
    int width, height;
};

static void add_paragraph(struct sheet *sheet, const struct type *type, const char *words)
{
    while (words && *words) {
        size_t length = line_length(words, (size_t)(sheet->width / type->character));
        sheet->height += type->line;
        markup(&sheet->body, "<text class='%s' y='%d'>%s</text>\n", type->class,
               sheet->height - type->line / 3, arena_string(sheet->body.arena, words, length));
        words += length + (words[length] != '\0');
    }
}

static void place(struct text *out, const struct drawing *drawing, int x, int y)
{
    markup(out, "<g transform='translate(%d %d)'>\n", x, y);
    if (drawing->body.length)
        append_bytes(out, drawing->body.bytes, drawing->body.length);
    markup(out, "</g>\n");
}

static void add_legend(struct sheet *sheet, const struct legend *legend)
{
    int x = sheet->width;
    for (size_t index = 0; index < legend->entries.count; index++) {
        const struct legend_entry *entry = &legend->entries.items[index];
        int width = SAMPLE + note.character * display_width(entry->meaning) + GAP + 6;
        if (x + width > sheet->width) {
            x = 0;
            sheet->height += SAMPLE + GAP / 2;
        }
        int y = sheet->height - SAMPLE - GAP / 2;
        markup(&sheet->body, "<g transform='translate(%d %d) scale(.5)'>", x, y);
        append(&sheet->body, entry->sample);
        markup(&sheet->body, "</g><text class='note' x='%d' y='%d'>%s</text>\n", x + SAMPLE + 6,
               y + 21, entry->meaning);
        x += width;
    }
}

static void add_steps(struct sheet *sheet, const struct steps *steps, const char *prefix)
{
    struct arena *arena = sheet->body.arena;
    for (size_t index = 0; index < steps->count; index++) {
        const char *number = arena_format(arena, "%s%zu.", prefix, index + 1);
        add_paragraph(sheet, &note, arena_format(arena, "%s %s", number, steps->items[index].text));
        sheet->height += GAP / 3;
        add_steps(sheet, &steps->items[index].steps, number);
    }
}

static void add_notes(struct sheet *sheet, const struct result *result)
{
    struct arena *arena = sheet->body.arena;
    const struct diagnosis *diagnosis = result->deduced.diagnosis;
    if (result->mode == MODE_WHY || result->mode == MODE_HINT)
        add_steps(sheet, &result->deduced.steps, "");
    for (size_t index = 0; diagnosis && index < diagnosis->suspects.count; index++)
        add_paragraph(sheet, &note, diagnosis->suspects.items[index].text);
    if (diagnosis)
        add_paragraph(sheet, &note, no_suspect_words(diagnosis));
    if (diagnosis && diagnosis->conflict.count)
        add_paragraph(sheet, &note, conflict_words(arena, diagnosis));
    if (diagnosis)
        add_paragraph(sheet, &note, diagnosis->unproven);
    for (size_t index = 0; shows_facts(result) && index < result->play.facts.count; index++) {
        const struct fact *fact = &result->play.facts.items[index];
        add_paragraph(sheet, &note,
                      arena_format(arena, "%s: %s", fact_label(arena, fact), fact->text));
    }
    if (result->play.survey) {
        add_paragraph(sheet, &note, heat_map_key);
        add_paragraph(sheet, &note, missing_words(arena, result->play.survey));
    }
}

static struct drawing draw_heat_map(struct arena *arena, const struct survey *survey)
{
    struct drawing map = {.body = {.arena = arena}};
    for (size_t index = 0; index < count_panels(survey); index++) {
        struct drawing panel = draw_panel(arena, survey, index);
        int x = (int)(index % PANELS_ACROSS) * (panel.width + GAP);
        int y = (int)(index / PANELS_ACROSS) * (panel.height + GAP);
        place(&map.body, &panel, x, y);
        map.width = x + panel.width > map.width ? x + panel.width : map.width;
        map.height = y + panel.height;
    }
    return map;
}

static struct drawing draw_result(struct arena *arena, const struct result *result,
                                  struct legend *legend)
{
    if (result->play.survey) {
        *legend = survey_legend(arena, result->play.survey);
        return draw_heat_map(arena, result->play.survey);
    }
    if (result->play.start)
        return draw_play(arena, &result->play, shows_moves(result) ? TURNS_SPREAD : TURNS_NONE);
    if (!result->subject || is_move_puzzle(result))
        return (struct drawing){0};
    struct board board = board_of_result(arena, result);
    *legend = board_legend(arena, &board);
    struct legend relations = network_legend(arena, result->subject);
    for (size_t index = 0; index < relations.entries.count; index++)
        *PUSH(arena, legend->entries) = relations.entries.items[index];
    return draw_board(arena, &board);
}

void svg_document(struct text *out, const struct result *result)
{
    struct arena *arena = out->arena;
    struct legend legend = {0};
    struct drawing drawing = draw_result(arena, result, &legend);
    struct sheet sheet = {
        {.arena = arena}, drawing.width > NARROWEST ? drawing.width : NARROWEST, 0};
    const char *name = title_words(arena, result, true);
    add_paragraph(&sheet, &title, name);
    add_paragraph(&sheet, &lead, goal_words(arena, result));
    add_paragraph(&sheet, &lead, headline(arena, result));
    add_paragraph(&sheet, &note, remark(arena, result));
    place(&sheet.body, &drawing, 0, sheet.height + GAP);
    sheet.height += drawing.height + 2 * GAP;
    add_legend(&sheet, &legend);
    add_notes(&sheet, result);

    int width = sheet.width + 2 * MARGIN;
    int height = sheet.height + 2 * MARGIN - GAP;
    markup(out,
           "<svg xmlns='http://www.w3.org/2000/svg' class='picture' role='img' width='%d' "
           "height='%d' viewBox='0 0 %d %d'>\n<title>%s</title>\n<style>\n",
           width * 3 / 4, height * 3 / 4, width, height, name);
    append(out, embedded_picture_css);
    markup(out, "</style>\n<rect class='paper' width='%d' height='%d'/>\n", width, height);
    place(out, &(struct drawing){.body = sheet.body}, MARGIN, MARGIN - GAP / 2);
    markup(out, "</svg>\n");
}
