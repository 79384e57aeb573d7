/* The getters for one value: text, a whole number, yes or no. */
#include <inttypes.h>

#include "core/base/text.h"
#include "formats/read/tree/tree.h"

const char *pm_text(pm_node *node)
{
    node_simplify(node);
    return node_string(node);
}

/* A bound as people write it: 1000000000 is hard to tell from 100000000. */
static const char *spell_bound(struct arena *arena, int64_t bound)
{
    int zeros = 0;
    int64_t rest = bound;
    for (; rest > 1 && rest % 10 == 0; rest /= 10)
        zeros++;
    if (rest == 1 && zeros >= 6)
        return arena_format(arena, "10^%d", zeros);
    return arena_format(arena, "%" PRId64, bound);
}

static _Noreturn void refuse_range(const pm_node *node, int64_t min, int64_t max)
{
    struct arena *arena = node_arena(node);
    pm_fail(node, "%s is out of range: %s takes %s to %s", node_excerpt(node), node_subject(node),
            spell_bound(arena, min), spell_bound(arena, max));
}

static _Noreturn void refuse_number(const pm_node *node, struct span text)
{
    if (text.start == text.end)
        pm_fail(node, "%s needs a whole number here", node_subject(node));
    const char *advice = "";
    if (span_only(text, "0123456789,_' \u00a0\u2009\u202f"))
        advice = "; write one number, with no comma or space inside it";
    pm_fail(node, "%s takes a whole number, not `%s`%s", node_subject(node), node_excerpt(node),
            advice);
}

int64_t pm_int(pm_node *node, int64_t min, int64_t max)
{
    node_simplify(node);
    struct span text = span_trim(node_text(node));
    const char *at = text.start;
    bool negative = at < text.end && *at == '-';
    if (negative || (at < text.end && *at == '+'))
        at++;
    if (at == text.end || !is_digit(*at))
        refuse_number(node, text);

    int64_t number = 0;
    bool overflow = false;
    for (; at < text.end && is_digit(*at); at++) {
        overflow |= __builtin_mul_overflow(number, 10, &number);
        overflow |= __builtin_add_overflow(number, negative ? '0' - *at : *at - '0', &number);
    }
    /* Programs write 923.0 for 923, but 1.000 is a thousand in much of the world. */
    struct span rest = {at, text.end};
    if (at < text.end && !span_is(rest, ".0") && !span_is(rest, ".00"))
        refuse_number(node, text);
    if (overflow || number < min || number > max)
        refuse_range(node, min, max);
    node->reading = READ_AS_NUMBER;
    node->number = number;
    return number;
}

bool pm_bool(pm_node *node)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off",
                                        "on",    "n",    "y",  "0",   "1"};
    node_simplify(node);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (span_is(span_trim(node_text(node)), words[i])) {
            node->reading = READ_AS_BOOL;
            node->number = (int64_t)(i % 2);
            return node->number;
        }
    }
    pm_fail(node, "%s must be true or false", node_subject(node));
}
