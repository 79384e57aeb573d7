/* Reads an answer by recursive descent, and tells the referee of each number and each move.
 *
 *     steps   = step, with commas, semicolons or new lines between
 *     step    = sum | sum "=" number | number "=" sum
 *     sum     = product, with + or - between
 *     product = factor, with * or / between
 *     factor  = number | "(" sum ")" | "-" factor                                             */
#include <stdlib.h>
#include <string.h>

#include "countdown.h"
#include "definition.h"
#include "forward.h"
#include "referee.h"

enum { DEEPEST_BRACKET = 32 };

static const char spaces[] = " \t", breaks[] = ",;\r\n";

struct parser {
    struct referee referee;
    pm_node **items;
    const char *text, *at; /* the items, each followed by a comma */
    int depth;
};

static _Noreturn void refuse(const struct parser *parser, const char *problem)
{
    size_t offset = (size_t)(parser->at - parser->text), length = 1;
    pm_node **item = parser->items;
    for (; offset > strlen(pm_text(*item)); item++)
        offset -= strlen(pm_text(*item)) + 1;
    while ((parser->at[length] & 0xc0) == 0x80)
        length++; /* the rest of a UTF-8 character */
    pm_fail(pm_slice(*item, offset, length), "%s", problem);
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

static size_t minus_length(const char *at)
{
    enum operation operation;
    size_t length = is_digit(*at) ? 0 : read_sign(at, &operation);
    return length && operation == SUBTRACT ? length : 0;
}

/* These return the end of what they read, or NULL if it is not there. */
static const char *scan_digits(const char *at, integer sign, integer *value)
{
    for (; is_digit(*at); at++)
        if (calculate_whole(*value, MULTIPLY, 10, value) ||
            calculate_whole(*value, ADD, sign * (*at - '0'), value))
            return NULL;
    return at;
}

static const char *scan_whole(const char *at, struct number *number)
{
    size_t minus = minus_length(at);
    *number = whole(0);
    return is_digit(at[minus]) ? scan_digits(at + minus, minus ? -1 : 1, &number->top) : NULL;
}

/* The ,850 of 23,850. */
static const char *scan_group(const char *at, struct number *number)
{
    bool is_group = *at == ',' && strspn(at + 1, "0123456789") == 3;
    return is_group ? scan_digits(at + 1, number->top < 0 ? -1 : 1, &number->top) : NULL;
}

/* 1/3 or (1/3), with no spaces. */
static const char *scan_fraction(const char *at, struct number *fraction)
{
    bool bracketed = *at == '(';
    struct number top, bottom;
    if (!(at = scan_whole(at + bracketed, &top)) || *at != '/' ||
        !(at = scan_whole(at + 1, &bottom)) || (bracketed && *at != ')') ||
        calculate_fraction(top, DIVIDE, bottom, fraction) != NO_FLAW)
        return NULL;
    return at + bracketed;
}

/* A comma may be inside a number or end a step: `= 23,850` or `= 400,400 - 1`. So this takes the
 * longest number that fits: the one `expected`, or else one that is there to be used. If none does,
 * the answer is wrong either way, and it takes the groups that could hardly begin a step. */
static const char *scan_fitting(const struct parser *parser, const struct number *expected,
                                struct number *number)
{
    struct number longer;
    const char *end = NULL;
    bool fitted = false;
    for (const char *at = scan_whole(parser->at, &longer); at; at = scan_group(at, &longer)) {
        bool fits = expected ? is_equal(longer, *expected) : referee_has(&parser->referee, longer);
        if (!end || fits || (!fitted && (at[-3] == '0' || ends_step(at)))) {
            *number = longer;
            end = at;
        }
        fitted |= fits;
    }
    return end;
}

static struct number read_whole(struct parser *parser, const struct number *expected)
{
    struct number number;
    const char *end = scan_fitting(parser, expected, &number);
    if (!end)
        refuse(parser, is_digit(*parser->at)
                           ? "this number is too large: the most is 2^127 - 1"
                           : "the answer needs a number here, as in (50 * 8 - 1) / 3");
    parser->at = end;
    return number;
}

static struct number read_sum(struct parser *parser);
static struct number read_factor(struct parser *parser, bool divisor);

/* What follows a bracket or a leading minus. */
static struct number read_nested(struct parser *parser, bool divisor)
{
    char opening = *parser->at;
    size_t minus = minus_length(parser->at);
    if (++parser->depth > DEEPEST_BRACKET)
        refuse(parser, "these brackets and signs are nested more than 32 deep");
    parser->at += minus ? minus : 1;
    struct number number =
        minus ? referee_negate(&parser->referee, read_factor(parser, divisor)) : read_sum(parser);
    parser->depth--;
    if (minus)
        return number;
    parser->at = skip(parser->at);
    if (*parser->at != (opening == '(' ? ')' : ']'))
        refuse(parser, "the answer needs an operator or a closing bracket here");
    parser->at++;
    return number;
}

/* 8/3 is one number if an earlier step has made it, except in 1 / 8/3. Otherwise it is a move.
 * Likewise -7. */
static struct number read_factor(struct parser *parser, bool divisor)
{
    struct referee *referee = &parser->referee;
    struct number number;
    const char *at = parser->at = skip(parser->at), *end = scan_fraction(at, &number);
    if (end && number.bottom > 1 && referee_has(referee, number) && (*at == '(' || !divisor))
        parser->at = end;
    else if (*at == '(' || *at == '[' ||
             (minus_length(at) &&
              !(scan_fitting(parser, NULL, &number) && referee_has(referee, number))))
        return read_nested(parser, divisor);
    else
        number = read_whole(parser, NULL);
    referee_take(referee, number);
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
        claim = read_whole(parser, &result);
        if (parser->referee.fault && *parser->at == '.')
            parser->at += 1 + strspn(parser->at + 1, "0123456789");
    }
    enum operation operation;
    *runs_on = read_sign(skip(parser->at), &operation) && *start != '(';
    if (*runs_on)
        parser->at = start;
    return claim;
}

static void read_step(struct parser *parser)
{
    struct number claim;
    const char *end = scan_whole(parser->at, &claim);
    for (const char *further = end; further; further = scan_group(end, &claim))
        end = further;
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

/* A list in square brackets is cut at every comma, even one in a number, so it is joined again. */
static struct referee follow(const struct game *game, pm_node *answer)
{
    size_t count = 1, length = 1;
    pm_node **items = pm_is_list(answer) ? pm_list(answer, 0, SIZE_MAX, &count) : &answer;
    for (size_t i = 0; i < count; i++)
        length += strlen(pm_text(items[i])) + 1;
    char *text = pm_alloc(game->puzzle, length, 1), *out = text;
    for (size_t i = 0; i < count; i++)
        out = stpcpy(stpcpy(out, pm_text(items[i])), ",");
    struct parser parser = {referee_start(game, answer), items, text, text, 0};
    for (parser.at += strspn(parser.at, " \t\r\n"); *parser.at;) {
        read_step(&parser);
        parser.at += strspn(parser.at, " \t,;\r\n");
    }
    return parser.referee;
}

const char *check_answer(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state)
{
    (void)puzzle;
    struct referee referee = follow(data, answer);
    referee_finish(&referee);
    /* With no steps, the nearest tile is the outcome. */
    if (!referee.fault && referee.stepped)
        close_state(data, &(struct hand){1, {referee.free[referee.count - 1]}}, state);
    return referee.fault;
}

static int compare_numbers(const void *a, const void *b)
{
    const struct number *first = a, *second = b;
    return is_less(*second, *first) - is_less(*first, *second);
}

const char *resume_answer(pm_puzzle *puzzle, void *data, pm_node *answer, void *state)
{
    (void)puzzle;
    struct game *game = data;
    struct referee referee = follow(game, answer);
    if (referee.fault)
        return referee.fault;
    qsort(referee.free, referee.count, sizeof *referee.free, compare_numbers);
    struct hand hand = {.count = game->count = referee.count};
    for (size_t i = 0; i < hand.count; i++) {
        struct number left = hand.numbers[i] = referee.free[i];
        game->tiles[i] = (uint64_t)left.top;
        game->untabled |= left.bottom != 1 || left.top < 1 || left.top > INT64_MAX;
    }
    close_state(game, &hand, state);
    return NULL;
}
