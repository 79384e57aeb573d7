/* Taking tokens, and refusing the wrong ones. */
#include "scan.h"

#include <string.h>

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

void pass(struct scanner *scanner, size_t length)
{
    const char *at = scanner->at + length;
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r' || *at == '%')
        at += *at == '%' ? strcspn(at, "\n") : 1;
    scanner->at = at;
}

pm_node *place_at(const struct scanner *scanner, struct word word)
{
    const struct flatzinc *model = scanner->model;
    return pm_slice(model->translator.text, (size_t)(word.text - model->text), word.length);
}

void refuse_next(const struct scanner *scanner, const char *wanted)
{
    pm_fail(place_at(scanner, next_word(scanner)),
            "FlatZinc needs %s here; if this is a MiniZinc model, flatten it with `minizinc -c "
            "--solver pencilmark`",
            wanted);
}

void refuse_floats(const struct scanner *scanner, struct word word)
{
    pm_fail(place_at(scanner, word),
            "floats are not supported, only integers and Booleans; scale them to whole numbers");
}

struct word next_word(const struct scanner *scanner)
{
    const char *end = scanner->at;
    while (is_letter(*end) || (end > scanner->at && is_digit(*end)))
        end++;
    return (struct word){scanner->at, (size_t)(end - scanner->at)};
}

bool at_number(const struct scanner *scanner)
{
    return is_digit(scanner->at[*scanner->at == '-' || *scanner->at == '+']);
}

bool accept(struct scanner *scanner, const char *token)
{
    const char *at = scanner->at;
    size_t length = 0;
    for (; token[length]; length++)
        if (at[length] != token[length])
            return false;
    if (is_letter(*token) && (is_letter(at[length]) || is_digit(at[length])))
        return false;
    pass(scanner, length);
    return true;
}

void expect(struct scanner *scanner, const char *token)
{
    if (!accept(scanner, token))
        refuse_next(scanner, pm_format(scanner->model->puzzle, "`%s`", token));
}

struct word take_word(struct scanner *scanner)
{
    struct word word = next_word(scanner);
    if (!word.length)
        refuse_next(scanner, "a name");
    pass(scanner, word.length);
    return word;
}

struct word take_string(struct scanner *scanner)
{
    const char *start = scanner->at, *end = start + 1;
    while (*start == '"' && *end && *end != '"')
        end += 1 + (*end == '\\' && end[1]);
    if (*start != '"' || !*end)
        refuse_next(scanner, "a string in quotes");
    pass(scanner, (size_t)(end + 1 - start));
    return (struct word){start + 1, (size_t)(end - start - 1)};
}

static int digit_value(char c)
{
    return is_digit(c) ? c - '0' : is_letter(c) ? (c | 0x20) - 'a' + 10 : 99;
}

/* A number past UNBOUNDED reads as that, which nothing but a bound can be. */
int64_t take_number(struct scanner *scanner)
{
    if (!at_number(scanner))
        refuse_next(scanner, "a whole number");
    const char *start = scanner->at, *at = start + !is_digit(*start);
    int base = *at != '0' ? 10 : at[1] == 'x' ? 16 : at[1] == 'o' ? 8 : 10;
    int64_t number = 0;
    for (at += base == 10 ? 0 : 2; digit_value(*at) < base; at++)
        number = number < UNBOUNDED / base ? number * base + digit_value(*at) : UNBOUNDED;
    if ((*at == '.' && is_digit(at[1])) || (*at | 0x20) == 'e')
        refuse_floats(scanner, (struct word){start, (size_t)(at - start) + 2});
    pass(scanner, (size_t)(at - start));
    return *start == '-' ? -number : number;
}

void pass_balanced(struct scanner *scanner)
{
    for (size_t depth = 0; *scanner->at && *scanner->at != ';';) {
        char c = *scanner->at;
        if ((c == ')' || c == ']' || c == '}') && !depth--)
            return;
        depth += c == '(' || c == '[' || c == '{';
        if (c == '"')
            take_string(scanner);
        else
            pass(scanner, 1);
    }
}
