/* Which parts make up each mode's text, and in what order. */
#include "formats/write/text/text.h"

static const enum ink tone_inks[] = {[TONE_PLAIN] = INK_PLAIN,
                                     [TONE_GOOD] = INK_GREEN,
                                     [TONE_DOUBTFUL] = INK_YELLOW,
                                     [TONE_BAD] = INK_RED};

/* These modes take a line for each puzzle, so that a batch reads as a list. */
bool is_brief(enum mode mode)
{
    return mode == MODE_COUNT || mode == MODE_GRADE;
}

static void print_paragraph(const struct terminal *terminal, enum ink ink, const char *words)
{
    if (words)
        print_wrapped(terminal, ink, words, 0);
}

static void print_title(const struct terminal *terminal, const struct writer *writer,
                        const struct result *result)
{
    bool brief = is_brief(result->mode);
    if (writer->position > 0 && !brief)
        end_line(terminal);
    print_inked(terminal, INK_BOLD,
                title_words(terminal->out->arena, result, writes_alone(writer)));
    append(terminal->out, brief ? ": " : "\n");
    if (!brief)
        print_paragraph(terminal, INK_PLAIN, goal_words(terminal->out->arena, result));
}

static void print_headline(const struct terminal *terminal, const struct result *result)
{
    struct arena *arena = terminal->out->arena;
    bool graded =
        result->mode == MODE_GRADE && result->grade.level && result->status < STATUS_NEAREST;
    const char *words = graded ? grade_words(arena, result) : headline(arena, result);
    if (words)
        print_inked(terminal, tone_inks[headline_tone(result)], words);
    if (words || is_brief(result->mode))
        end_line(terminal);
    print_paragraph(terminal, INK_PLAIN, remark(arena, result));
    if (result->status == STATUS_UNSOLVABLE && !is_move_puzzle(result) &&
        result->mode != MODE_EXPLAIN && !is_brief(result->mode))
        print_paragraph(terminal, INK_FAINT, "--explain looks for the misprint or the mistake.");
}

static void print_findings(const struct terminal *terminal, const struct result *result)
{
    enum { INDENT = 10 };
    struct text *out = terminal->out;
    int width = 0;
    for (size_t index = 0; index < result->findings.count; index++)
        if (display_width(result->findings.items[index].subject) > width)
            width = display_width(result->findings.items[index].subject);
    end_line(terminal);
    for (size_t index = 0; index < result->findings.count; index++) {
        const struct finding *finding = &result->findings.items[index];
        print_padded(terminal, finding->passed ? INK_GREEN : INK_RED,
                     finding->passed ? "  ok" : "  FAILED", INDENT);
        print_padded(terminal, INK_BOLD, finding->subject, width + 2);
        append(out, finding_words(out->arena, finding));
        end_line(terminal);
        if (finding->text) {
            append_repeated(out, " ", INDENT);
            print_wrapped(terminal, INK_PLAIN, finding->text, INDENT);
        }
    }
}

static void print_play(const struct terminal *terminal, const struct result *result)
{
    const struct play *play = &result->play;
    if (play->survey)
        print_survey(terminal, play->survey);
    if (play->shown)
        print_state(terminal, play->shown);
    if (shows_moves(result))
        print_moves(terminal, play, result->mode == MODE_EXPLAIN || result->mode == MODE_HINT);
    if (shows_facts(result))
        print_facts(terminal, play);
}

static void print_marks(const struct terminal *terminal, const struct result *result)
{
    if (result->mode == MODE_EXPLAIN) {
        print_explanation(terminal, result);
        return;
    }
    if (result->trace)
        print_trace(terminal, result->subject->model, result->trace);
    if (reveals_solution(result) && !result->solved.first)
        return;
    if (!result->deduced.nudge && result->deduced.steps.count)
        print_chain(terminal, &result->deduced.steps);
    struct board board = board_of_result(terminal->out->arena, result);
    print_board(terminal, &board);
}

static void print_body(const struct terminal *terminal, const struct result *result)
{
    if (result->mode == MODE_VERIFY) {
        print_findings(terminal, result);
    } else if (result->mode == MODE_COMPARE) {
        struct table table = comparison_table(terminal->out->arena, result);
        print_table(terminal, &table);
    } else if (is_move_puzzle(result)) {
        print_play(terminal, result);
    } else {
        print_marks(terminal, result);
    }
}

void print_solution(const struct writer *writer, const struct result *result)
{
    const struct terminal terminal = {writer->out, writer->style->colour};
    if (writer->solutions == 0)
        print_title(&terminal, writer, result);
    append(writer->out, "\nSolution ");
    append_count(writer->out, writer->solutions + 1);
    if (is_move_puzzle(result)) {
        print_moves(&terminal, &result->play, false);
        return;
    }
    struct board board = board_of_marks(result->subject, result->solved.first);
    print_board(&terminal, &board);
}

void print_result(const struct writer *writer, const struct result *result)
{
    const struct terminal terminal = {writer->out, writer->style->colour};
    struct arena *arena = writer->out->arena;
    bool invalid = result->status == STATUS_INVALID;
    if (invalid && writes_alone(writer))
        return;
    if (writer->solutions == 0)
        print_title(&terminal, writer, result);
    else
        end_line(&terminal);
    print_headline(&terminal, result);
    if (invalid)
        return;
    if (result->subject && result->mode != MODE_ALL && !is_brief(result->mode))
        print_body(&terminal, result);
    if (writer->style->stats && !is_brief(result->mode))
        end_line(&terminal);
    if (writer->style->stats)
        print_paragraph(&terminal, INK_FAINT, statistics_words(arena, &result->statistics));
}
