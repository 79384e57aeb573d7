/* Splitting a line into numbers, words and signs. */
#include "model.h"

#include <string.h>

/* Longer ones first. Those that no rule of the grammar has are here to be given advice. */
static const char *const signs[][2] = {
    {"<->"},     {"<=>"},     {"->"},     {"=>"},     {"=<"},      {"<="},
    {">="},      {"==", "="}, {"!="},     {"<>"},     {".."},      {"&&"},
    {"||"},      {"/\\"},     {"\\/"},    {"**"},     {"≤", "<="}, {"≥", ">="},
    {"≠", "!="}, {"×", "*"},  {"÷", "/"}, {"−", "-"}, {"→", "->"}, {"↔", "<->"},
};

static const char *const *sign_at(const char *text)
{
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (*text == *signs[i][0] && strncmp(text, signs[i][0], strlen(signs[i][0])) == 0)
            return signs[i];
    return NULL;
}

static bool is_in_word(const char *text)
{
    char c = *text;
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' ||
           ((unsigned char)c > 127 && !sign_at(text));
}

pm_node *place_of_token(const struct lexer *lexer, struct token token)
{
    return pm_slice(lexer->node, token.start, token.end - token.start);
}

/* Whether three digits here continue the number before them: the 000 of 1,000 or 1 000, or the 500
 * of 0..1,500. Read apart, they would silently be other values. */
static bool is_thousands(const char *text, size_t start)
{
    if (start < 2 || !strchr(", ", text[start - 1]))
        return false;
    size_t first = start - 1;
    while (first && text[first - 1] >= '0' && text[first - 1] <= '9')
        first--;
    size_t before = first;
    while (before && strchr(" -", text[before - 1]))
        before--;
    bool ends_range = before && text[before - 1] == '.' && text[start - 1] == ',';
    return first < start - 1 && (text[start] == '0' || ends_range);
}

static struct token scan_word(const struct lexer *lexer, size_t start)
{
    const char *text = lexer->text + start;
    size_t length = 0;
    while (is_in_word(text + length))
        length++;
    struct token token = {WORD, {text, length}, 0, start, start + length};
    if (strspn(text, "0123456789") < length)
        return token;
    token.kind = DIGITS;
    if (length == 3 && is_thousands(lexer->text, start))
        pm_fail(pm_slice(lexer->node, start - 1, 1),
                "this looks like a mark for thousands; leave it out, as in 1000, or put a comma "
                "and a space between two numbers");
    for (size_t i = 0; i < length; i++) {
        if (token.number > (LARGEST_SUM - (text[i] - '0')) / 10)
            pm_fail(place_of_token(lexer, token), "this number is too large; the most is 10^18");
        token.number = token.number * 10 + (text[i] - '0');
    }
    return token;
}

static struct token scan(const struct lexer *lexer, size_t from)
{
    size_t start = from + strspn(lexer->text + from, " \t\r\n");
    const char *text = lexer->text + start;
    if (!*text)
        return (struct token){END, {text, 0}, 0, from, from};
    if (is_in_word(text))
        return scan_word(lexer, start);
    const char *close = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    if (close)
        return (struct token){QUOTED,
                              {text + 1, (size_t)(close - text) - 1},
                              0,
                              start,
                              start + (size_t)(close - text) + 1};
    const char *const *sign = sign_at(text);
    if (!sign)
        return (struct token){SIGN, {text, 1}, 0, start, start + 1};
    const char *spelling = sign[1] ? sign[1] : sign[0];
    return (struct token){SIGN, {spelling, strlen(spelling)}, 0, start, start + strlen(sign[0])};
}

struct lexer lexer_new(pm_node *node)
{
    struct lexer lexer = {.node = node, .text = pm_text(node)};
    lexer.token = scan(&lexer, 0);
    return lexer;
}

struct token take(struct lexer *lexer)
{
    struct token token = lexer->token;
    if (++lexer->taken > MOST_TOKENS)
        pm_fail(place_of_token(lexer, token),
                "a line may have %d names, numbers and signs at most; split it", MOST_TOKENS);
    lexer->taken_to = token.end;
    lexer->token = scan(lexer, token.end);
    return token;
}

bool is_next(const struct lexer *lexer, const char *spelling)
{
    return lexer->token.kind != QUOTED && word_is(lexer->token.word, spelling);
}

bool accept(struct lexer *lexer, const char *spelling)
{
    bool found = is_next(lexer, spelling);
    if (found)
        take(lexer);
    return found;
}

bool is_keyword(struct word word)
{
    return word_is(word, "and") || word_is(word, "or") || word_is(word, "not") ||
           word_is(word, "in");
}
