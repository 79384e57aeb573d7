/* Reads an answer by recursive descent, and tells the referee of each number and each move.
 *
 *     steps   = step, with commas, semicolons or new lines between
 *     step    = sum | sum "=" number | number "=" sum
 *     sum     = product, with + or - between
 *     product = factor, with * or / between
 *     factor  = number | "(" sum ")"                                                          */
#include "answer.h"

#include <string.h>

#include "definition.h"
#include "forward.h"
#include "referee.h"

enum { DEEPEST_BRACKET = 32 };

static const char spaces[] = " \t", breaks[] = ",;\r\n";

struct parser {
    struct referee referee;
    pm_node *node;
    const char *text, *at;
    int depth;
};

static _Noreturn void refuse(const struct parser *parser, const char *problem)
{
    size_t length = *parser->at != '\0';
    while (length && (parser->at[length] & 0xc0) == 0x80)
        length++; /* the rest of a UTF-8 character */
    pm_fail(pm_slice(parser->node, (size_t)(parser->at - parser->text), length), "%s", problem);
}

static const char *skip(const char *at)
{
    return at + strspn(at, spaces);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool ends_step(const char *at)
{
    return strchr(breaks, *skip(at)) != NULL;
}

/* These return the end of what they read, or NULL if it is not there. */
static const char *scan_whole(const char *at, uint64_t *value)
{
    if (!is_digit(*at))
        return NULL;
    for (*value = 0; is_digit(*at); at++)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *at - '0', value))
            return NULL;
    return at;
}

/* 1/3 or (1/3), with no spaces. */
static const char *scan_fraction(const char *at, struct number *fraction)
{
    bool bracketed = *at == '(';
    uint64_t top, bottom;
    if (!(at = scan_whole(at + bracketed, &top)) || *at != '/' ||
        !(at = scan_whole(at + 1, &bottom)) || (bracketed && *at != ')') ||
        calculate_fraction(whole(top), DIVIDE, whole(bottom), fraction) != NO_FLAW)
        return NULL;
    return at + bracketed;
}

static struct number read_whole(struct parser *parser)
{
    struct number number = whole(0);
    const char *end = scan_whole(parser->at, &number.top);
    if (!end)
        refuse(parser, is_digit(*parser->at)
                           ? "this number is too large: the most is 2^64 - 1"
                           : "the answer needs a number here, as in (50 * 8 - 1) / 3");
    if (*end == ',' && strspn(end + 1, "0123456789") == 3 && (end[1] == '0' || ends_step(end + 4)))
        refuse(parser, "this looks like a comma inside a number; leave it out, as in 1000");
    parser->at = end;
    return number;
}

static struct number read_sum(struct parser *parser);

/* 8/3 is one number if an earlier step has made it, except in 1 / 8/3. Otherwise it is a move. */
static struct number read_factor(struct parser *parser, bool divisor)
{
    struct number number;
    const char *at = parser->at = skip(parser->at), *end = scan_fraction(at, &number);
    if (end && number.bottom > 1 && referee_has(&parser->referee, number) &&
        (*at == '(' || !divisor)) {
        parser->at = end;
    } else if (*at == '(' || *at == '[') {
        if (++parser->depth > DEEPEST_BRACKET)
            refuse(parser, "these brackets are nested more than 32 deep");
        parser->at++;
        number = read_sum(parser);
        parser->at = skip(parser->at);
        if (*parser->at != (*at == '(' ? ')' : ']'))
            refuse(parser, "the answer needs an operator or a closing bracket here");
        parser->at++;
        parser->depth--;
        return number;
    } else {
        number = read_whole(parser);
    }
    referee_take(&parser->referee, number);
    return number;
}

/* Reads the next sign, if it is one of these two. */
static bool accept(struct parser *parser, enum operation one, enum operation other,
                   enum operation *operation)
{
    const char *at = skip(parser->at);
    size_t length = read_sign(at, operation);
    if (!length || (*operation != one && *operation != other))
        return false;
    parser->at = at + length;
    return true;
}

static struct number read_product(struct parser *parser)
{
    struct number product = read_factor(parser, false);
    for (enum operation operation; accept(parser, MULTIPLY, DIVIDE, &operation);)
        product = referee_calculate(&parser->referee, product, operation,
                                    read_factor(parser, operation == DIVIDE));
    return product;
}

static struct number read_sum(struct parser *parser)
{
    struct number sum = read_product(parser);
    for (enum operation operation; accept(parser, ADD, SUBTRACT, &operation);)
        sum = referee_calculate(&parser->referee, sum, operation, read_product(parser));
    return sum;
}

/* What follows "=". In 50 * 8 = 400 - 1 = 399, the 400 also begins the next step. */
static struct number read_claim(struct parser *parser, struct number result, bool *runs_on)
{
    struct number claim;
    const char *start = parser->at = skip(parser->at + 1), *end = scan_fraction(start, &claim);
    if (end && parser->referee.game->rules.fractions && (ends_step(end) || result.bottom > 1)) {
        parser->at = end;
    } else {
        bool negative = *start == '-'; /* the move that gave it is the fault */
        parser->at += negative && parser->referee.fault;
        claim = read_whole(parser);
        if (parser->referee.fault && *parser->at == '.')
            parser->at += 1 + strspn(parser->at + 1, "0123456789");
    }
    enum operation operation;
    *runs_on = read_sign(skip(parser->at), &operation) && is_digit(*start);
    if (*runs_on)
        parser->at = start;
    return claim;
}

static void read_step(struct parser *parser)
{
    struct number claim = whole(0);
    const char *end = scan_whole(parser->at, &claim.top);
    bool claimed = end && *skip(end) == '=', runs_on = false;
    if (claimed)
        parser->at = skip(skip(end) + 1);
    const char *sum = parser->at;
    struct number result = read_sum(parser);
    size_t length = (size_t)(parser->at - sum);
    parser->at = skip(parser->at);
    if (!claimed && *parser->at == '=') {
        claimed = true;
        claim = read_claim(parser, result, &runs_on);
    }
    if (claimed)
        referee_compare(&parser->referee, sum, length, result, claim);
    referee_put(&parser->referee, result);
    if (runs_on || ends_step(parser->at))
        return;
    parser->at = skip(parser->at);
    refuse(parser, *parser->at == ')'   ? "this bracket was never opened"
                   : *parser->at == '.' ? "write whole numbers, or fractions such as 7/2"
                                        : "the answer needs an operator here: + - * or /");
}

static void read_steps(struct parser *parser, pm_node *node)
{
    parser->node = node;
    parser->text = pm_text(node);
    parser->at = parser->text + strspn(parser->text, " \t\r\n");
    do {
        read_step(parser);
        parser->at += strspn(parser->at, " \t,;\r\n");
    } while (*parser->at);
}

const char *check_answer(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state)
{
    (void)puzzle;
    struct parser parser = {.referee = referee_start(data)};
    struct referee *referee = &parser.referee;
    size_t count = 1;
    pm_node **items = pm_is_list(answer) ? pm_list(answer, 0, SIZE_MAX, &count) : &answer;
    for (size_t i = 0; i < count; i++)
        read_steps(&parser, items[i]);
    referee_finish(referee);
    if (count && !referee->fault) { /* with no steps, the nearest tile is the outcome */
        memset(state, 0, state_size(data));
        *(struct number *)state = referee->free[referee->count - 1];
    }
    return referee->fault;
}
