/* Which parts make up each mode's page, and in what order. */
#include "formats/write/html/html.h"

static const char *const tone_classes[] = {
    [TONE_PLAIN] = "plain", [TONE_GOOD] = "good", [TONE_DOUBTFUL] = "doubtful", [TONE_BAD] = "bad"};

static void add_paragraph(struct text *out, const char *class, const char *words)
{
    if (words)
        markup(out, "<p class='%s'>%s</p>\n", class, words);
}

static void open_article(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    const char *title = title_words(out->arena, result, writes_alone(writer));
    if (writer->position == 0)
        html_head(out, writer->style, writer->several ? "Puzzles" : title);
    markup(out, "<article class='puzzle'>\n<h1>%s</h1>\n", title);
    add_paragraph(out, "goal", goal_words(out->arena, result));
}

static void add_answer(struct text *out, const struct result *result)
{
    const char *words = headline(out->arena, result);
    if (words)
        markup(out, "<p class='answer %s'>%s</p>\n", tone_classes[headline_tone(result)], words);
    add_paragraph(out, "remark", remark(out->arena, result));
}

static void add_board(struct text *out, const struct result *result)
{
    struct board board = board_of_result(out->arena, result);
    struct legend legend = board_legend(out->arena, &board);
    markup(out, "<figure>");
    html_board(out, &board);
    html_legend(out, &legend);
    html_relations(out, result->subject);
    markup(out, "</figure>\n");
}

static void add_suspects(struct text *out, const struct suspects *suspects, size_t from, size_t to)
{
    markup(out, "<ul class='suspects'>\n");
    for (size_t index = from; index < to; index++)
        markup(out, "<li>%s</li>\n", suspects->items[index].text);
    markup(out, "</ul>\n");
}

static void add_ambiguity(struct text *out, const struct result *result)
{
    const struct suspects *remedies = &result->deduced.ambiguity->remedies;
    struct board board = board_of_ambiguity(out->arena, result);
    markup(out, "<div class='stage'>\n<figure>");
    html_board(out, &board);
    markup(out, "</figure>\n<div class='panel'>\n<h2>What varies</h2>\n<p>%s</p>\n",
           varying_words(out->arena, result));
    if (remedies->count) {
        markup(out, "<h2>To make it unique</h2>\n");
        add_suspects(out, remedies, 0, remedies->count);
    }
    add_paragraph(out, "aside", result->deduced.ambiguity->unproven);
    markup(out, "</div>\n</div>\n");
}

static void add_diagnosis(struct text *out, const struct diagnosis *diagnosis)
{
    size_t count = diagnosis->suspects.count;
    size_t likely = 0;
    while (likely < count && is_likely(diagnosis, likely))
        likely++;
    if (count) {
        markup(out, "<h2>Suspects: check these against the original</h2>\n");
        add_suspects(out, &diagnosis->suspects, 0, likely);
    }
    if (likely < count) {
        markup(out,
               "<details><summary>%zu less likely, as a printed puzzle has just one "
               "solution</summary>\n",
               count - likely);
        add_suspects(out, &diagnosis->suspects, likely, count);
        markup(out, "</details>\n");
    }
    if (no_suspect_words(diagnosis))
        markup(out, "<h2>No suspects</h2>\n<p>%s</p>\n", no_suspect_words(diagnosis));
    if (diagnosis->conflict.count)
        markup(out, "<h2>Conflict</h2>\n<p>%s</p>\n", conflict_words(out->arena, diagnosis));
    add_paragraph(out, "aside", diagnosis->unproven);
}

/* The board, with the reasons for what it shows beside it. */
static void add_annotated_board(struct text *out, const struct result *result)
{
    bool has_chain =
        result->deduced.steps.count && (result->mode == MODE_WHY || result->mode == MODE_HINT);
    if (!has_chain && !result->deduced.diagnosis) {
        add_board(out, result);
        return;
    }
    markup(out, "<div class='stage'>\n");
    add_board(out, result);
    markup(out, "<div class='panel'>\n");
    if (result->deduced.diagnosis)
        add_diagnosis(out, result->deduced.diagnosis);
    else
        html_steps(out, &result->deduced.steps);
    markup(out, "</div>\n</div>\n");
}

static void add_marks(struct text *out, const struct result *result)
{
    bool has_lesson =
        result->mode == MODE_EXPLAIN && result->deduced.start && result->deduced.steps.count;
    if (!has_lesson || result->deduced.diagnosis)
        add_annotated_board(out, result);
    if (has_lesson && result->deduced.diagnosis)
        markup(out, "<h2>Steps to the contradiction</h2>\n");
    if (has_lesson)
        html_lesson(out, result);
    if (result->deduced.ambiguity)
        add_ambiguity(out, result);
}

static void add_heat_map(struct text *out, const struct survey *survey)
{
    struct legend legend = survey_legend(out->arena, survey);
    add_paragraph(out, "remark", missing_words(out->arena, survey));
    add_paragraph(out, "aside", heat_map_key);
    html_legend(out, &legend);
    markup(out, "<div class='heat-map'>\n");
    for (size_t index = 0; index < count_panels(survey); index++) {
        struct drawing panel = draw_panel(out->arena, survey, index);
        html_drawing(out, &panel, "The fewest moves for each target");
    }
    markup(out, "</div>\n");
}

static void add_facts(struct text *out, const struct play *play)
{
    if (play->facts.count == 0)
        return;
    markup(out, "<dl class='facts'>\n");
    for (size_t index = 0; index < play->facts.count; index++)
        markup(out, "<dt>%s</dt><dd>%s</dd>\n", fact_label(out->arena, &play->facts.items[index]),
               play->facts.items[index].text);
    markup(out, "</dl>\n");
}

static void add_play(struct text *out, const struct result *result)
{
    const struct play *play = &result->play;
    if (play->survey) {
        add_heat_map(out, play->survey);
    } else if (result->mode == MODE_EXPLAIN && play->found && play->moves.count) {
        html_lesson(out, result);
    } else if (play->start) {
        struct drawing tiles =
            draw_play(out->arena, play, shows_moves(result) ? TURNS_SPREAD : TURNS_NONE);
        markup(out, "<figure>");
        html_drawing(out, &tiles,
                     shows_moves(result) ? "The state after each move" : play->shown->state);
        markup(out, "</figure>\n");
    }
    if (shows_facts(result))
        add_facts(out, play);
}

static void add_findings(struct text *out, const struct result *result)
{
    markup(out, "<table class='findings'>\n");
    for (size_t index = 0; index < result->findings.count; index++) {
        const struct finding *finding = &result->findings.items[index];
        markup(out, "<tr><th class='%s'>%s</th><th>%s</th><td>%s<p>%s</p></td></tr>\n",
               finding->passed ? "good" : "bad", finding->passed ? "ok" : "FAILED",
               finding->subject, finding_words(out->arena, finding),
               finding->text ? finding->text : "");
    }
    markup(out, "</table>\n");
}

static void add_body(struct text *out, const struct result *result)
{
    if (result->mode == MODE_VERIFY)
        add_findings(out, result);
    else if (result->mode == MODE_COMPARE)
        html_comparison(out, result);
    else if (result->trace)
        html_trace(out, result);
    else if (is_move_puzzle(result))
        add_play(out, result);
    else
        add_marks(out, result);
}

static void add_solution(struct text *out, const struct result *result)
{
    if (is_move_puzzle(result)) {
        html_moves(out, &result->play);
    } else {
        struct board board = board_of_marks(result->subject, result->solved.first);
        (board.picture ? html_board : html_variables)(out, &board);
    }
}

void html_solution(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    if (writer->solutions == 0) {
        open_article(writer, result);
        markup(out, "<div class='gallery'>\n");
    }
    markup(out, "<figure><figcaption><b>Solution %zu</b></figcaption>\n",
           (size_t)writer->solutions + 1);
    add_solution(out, result);
    markup(out, "</figure>\n");
}

void html_result(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    if (writer->solutions == 0)
        open_article(writer, result);
    else
        markup(out, "</div>\n");
    add_answer(out, result);
    if (result->subject && result->status != STATUS_INVALID && writer->solutions == 0)
        add_body(out, result);
    if (writer->style->stats)
        add_paragraph(out, "aside", statistics_words(out->arena, &result->statistics));
    markup(out, "</article>\n");
}
