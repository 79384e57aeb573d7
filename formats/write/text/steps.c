/* Explanations as text: numbered steps, the grid now and then, and why there is no solution. */
#include "formats/write/text/text.h"

enum { NESTING = 4, DEEPEST_INDENT = 24, FEWEST_BETWEEN_GRIDS = 10, MOST_GRIDS = 5 };
enum { SCREENFUL_OF_STEPS = 8 };

static void print_step(const struct terminal *terminal, const struct step *step, size_t number,
                       int indent, int digits);

/* What a step assumes, and what follows, come before its conclusion. */
static void print_assumption(const struct terminal *terminal, const struct step *step, int indent)
{
    int digits = digits_in(step->steps.count);
    for (size_t index = 0; index < step->steps.count; index++)
        print_step(terminal, &step->steps.items[index], index + 1,
                   indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT, digits);
}

static void print_step(const struct terminal *terminal, const struct step *step, size_t number,
                       int indent, int digits)
{
    struct text *out = terminal->out;
    int margin = indent + digits + 2;
    append_repeated(out, " ", indent + digits - digits_in(number));
    append_count(out, number);
    append(out, ". ");
    print_inked(terminal, INK_CYAN, step->technique->name);
    if (step->contradiction)
        print_inked(terminal, INK_RED, " (contradiction)");
    end_line(terminal);
    append_repeated(out, " ", margin);
    print_wrapped(terminal, INK_PLAIN, step->text, margin);
    print_assumption(terminal, step, indent + NESTING + digits - 1);
}

void print_chain(const struct terminal *terminal, const struct steps *steps)
{
    end_line(terminal);
    for (size_t index = 0; index < steps->count; index++)
        print_step(terminal, &steps->items[index], index + 1, 1, digits_in(steps->count));
}

static void print_heading(const struct terminal *terminal, const char *heading)
{
    end_line(terminal);
    print_inked(terminal, INK_BOLD, heading);
    end_line(terminal);
}

static void print_progress(const struct terminal *terminal, const struct result *result,
                           const pm_set *marks, size_t done)
{
    struct arena *arena = terminal->out->arena;
    size_t open = count_open(result->subject->model, marks);
    print_heading(terminal, arena_format(arena, "After step %zu, with %s open", done,
                                         counted(arena, open, cell_noun(result))));
    struct board board = board_of_progress(arena, result->subject, marks);
    print_board(terminal, &board);
    end_line(terminal);
}

/* A reader wants the grid when the easier techniques have just run dry, and in a long stretch. */
static void print_steps_and_grids(const struct terminal *terminal, const struct result *result)
{
    const struct steps *steps = &result->deduced.steps;
    pm_set *marks = marks_copy(result->subject->model, terminal->out->arena, result->deduced.start);
    size_t longest_stretch = steps->count / MOST_GRIDS + (size_t)4 * FEWEST_BETWEEN_GRIDS;
    size_t last_grid = 0;
    pm_level hardest = PM_EASY;
    end_line(terminal);
    for (size_t index = 0; index < steps->count; index++) {
        const struct step *step = &steps->items[index];
        bool harder = step->technique->level > hardest;
        bool overdue =
            index - last_grid >= longest_stretch && steps->count - index > FEWEST_BETWEEN_GRIDS;
        if (overdue || (harder && index - last_grid >= FEWEST_BETWEEN_GRIDS)) {
            print_progress(terminal, result, marks, index);
            last_grid = index;
        }
        if (harder)
            hardest = step->technique->level;
        print_step(terminal, step, index + 1, 1, digits_in(steps->count));
        for (size_t at = 0; at < step->changes.count; at++)
            marks_set(result->subject->model, marks, step->changes.items[at].variable,
                      step->changes.items[at].left);
    }
}

static void print_suspects(const struct terminal *terminal, const struct suspects *suspects,
                           const char *heading)
{
    if (suspects->count)
        print_heading(terminal, heading);
    for (size_t index = 0; index < suspects->count; index++) {
        append(terminal->out, "  - ");
        print_wrapped(terminal, INK_PLAIN, suspects->items[index].text, 4);
    }
}

static void print_diagnosis(const struct terminal *terminal, const struct diagnosis *diagnosis)
{
    struct text *out = terminal->out;
    print_suspects(terminal, &diagnosis->suspects, "Suspects: check these against the original");
    if (no_suspect_words(diagnosis)) {
        end_line(terminal);
        print_wrapped(terminal, INK_PLAIN, no_suspect_words(diagnosis), 0);
    }
    if (diagnosis->conflict.count) {
        print_heading(terminal, "Conflict");
        append(out, "  ");
        print_wrapped(terminal, INK_PLAIN, conflict_words(out->arena, diagnosis), 2);
    }
    if (diagnosis->unproven) {
        end_line(terminal);
        print_wrapped(terminal, INK_YELLOW, diagnosis->unproven, 0);
    }
}

static void print_ambiguity(const struct terminal *terminal, const struct result *result)
{
    const struct ambiguity *ambiguity = result->deduced.ambiguity;
    struct board board = board_of_ambiguity(terminal->out->arena, result);
    print_heading(terminal, "What varies");
    print_wrapped(terminal, INK_PLAIN, varying_words(terminal->out->arena, result), 0);
    print_board(terminal, &board);
    print_suspects(terminal, &ambiguity->remedies, "To make it unique");
    if (ambiguity->unproven)
        print_wrapped(terminal, INK_YELLOW, ambiguity->unproven, 0);
}

void print_explanation(const struct terminal *terminal, const struct result *result)
{
    struct arena *arena = terminal->out->arena;
    struct board board = board_of_result(arena, result);
    bool has_steps = result->deduced.start && result->deduced.steps.count;
    if (result->deduced.diagnosis) {
        print_diagnosis(terminal, result->deduced.diagnosis);
        print_board(terminal, &board);
        if (board.picture && result->deduced.diagnosis->conflict.count)
            print_wrapped(terminal, INK_FAINT, "An empty cell in the conflict shows ?.", 0);
        if (has_steps) {
            print_heading(terminal, "Steps to the contradiction");
            print_chain(terminal, &result->deduced.steps);
        }
    } else {
        if (has_steps) {
            struct board start = board_of_progress(arena, result->subject, result->deduced.start);
            print_board(terminal, &start);
            print_steps_and_grids(terminal, result);
        }
        print_board(terminal, &board);
    }
    struct usages usages = count_usages(arena, &result->deduced.steps);
    struct table table = usage_table(arena, &usages);
    print_table(terminal, &table);
    if (result->deduced.diagnosis && result->deduced.steps.count > SCREENFUL_OF_STEPS)
        print_suspects(terminal, &result->deduced.diagnosis->suspects, "The suspects again");
    if (result->deduced.ambiguity)
        print_ambiguity(terminal, result);
}
