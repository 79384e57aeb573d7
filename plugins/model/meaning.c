/* Whether a term makes sense, and the least and most that it can be. */
#include "model.h"

pm_node *place_of_term(const struct line *line, const struct term *term)
{
    return pm_slice(line->node, term->start, term->end - term->start);
}

static const char *text_of(const struct line *line, const struct term *term)
{
    return pm_text(place_of_term(line, term));
}

static const char *sort_of(const struct line *line, const struct term *term)
{
    if (!term->family)
        return "a number";
    return term->kind == NUMBER ? "a named value"
                                : pm_format(line->model->puzzle, "a named value such as %s",
                                            term->family->names.items[term->span.low]);
}

static void require_single(const struct line *line, const struct term *term)
{
    if (term->kind == TUPLE)
        pm_fail(
            place_of_term(line, term),
            "values in brackets with commas go only with `in`, as in (x, y) in [(1, 2), (2, 4)]");
}

void require_number(const struct line *line, const struct term *term)
{
    require_single(line, term);
    if (term->family)
        pm_fail(place_of_term(line, term),
                "`%s` is %s, not a number; compare it, as in (x = %s), which counts as 1 or 0",
                text_of(line, term), sort_of(line, term),
                term->family->names.items[term->span.low]);
}

void require_truth(const struct line *line, const struct term *term)
{
    require_single(line, term);
    bool is_bit =
        term->kind <= VARIABLE && !term->family && term->span.low >= 0 && term->span.high <= 1;
    if (!is_truth(term->kind) && !is_bit)
        pm_fail(place_of_term(line, term),
                "`%s` is %s, but this must be true or false; compare it with =, != or <",
                text_of(line, term), sort_of(line, term));
}

static void require_alike(const struct line *line, const struct term *one, const struct term *other)
{
    require_single(line, one);
    require_single(line, other);
    if (one->family != other->family)
        pm_fail(place_of_term(line, other), "`%s` is %s, but `%s` is %s%s; compare like with like",
                text_of(line, other), sort_of(line, other), text_of(line, one), sort_of(line, one),
                one->family && other->family ? " from another list" : "");
}

static void require_ordered(const struct line *line, const struct term *term)
{
    if (term->family && term->family->is_disordered)
        pm_fail(place_of_term(line, term),
                "`%s` has no order, as the lists of its values disagree; give them one order",
                text_of(line, term));
}

static void check_member(const struct line *line, const struct term *subject,
                         const struct term *member)
{
    if (subject->kind != TUPLE) {
        require_alike(line, subject, member);
        return;
    }
    if (member->kind != TUPLE || member->parts.count != subject->parts.count)
        pm_fail(place_of_term(line, member), "this needs %zu values in round brackets, to match %s",
                subject->parts.count, text_of(line, subject));
    for (size_t i = 0; i < subject->parts.count; i++)
        require_alike(line, subject->parts.items[i], member->parts.items[i]);
}

static void check_part(const struct line *line, struct term *term, size_t i)
{
    struct term *const *parts = term->parts.items;
    enum kind kind = term->kind;
    bool orders =
        kind == MINIMUM || kind == MAXIMUM || kind == RANGE || (kind >= LESS && kind <= AT_LEAST);
    if (kind >= NOT) {
        require_truth(line, parts[i]);
    } else if (kind == TUPLE) {
        require_single(line, parts[i]);
    } else if (kind == IN) {
        check_member(line, parts[0], parts[i]);
    } else if (orders || is_truth(kind) || kind == COUNT || (kind == ELEMENT && i)) {
        require_alike(line, parts[kind == ELEMENT], parts[i]);
        term->family = is_truth(kind) || kind == COUNT ? NULL : parts[i]->family;
    } else {
        require_number(line, parts[i]);
    }
    if (orders)
        require_ordered(line, parts[i]);
}

/* Too large a product comes out as twice the largest, to be refused. */
static struct span times(struct span one, int64_t factor)
{
    int64_t low, high;
    if (__builtin_mul_overflow(one.low, factor, &low) ||
        __builtin_mul_overflow(one.high, factor, &high))
        return (struct span){0, 2 * LARGEST_SUM};
    return (struct span){lesser(low, high), greater(low, high)};
}

/* The span of `kind` applied to what has span `x` so far, and to `y`. */
static struct span combine(enum kind kind, struct span x, struct span y)
{
    int64_t most = greater(size_of(y) - 1, 0), least = greater(1, greater(y.low, -y.high));
    struct span shrunk = hull((struct span){x.low / least, x.high / least}, (struct span){0, 0});
    switch (kind) {
    case SUM:
        return (struct span){x.low + y.low, x.high + y.high};
    case PRODUCT:
        return hull(times(x, y.low), times(x, y.high));
    case QUOTIENT:
        return y.low >= 0 ? shrunk : hull(shrunk, times(shrunk, -1));
    case REMAINDER:
        return (struct span){greater(lesser(x.low, 0), -most), lesser(greater(x.high, 0), most)};
    case MINIMUM:
        return (struct span){lesser(x.low, y.low), lesser(x.high, y.high)};
    case MAXIMUM:
        return (struct span){greater(x.low, y.low), greater(x.high, y.high)};
    default:
        return hull(x, y);
    }
}

static struct span find_span(const struct line *line, const struct term *term)
{
    if (term->kind <= VARIABLE)
        return span_of(&(struct translator){.puzzle = line->model->puzzle}, term->operand);
    if (is_truth(term->kind) || term->kind == COUNT)
        return (struct span){0, term->kind == COUNT ? (int64_t)term->parts.count - 1 : 1};
    size_t first = term->kind == ELEMENT;
    struct span span = term->parts.items[first]->span;
    if (term->kind == NEGATIVE)
        return times(span, -1);
    if (term->kind == ABSOLUTE)
        return (struct span){greater(0, greater(span.low, -span.high)), size_of(span)};
    for (size_t i = first + 1; i < term->parts.count; i++) {
        span = combine(term->kind, span, term->parts.items[i]->span);
        if (span.low < -LARGEST_SUM || span.high > LARGEST_SUM)
            pm_fail(place_of_term(line, term),
                    "this could pass 10^18, which is too large; use smaller numbers or ranges");
    }
    return span;
}

bool can_be_void(const struct term *term)
{
    struct term *const *parts = term->parts.items;
    if (term->kind == QUOTIENT || term->kind == REMAINDER)
        return parts[1]->span.low <= 0 && parts[1]->span.high >= 0;
    return term->kind == ELEMENT &&
           (parts[0]->span.low < 1 || parts[0]->span.high >= (int64_t)term->parts.count);
}

struct term *finish(const struct line *line, struct term *term)
{
    bool is_known = term->kind > VARIABLE && term->kind != RANGE && term->kind != TUPLE;
    for (size_t i = 0; i < term->parts.count; i++) {
        const struct term *part = term->parts.items[i];
        check_part(line, term, i);
        is_known &= part->kind == NUMBER;
        term->is_partial |= part->is_partial && !is_truth(part->kind);
        term->height = part->height >= term->height ? part->height + 1 : term->height;
    }
    if (term->height > DEEPEST)
        pm_fail(place_of_term(line, term), "this is nested more than %d deep; split the line",
                DEEPEST);
    term->span = find_span(line, term);
    term->is_partial |= can_be_void(term);
    if (!is_known || term->is_partial)
        return term;
    int64_t number = evaluate(term, NULL, &(bool){false});
    *term = (struct term){NUMBER,           .operand = constant(number), .start = term->start,
                          .end = term->end, .span = {number, number},    .family = term->family};
    return term;
}
