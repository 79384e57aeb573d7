/* Decides what each mode shows on the grid, and what stands out. */
#include "formats/write/board.h"

#include "formats/write/candidates.h"
#include "formats/write/escape.h"
#include "formats/write/wording.h"

static bool is_finished(const struct board *board)
{
    for (int variable = 0; (size_t)variable < board->model->variables.count; variable++)
        if (!is_placed(board, variable) && !is_helper(board->model, variable))
            return false;
    return true;
}

struct board board_of_marks(const struct subject *subject, const pm_set *marks)
{
    struct board board = {.model = subject->model, .picture = subject->picture, .marks = marks};
    board.finished = is_finished(&board);
    return board;
}

struct board board_of_state(const struct played_move *turn)
{
    static const struct model no_variables;
    return (struct board){.model = &no_variables, .picture = turn->picture};
}

struct board board_of_progress(struct arena *arena, const struct subject *subject,
                               const pm_set *marks)
{
    const struct model *model = subject->model;
    pm_set *known = marks_copy(model, arena, marks);
    for (int index = 0; (size_t)index < model->variables.count; index++) {
        pm_domain domain = domain_in(model, marks, index);
        if (!pm_is_fixed(&domain) &&
            !domain_excess(&model->variables.items[index].declared, &domain))
            known[index] = 0;
    }
    return board_of_marks(subject, known);
}

static pm_set *marks_as_written(struct arena *arena, const struct model *model)
{
    pm_set *marks = marks_at_start(model, arena, AS_PLAYED);
    for (size_t index = 0; index < model->variables.count; index++) {
        const struct variable *variable = &model->variables.items[index];
        if (!variable->entry && !variable->given && !variable->marks &&
            !pm_is_fixed(&variable->declared))
            marks[index] = 0;
    }
    return marks;
}

static void allow_emphasis(struct arena *arena, struct board *board)
{
    board->variable_emphasis = NEW(arena, uint8_t, board->model->variables.count);
    board->clue_emphasis = NEW(arena, uint8_t, board->model->constraints.count);
}

static void raise_to(uint8_t *current, enum emphasis emphasis)
{
    if (*current < emphasis)
        *current = (uint8_t)emphasis;
}

static bool is_drawn(const struct picture *picture, const pm_constraint *clue)
{
    for (int index = 0; picture && index < picture->rows * picture->columns; index++) {
        const pm_cell *cell = &picture->cells[index];
        if (cell->down == clue || cell->across == clue || cell->cage == clue || cell->clue == clue)
            return true;
    }
    for (pm_side side = PM_TOP; picture && side <= PM_LEFT; side++)
        for (int index = 0; picture->margins[side] && index < side_length(picture, side); index++)
            if (picture->margins[side][index].clue == clue)
                return true;
    return false;
}

/* A suspect clue is ringed alone if the picture shows it, and otherwise its cells stand for it. */
static void emphasise_clue(struct board *board, const struct constraint *clue,
                           enum emphasis emphasis)
{
    raise_to(&board->clue_emphasis[clue->index], emphasis);
    if (emphasis >= EMPHASIS_DOUBTED && is_drawn(board->picture, &clue->base))
        return;
    for (size_t index = 0; index < clue->base.count; index++)
        raise_to(&board->variable_emphasis[clue->scope[index]], emphasis);
}

static void emphasise_culprits(struct board *board, const struct culprit *culprits, size_t count,
                               enum emphasis emphasis)
{
    for (size_t index = 0; index < count; index++) {
        if (culprits[index].clue)
            emphasise_clue(board, culprits[index].clue, emphasis);
        else
            raise_to(&board->variable_emphasis[culprits[index].variable], emphasis);
    }
}

static void emphasise_diagnosis(struct board *board, const struct diagnosis *diagnosis)
{
    emphasise_culprits(board, diagnosis->conflict.items, diagnosis->conflict.count,
                       EMPHASIS_CONFLICT);
    for (size_t index = 0; index < diagnosis->suspects.count; index++) {
        const struct suspect *suspect = &diagnosis->suspects.items[index];
        emphasise_culprits(board, suspect->changes.items, suspect->changes.count,
                           is_likely(diagnosis, index) ? EMPHASIS_SUSPECT : EMPHASIS_DOUBTED);
    }
}

static void light_clues(struct board *board, const struct step *step)
{
    for (size_t index = 0; index < step->clues.count; index++) {
        bool is_everywhere = step->clues.items[index]->base.count == board->model->variables.count;
        if (!is_everywhere || !step->pattern.count)
            emphasise_clue(board, step->clues.items[index], EMPHASIS_LIT);
    }
    for (size_t index = 0; index < step->pattern.count; index++)
        raise_to(&board->variable_emphasis[step->pattern.items[index]], EMPHASIS_PATTERN);
}

/* The chain of --why or --hint: marks where it has been, and at its end what it takes away. */
static void show_chain(struct arena *arena, struct board *board, pm_set *marks,
                       const struct result *result)
{
    pm_set *before = NEW(arena, pm_set, board->model->words);
    board->before = before;
    bool has_pattern = false; /* which the clues of the other steps would drown */
    for (size_t index = 0; index < result->deduced.steps.count; index++)
        has_pattern |= result->deduced.steps.items[index].pattern.count > 0;
    for (size_t index = 0; index < result->deduced.steps.count; index++) {
        const struct step *step = &result->deduced.steps.items[index];
        bool last = index + 1 == result->deduced.steps.count;
        if (step->pattern.count || !has_pattern)
            light_clues(board, step);
        for (size_t at = 0; at < step->changes.count; at++) {
            const struct change *change = &step->changes.items[at];
            marks_set(board->model, marks, change->variable, change->left);
            if (last && !pm_is_fixed(&change->left))
                marks_set(board->model, before, change->variable, change->before);
            if (last && result->mode == MODE_HINT && pm_is_fixed(&change->left))
                raise_to(&board->variable_emphasis[change->variable], EMPHASIS_FOCUS);
        }
    }
    /* The result's own marks also lack those that a placed value plainly rules out. */
    const pm_set *tidy = result->deduced.marks;
    for (int index = 0; tidy && (size_t)index < board->model->variables.count; index++) {
        if (marks[index] && !is_wide(board->model, index)) {
            before[index] = tidy[index] ? before[index] & (tidy[index] | ~marks[index]) : 0;
            marks[index] = tidy[index];
        }
    }
    if (result->why.outcome)
        raise_to(&board->variable_emphasis[result->why.variable], EMPHASIS_FOCUS);
}

struct board board_of_change(struct arena *arena, const struct subject *subject,
                             const pm_set *before, const pm_set *after)
{
    struct board board = board_of_marks(subject, after);
    allow_emphasis(arena, &board);
    board.before = before;
    for (int variable = 0; (size_t)variable < board.model->variables.count; variable++)
        if (size_in(board.model, before, variable) != size_in(board.model, after, variable))
            board.variable_emphasis[variable] =
                is_placed(&board, variable) ? EMPHASIS_FOCUS : EMPHASIS_LIT;
    return board;
}

static struct board board_of_solution(struct arena *arena, const struct result *result)
{
    struct board board = board_of_marks(result->subject, result->solved.first);
    if (!result->solved.second)
        return board;
    board.other = result->solved.second;
    allow_emphasis(arena, &board);
    for (size_t index = 0; index < board.model->variables.count; index++)
        if (differs(&board, (int)index))
            board.variable_emphasis[index] = EMPHASIS_DIFFERS;
    return board;
}

struct board board_of_ambiguity(struct arena *arena, const struct result *result)
{
    const struct ambiguity *ambiguity = result->deduced.ambiguity;
    pm_set *marks = marks_copy(result->subject->model, arena, result->solved.first);
    for (size_t index = 0; index < ambiguity->varying.count; index++)
        marks[ambiguity->varying.items[index]] = 0;
    struct board board = board_of_marks(result->subject, marks);
    allow_emphasis(arena, &board);
    for (size_t index = 0; index < ambiguity->varying.count; index++)
        board.variable_emphasis[ambiguity->varying.items[index]] = EMPHASIS_DIFFERS;
    return board;
}

static struct board board_of_failure(struct arena *arena, const struct result *result)
{
    const struct failure *failure = result->deduced.failure;
    struct board board = board_of_marks(result->subject, result->deduced.marks);
    allow_emphasis(arena, &board);
    emphasise_clue(&board, failure->constraint, EMPHASIS_CONFLICT);
    if (failure->emptied >= 0)
        board.variable_emphasis[failure->emptied] = EMPHASIS_EMPTIED;
    return board;
}

struct board board_of_result(struct arena *arena, const struct result *result)
{
    if (result->solved.first && reveals_solution(result))
        return board_of_solution(arena, result);
    if (result->deduced.failure)
        return board_of_failure(arena, result);
    if (result->deduced.marks && result->mode == MODE_PROPAGATE)
        return board_of_marks(result->subject, result->deduced.marks);
    if (result->deduced.marks && result->mode == MODE_EXPLAIN && !result->deduced.diagnosis)
        return board_of_progress(arena, result->subject, result->deduced.marks);

    pm_set *marks = marks_as_written(arena, result->subject->model);
    struct board board = board_of_marks(result->subject, marks);
    allow_emphasis(arena, &board);
    if (result->deduced.diagnosis)
        emphasise_diagnosis(&board, result->deduced.diagnosis);
    else if (result->deduced.nudge)
        light_clues(&board, result->deduced.nudge);
    else if (result->mode == MODE_WHY || result->mode == MODE_HINT)
        show_chain(arena, &board, marks, result);
    for (size_t index = 0; index < result->check.wrong.count; index++)
        board.variable_emphasis[result->check.wrong.items[index]] = EMPHASIS_WRONG;
    return board;
}

enum origin origin_of(const struct board *board, int variable)
{
    const struct variable *declaration = &board->model->variables.items[variable];
    if (declaration->entry)
        return ORIGIN_ENTRY;
    return declaration->given || pm_is_fixed(&declaration->declared) ? ORIGIN_GIVEN
                                                                     : ORIGIN_DEDUCED;
}

struct margin_size measure_margin(const struct picture *picture, pm_side side)
{
    struct margin_size size = {0};
    for (int index = 0; picture->margins[side] && index < side_length(picture, side); index++) {
        const struct margin *margin = &picture->margins[side][index];
        if ((int)margin->words.count > size.words)
            size.words = (int)margin->words.count;
        for (int at = 0; at < (int)margin->words.count; at++)
            if (display_width(margin->words.items[at]) > size.widest)
                size.widest = display_width(margin->words.items[at]);
    }
    return size;
}

const pm_cell **find_cage_corners(struct arena *arena, const struct board *board)
{
    const struct picture *picture = board->picture;
    const pm_cell **corners = NEW(arena, const pm_cell *, board->model->constraints.count);
    for (size_t index = (size_t)picture->rows * (size_t)picture->columns; index-- > 0;) {
        const pm_cell *cell = &picture->cells[index];
        if (cell->cage)
            corners[((const struct constraint *)cell->cage)->index] = cell;
    }
    return corners;
}

const char *corner_label(struct arena *arena, const pm_cell *const *corners, const pm_cell *cell)
{
    if (cell->kind != PM_VARIABLE)
        return NULL;
    if (cell->text)
        return cell->text;
    const struct constraint *cage = (const struct constraint *)cell->cage;
    if (!cage || corners[cage->index] != cell || cage->base.number == 0)
        return NULL;
    return arena_format(arena, "%lld", (long long)cage->base.number);
}
