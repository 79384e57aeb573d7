/* Turning a tree into stock constraints, with a helper for each part that is not linear.
 *
 * A comparison that need not hold may have a void part, such as x / y where y is 0. That must make
 * it false, not make the line fail. So it divides by a stand-in that is never 0, and is true only
 * if a guard says that the stand-in is y. */
#include "model.h"

struct lowering {
    const struct line *line;
    struct sum *broken_guards; /* of the nearest comparison; NULL if that must hold anyway */
};

static const struct span TRUE_OR_FALSE = {0, 1};

static struct operand value_of(struct lowering lowering, const struct term *term);
static pm_constraint *relate(const struct line *line, const struct term *term,
                             struct operand truth);

static struct translator at(const struct line *line, const struct term *term)
{
    return (struct translator){line->model->puzzle, line->node, term->start,
                               term->end - term->start};
}

static struct operand *values_of(struct lowering lowering, const struct term *term)
{
    struct operand *values =
        pm_alloc(lowering.line->model->puzzle, term->parts.count, sizeof *values);
    for (size_t i = 0; i < term->parts.count; i++)
        values[i] = value_of(lowering, term->parts.items[i]);
    return values;
}

static void add_term(struct lowering lowering, struct sum *sum, int64_t factor,
                     const struct term *term)
{
    struct translator translator = at(lowering.line, term);
    struct term *const *parts = term->parts.items;
    int64_t scaled;
    if (term->kind == SUM || term->kind == NEGATIVE) {
        for (size_t i = 0; i < term->parts.count; i++)
            add_term(lowering, sum, term->kind == SUM ? factor : -factor, parts[i]);
    } else if (term->kind == PRODUCT && (parts[0]->kind == NUMBER || parts[1]->kind == NUMBER) &&
               !__builtin_mul_overflow(factor, parts[parts[0]->kind != NUMBER]->operand.number,
                                       &scaled) &&
               scaled >= -LARGEST_SUM && scaled <= LARGEST_SUM) {
        add_term(lowering, sum, scaled, parts[parts[0]->kind == NUMBER]);
    } else if (term->kind == COUNT) {
        const struct operand *values = values_of(lowering, term);
        for (size_t i = 1; i < term->parts.count; i++)
            sum_add(&translator, sum, factor, test(&translator, values[i], PM_EQUAL, values[0]));
    } else if (term->kind == PRODUCT) {
        const struct operand *values = values_of(lowering, term);
        struct operand product = new_helper(&translator, term->span);
        calculate(&translator, PM_PRODUCT, values, 2, product);
        sum_add(&translator, sum, factor, product);
    } else {
        sum_add(&translator, sum, factor, value_of(lowering, term));
    }
}

/* A divisor of 0 becomes 1. */
static struct operand safe_divisor(const struct translator *translator, struct sum *broken,
                                   struct operand divisor)
{
    struct operand is_zero = test(translator, divisor, PM_EQUAL, constant(0));
    struct sum safe = {0};
    sum_add(translator, broken, 1, is_zero);
    sum_add(translator, &safe, 1, divisor);
    sum_add(translator, &safe, 1, is_zero);
    struct span span = span_of(translator, divisor);
    struct operand stand_in =
        new_helper(translator, (struct span){span.low, greater(span.high, 1)});
    sum_add(translator, &safe, -1, stand_in);
    compare(translator, &safe, PM_EQUAL, constant(1));
    return stand_in;
}

/* A stray index becomes the nearest that is not. */
static struct operand safe_index(const struct translator *translator, struct sum *broken,
                                 struct operand index, int64_t count)
{
    struct span span = span_of(translator, index);
    struct operand raised = new_helper(translator, (struct span){1, greater(span.high, 1)});
    struct operand safe = new_helper(translator, (struct span){1, count});
    calculate(translator, PM_MAXIMUM, (struct operand[]){index, constant(1)}, 2, raised);
    calculate(translator, PM_MINIMUM, (struct operand[]){raised, constant(count)}, 2, safe);
    sum_add(translator, broken, 1, test(translator, safe, PM_NOT_EQUAL, index));
    return safe;
}

static struct operand value_of(struct lowering lowering, const struct term *term)
{
    struct translator translator = at(lowering.line, term);
    if (term->kind <= VARIABLE)
        return term->operand;
    if (term->kind <= COUNT || term->kind == PRODUCT) {
        struct sum sum = {0};
        add_term(lowering, &sum, 1, term);
        return sum_value(&translator, &sum);
    }
    if (is_truth(term->kind)) {
        struct operand truth = new_helper(&translator, TRUE_OR_FALSE);
        relate(lowering.line, term, truth);
        return truth;
    }
    size_t count = term->parts.count;
    struct operand *values = values_of(lowering, term),
                   result = new_helper(&translator, term->span);
    struct sum *broken = can_be_void(term) ? lowering.broken_guards : NULL;
    if (term->kind == ELEMENT) {
        pick(&translator,
             broken ? safe_index(&translator, broken, values[0], (int64_t)count - 1) : values[0],
             values + 1, count - 1, result);
        return result;
    }
    if (broken)
        values[1] = safe_divisor(&translator, broken, values[1]);
    calculate(&translator, (pm_operation)(term->kind - PRODUCT), values, count, result);
    return result;
}

/* Whether the subject of an `in`, which has these values, is this member. */
static struct operand is_match(struct lowering lowering, const struct operand *values,
                               const struct term *member)
{
    struct translator translator = at(lowering.line, member);
    if (member->kind != RANGE && member->kind != TUPLE)
        return test(&translator, values[0], PM_EQUAL, value_of(lowering, member));
    struct sum broken = {0};
    for (size_t i = 0; i < member->parts.count; i++) {
        struct operand part = value_of(lowering, member->parts.items[i]);
        struct operand kept = member->kind == TUPLE ? test(&translator, values[i], PM_EQUAL, part)
                                                    : test(&translator, values[0],
                                                           i ? PM_AT_MOST : PM_AT_LEAST, part);
        sum_add(&translator, &broken, -1, kept);
        broken.constant++;
    }
    struct operand truth = new_helper(&translator, TRUE_OR_FALSE);
    compare(&translator, &broken, PM_AT_MOST, truth);
    return truth;
}

static bool has_constant_members(const struct term *term)
{
    for (size_t i = 1; i < term->parts.count; i++) {
        const struct term *member = term->parts.items[i];
        bool is_compound = member->kind == RANGE || member->kind == TUPLE;
        for (size_t j = 0; j < (is_compound ? member->parts.count : 1); j++)
            if ((is_compound ? member->parts.items[j] : member)->kind != NUMBER)
                return false;
    }
    return true;
}

static pm_constraint *relate_member(struct lowering lowering, const struct term *term,
                                    struct operand truth)
{
    struct translator translator = at(lowering.line, term);
    struct term *const *parts = term->parts.items;
    bool is_tuple = parts[0]->kind == TUPLE, is_listed = has_constant_members(term);
    struct operand single = is_tuple ? constant(0) : value_of(lowering, parts[0]);
    const struct operand *values = is_tuple ? values_of(lowering, parts[0]) : &single;
    if (is_listed && !is_tuple) {
        struct set set = {0};
        for (size_t i = 1; i < term->parts.count; i++)
            *PUSH(translator.puzzle, set) = parts[i]->kind == RANGE
                                                ? (struct span){parts[i]->parts.items[0]->span.low,
                                                                parts[i]->parts.items[1]->span.low}
                                                : parts[i]->span;
        set_tidy(&set);
        return belong(&translator, single, &set, truth);
    }
    if (is_listed && is_constant(truth) && truth.number) {
        LIST(struct operand) cells = {0};
        for (size_t i = 1; i < term->parts.count; i++)
            for (size_t j = 0; j < parts[i]->parts.count; j++)
                *PUSH(translator.puzzle, cells) = parts[i]->parts.items[j]->operand;
        return match_row(&translator, values, parts[0]->parts.count, cells.items,
                         term->parts.count - 1);
    }
    struct sum matches = {.constant = -1};
    for (size_t i = 1; i < term->parts.count; i++)
        sum_add(&translator, &matches, 1, is_match(lowering, values, parts[i]));
    return compare(&translator, &matches, PM_AT_LEAST, truth);
}

/* Every other relation compares a sum with zero: a < b is a - b + 1 <= 0, and so on. */
static pm_constraint *relate_parts(struct lowering lowering, const struct term *term,
                                   struct operand truth)
{
    static const pm_relation relations[] = {
        [EQUAL] = PM_EQUAL,     [UNEQUAL] = PM_NOT_EQUAL, [LESS] = PM_AT_MOST,
        [AT_MOST] = PM_AT_MOST, [MORE] = PM_AT_LEAST,     [AT_LEAST] = PM_AT_LEAST,
        [NOT] = PM_AT_MOST,     [AND] = PM_AT_LEAST,      [OR] = PM_AT_LEAST,
        [IMPLIES] = PM_AT_MOST, [EQUIVALENT] = PM_EQUAL};
    struct translator translator = at(lowering.line, term);
    enum kind kind = term->kind;
    if (kind == IN)
        return relate_member(lowering, term, truth);
    if (kind == DIFFERENT)
        return differ(&translator, values_of(lowering, term), term->parts.count, truth);
    struct sum sum = {.constant = kind == AND ? -(int64_t)term->parts.count
                                              : (kind == LESS) - (kind == MORE || kind == OR)};
    for (size_t i = 0; i < term->parts.count; i++)
        add_term(lowering, &sum, i && kind != AND && kind != OR ? -1 : 1, term->parts.items[i]);
    return compare(&translator, &sum, relations[kind], truth);
}

static pm_constraint *relate(const struct line *line, const struct term *term, struct operand truth)
{
    struct translator translator = at(line, term);
    bool is_demanded = is_constant(truth) && truth.number;
    if (term->kind <= VARIABLE)
        return compare_two(&translator, term->operand, PM_EQUAL, constant(1), truth);
    if (is_constant(truth) && (term->kind == NOT || term->kind == (is_demanded ? AND : OR))) {
        for (size_t i = 0; i < term->parts.count; i++)
            relate(line, term->parts.items[i], constant(is_demanded == (term->kind != NOT)));
        return NULL;
    }
    if (!term->is_partial || is_demanded)
        return relate_parts((struct lowering){line, NULL}, term, truth);
    struct sum broken = {.constant = 1};
    struct operand regardless = new_helper(&translator, TRUE_OR_FALSE);
    relate_parts((struct lowering){line, &broken}, term, regardless);
    sum_add(&translator, &broken, -1, regardless);
    return compare(&translator, &broken, PM_AT_MOST, truth);
}

pm_constraint *lower_line(const struct line *line)
{
    return relate(line, line->term, constant(1));
}

void lower_objective(const struct line *line, int objective)
{
    struct translator translator = at(line, line->term);
    struct sum sum = {0};
    add_term((struct lowering){line, NULL}, &sum, 1, line->term);
    sum_add(&translator, &sum, -1, variable(objective));
    compare(&translator, &sum, PM_EQUAL, constant(1));
}
