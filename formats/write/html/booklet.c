/* A booklet: a title, each puzzle with its level and its rules, and the solutions at the back. */
#include "formats/write/html/html.h"
#include "formats/write/wording.h"

/* Generated puzzles have their numbers in their names. */
static const char *heading(const struct writer *writer, const struct result *result)
{
    struct arena *arena = writer->out->arena;
    if (result->mode == MODE_GENERATE || writes_alone(writer))
        return title_words(arena, result, writes_alone(writer));
    return arena_format(arena, "%s. %s", grouped(arena, writer->position + 1),
                        title_words(arena, result, true));
}

static void add_game(struct text *out, const struct result *result)
{
    const struct play *play = &result->play;
    struct drawing drawing = draw_play(out->arena, play, TURNS_NONE);
    if (play->goal)
        markup(out, "<p class='goal'>%s</p>\n", play->goal);
    markup(out, "<figure>");
    html_drawing(out, &drawing, play->start);
    markup(out, "</figure>\n<div class='working'><hr><hr><hr><hr><hr><hr><hr></div>\n");
}

/* Nothing in a booklet names a cell, so the room for labels goes to the grid. */
static void add_board(struct text *out, struct board board)
{
    struct picture bare = board.picture ? *board.picture : (struct picture){0};
    bare.row_labels = bare.column_labels = NULL;
    board.picture = board.picture ? &bare : NULL;
    html_board(out, &board);
}

static void add_grid(struct text *out, const struct result *result)
{
    markup(out, "<figure>");
    add_board(out, board_of_result(out->arena, result));
    html_relations(out, result->subject);
    markup(out, "</figure>\n");
}

/* An invalid puzzle keeps its place, so that the numbers are those of the input. */
void booklet_puzzle(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    const char *title = writer->style->title ? writer->style->title : "Puzzles";
    if (writer->position == 0) {
        html_head(out, writer->style, title);
        markup(out, "<h1 class='title'>%s</h1>\n", title);
    }
    markup(out, "<article class='puzzle%s'>\n<header><h2>%s</h2>",
           is_move_puzzle(result) ? " game" : "", heading(writer, result));
    if (result->grade.level)
        markup(out, "<p class='level'>Level: %s</p>", level_name(result->grade.level));
    markup(out, "</header>\n");
    if (result->status == STATUS_INVALID || !result->subject ||
        (is_move_puzzle(result) && !result->play.shown)) {
        markup(out, "<p class='answer bad'>%s</p>\n", headline(out->arena, result));
    } else {
        if (result->rules)
            markup(out, "<p class='rules'>%s</p>\n", result->rules);
        (is_move_puzzle(result) ? add_game : add_grid)(out, result);
    }
    markup(out, "</article>\n");
}

static const char *caveat(const struct result *result)
{
    if (result->status == STATUS_UNSOLVABLE)
        return "There is no solution.";
    if (result->status == STATUS_MULTIPLE)
        return "This is one of several solutions.";
    if (result->status == STATUS_UNKNOWN)
        return "A limit stopped the work on this one.";
    return is_move_puzzle(result) && !result->grade.level ? "This is as near as one can get."
                                                          : NULL;
}

void booklet_solution(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    if (writer->position == 0)
        markup(out, "<h1 class='back'>Solutions</h1>\n");
    if (result->status == STATUS_INVALID)
        return;
    markup(out, "<article class='solution'>\n<h2>%s</h2>\n", heading(writer, result));
    if (caveat(result))
        markup(out, "<p>%s</p>\n", caveat(result));
    if (result->play.found)
        html_moves(out, &result->play);
    else if (result->solved.first)
        add_board(out, board_of_marks(result->subject, result->solved.first));
    markup(out, "</article>\n");
}
