/* The page of --compare: what is compared, what that shows, the table, and its terms. */
#include "formats/write/html/html.h"

struct term {
    const char *name, *meaning;
};

static void add_terms(struct text *out, const struct term *terms, size_t count)
{
    markup(out, "<dl class='terms'>\n");
    for (size_t index = 0; index < count; index++)
        markup(out, "<dt>%s</dt><dd>%s</dd>\n", terms[index].name, terms[index].meaning);
    markup(out, "</dl>\n");
}

static void add_memo_saving(struct text *out, const struct result *result)
{
    for (size_t index = 1; index < result->rows.count; index++) {
        const struct comparison *without = &result->rows.items[index];
        const struct comparison *with = without - 1;
        if (without->memo || !with->memo || with->gave_up || strcmp(with->name, without->name))
            continue;
        markup(out, " With the memo, %s expands %s; without, it %s.", with->name,
               grouped(out->arena, with->work),
               without->gave_up
                   ? "gives up"
                   : arena_format(out->arena, "expands %s", grouped(out->arena, without->work)));
        return;
    }
}

static void conclude_strategies(struct text *out, const struct result *result)
{
    const struct comparison *least = NULL;
    int64_t fewest_moves = INT64_MAX;
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        if (!row->gave_up && (!least || row->work < least->work))
            least = row;
        if (row->moves >= 0 && row->moves < fewest_moves)
            fewest_moves = row->moves;
    }
    if (!least) {
        markup(out, "No strategy finishes within the budget of a row.");
        return;
    }
    markup(out, "Here %s does the least work: it expands %s", least->name,
           counted(out->arena, least->work, "state"));
    if (least->moves > fewest_moves)
        markup(out, ", but takes %lld moves where %lld will do", (long long)least->moves,
               (long long)fewest_moves);
    markup(out, ".");
    add_memo_saving(out, result);
}

static size_t removed_by(const struct comparison *row)
{
    return row->marks ? row[-1].candidates - row->candidates : 0;
}

static void conclude_rungs(struct text *out, const struct result *result)
{
    const struct comparison *row = result->rows.items;
    const struct comparison *last = row + result->rows.count - 1;
    const struct comparison *strongest = NULL;
    while (row < last && row->marks && row->open)
        if (removed_by(++row) > (strongest ? removed_by(strongest) : 0))
            strongest = row;
    if (!row->marks)
        markup(out, "The contradiction is found with no search once %s is added.", row->name);
    else if (!row->open)
        markup(out, "The puzzle needs no search once %s is added.", row->name);
    else
        markup(out, "No technique finishes the puzzle: all of them leave %s open, for search.",
               counted(out->arena, row->open, cell_noun(result)));
    if (strongest)
        markup(out, " Of those added to the first, %s removes the most: %s.", strongest->name,
               counted(out->arena, removed_by(strongest), "candidate"));
}

static void add_rung(struct text *out, const struct result *result, size_t index, const char *name)
{
    const struct comparison *row = &result->rows.items[index];
    const struct model *model = result->subject->model;
    markup(out, "<figure><figcaption><b>%s</b> ", name);
    if (!row->marks) {
        markup(out, "finds the contradiction.");
    } else if (index && !removed_by(row)) {
        markup(out, "changes nothing.");
    } else {
        if (index)
            markup(out, "removes %s, and ", counted(out->arena, removed_by(row), "candidate"));
        markup(out, "leaves %s open.", counted(out->arena, row->open, cell_noun(result)));
    }
    for (size_t rung = 0; rung < model->ladder.count; rung++)
        if (strcmp(model->ladder.items[rung]->name, row->name) == 0 &&
            model->ladder.items[rung]->summary)
            markup(out, "<small>%s</small>", model->ladder.items[rung]->summary);
    markup(out, "</figcaption>\n");
    if (row->marks && (!index || removed_by(row))) {
        struct board board = board_of_change(out->arena, result->subject,
                                             index ? row[-1].marks : row->marks, row->marks);
        html_board(out, &board);
    }
    markup(out, "</figure>\n");
}

static void add_rungs(struct text *out, const struct result *result, const struct table *table)
{
    struct legend legend = change_legend(out->arena);
    markup(out, "<h2>What each technique changes</h2>\n");
    html_legend(out, &legend);
    markup(out, "<div class='gallery'>\n");
    for (size_t index = 0; index < result->rows.count; index++)
        if (index == 0 || result->rows.items[index - 1].marks)
            add_rung(out, result, index, table->rows.items[index].cells[0]);
    markup(out, "</div>\n");
    html_relations(out, result->subject);
}

/* Rows come in threes, and the first of each takes the variables as they are listed. */
static void conclude_searches(struct text *out, const struct result *result)
{
    const struct comparison *least = NULL;
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        if (!row->gave_up && (!least || row->work < least->work))
            least = row;
        if (index % 3 == 0)
            markup(out, "%s%s %s", index ? "; " : "In input order, lookahead ", row->name,
                   row->gave_up
                       ? "gives up"
                       : arena_format(out->arena, "takes %s",
                                      index ? grouped(out->arena, row->work)
                                            : counted(out->arena, row->work, "assignment")));
    }
    markup(out, ".");
    if (least)
        markup(out, " No row needs fewer than %s with %s, which takes %s.", least->name,
               least->branching, grouped(out->arena, least->work));
}

static void compare_searches(struct text *out, const struct result *result)
{
    static const struct term terms[] = {
        {"none", "After an assignment, tests the constraints whose variables are all assigned."},
        {"forward", "Also filters each constraint that has one unassigned variable left."},
        {"arc", "Propagates to the fixpoint, and does so before the first assignment too."},
        {"input", "Takes the variables as they are listed."},
        {"smallest", "Takes the variable with the fewest values left."},
        {"degree", "The same, and of those, the one in most constraints with unassigned ones."},
        {"Assignments", "The values tried. This is the size of the search tree."},
        {"Filter runs",
         "How often a constraint was looked at. This is the price of the lookahead."},
        {"Log scale", "Each doubling adds the same length to a bar."}};
    struct table table = comparison_table(out->arena, result);
    markup(out,
           "<p class='remark'>Each row is the textbook’s backtracking, run to the %s. They differ "
           "in how far they look ahead, and in which variable they take next.</p>\n"
           "<p class='remark conclusion'>",
           result->subject->model->objective.sense ? "optimum" : "first solution");
    conclude_searches(out, result);
    markup(out, "</p>\n");
    html_table(out, &table);
    add_terms(out, terms, sizeof terms / sizeof *terms);
}

void html_comparison(struct text *out, const struct result *result)
{
    static const struct term strategy_terms[] = {
        {"Memo", "Whether it remembers the states that it has met, and turns back at them."},
        {"Estimate", "Whether it is guided by the puzzle’s estimate of the moves still needed."},
        {"Expanded", "The states whose moves it listed. This is the measure of its work."},
        {"Kept", "The most states that it held at once. This is the measure of its memory."},
        {"Moves", "The length of the solution that it found."},
        {"Log scale", "Each doubling adds the same length to a bar. A hollow bar has no memo."}};
    static const struct term rung_terms[] = {
        {"Open cells", "Those that still have more than one candidate."},
        {"Candidates", "The values not yet ruled out, over all cells. A placed cell has one."},
        {"Search nodes", "The choices that a search then makes, with the same techniques, to solve "
                         "the puzzle and to look for a second solution."}};
    if (result->rows.count == 0)
        return;
    if (compares_searches(result)) {
        compare_searches(out, result);
        return;
    }
    bool moves = is_move_puzzle(result);
    struct table table = comparison_table(out->arena, result);
    markup(out, "<p class='remark'>%s</p>\n<p class='remark conclusion'>",
           moves ? "Each row searches the same puzzle in another way, and counts what that costs."
                 : "How far does each technique get? Each row adds one to all of those above it, "
                   "and applies them until they remove nothing more.");
    (moves ? conclude_strategies : conclude_rungs)(out, result);
    markup(out, "</p>\n");
    html_table(out, &table);
    if (moves) {
        add_terms(out, strategy_terms, sizeof strategy_terms / sizeof *strategy_terms);
    } else {
        add_terms(out, rung_terms, sizeof rung_terms / sizeof *rung_terms);
        add_rungs(out, result, &table);
    }
}
