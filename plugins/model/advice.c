/* What people type in place of the grammar's own words, and what to tell them. */
#include "advice.h"

#include <string.h>
#include <strings.h>

static const char *const cures[][2] = {
    {"&&", "write `and`"},
    {"&", "write `and`"},
    {"/\\", "write `and`"},
    {"AND", "write `and`"},
    {"||", "write `or`"},
    {"\\/", "write `or`"},
    {"OR", "write `or`"},
    {"xor", "write `!=` between two comparisons, each in brackets"},
    {"!", "write `not`"},
    {"NOT", "write `not`"},
    {"|", "write `or`, or abs(...) for an absolute value"},
    {"<>", "write `!=`"},
    {"=<", "write `<=`"},
    {"=>", "write `>=` to compare, or `->` for \"implies\""},
    {"<=>", "write `<->`"},
    {"^", "there are no powers, so write x*x"},
    {"**", "there are no powers, so write x*x"},
    {"div", "write `/`"},
    {"mod", "write `%`"},
    {".", "there are only whole numbers, so multiply through"},
    {";", "give each constraint a line of its own, after a dash"},
    {":", "a constraint's name needs a space after its colon"},
    {"..", "a range can only follow `in`"},
    {"[", "there are no arrays, so write q1, or element(i, a, b, c)"},
    {"if", "write `a -> b`"},
    {"sum", "there are no loops, so write x + y + z"},
    {"forall", "there are no loops, so write each constraint out, or use MiniZinc"},
    {"exists", "there are no loops, so write `a or b or c`, or use MiniZinc"},
    {"alldifferent", "write different(x, y, z)"},
    {"all_different", "write different(x, y, z)"},
    {"alldiff", "write different(x, y, z)"},
    {"distinct", "write different(x, y, z)"},
    {"true", "write 1"},
    {"false", "write 0"},
};

static const char *cure_for(struct word word)
{
    for (size_t i = 0; i < sizeof cures / sizeof *cures; i++)
        if (word_is(word, cures[i][0]))
            return cures[i][1];
    return NULL;
}

/* Whether one letter added, dropped or changed, or two swapped, would make the word this name. */
static bool is_slip_for(struct word word, const char *name)
{
    size_t length = strlen(name), same = 0, tail = 0;
    size_t shorter = length < word.length ? length : word.length;
    while (same < shorter && strncasecmp(word.text + same, name + same, 1) == 0)
        same++;
    while (same + tail < shorter && word.text[word.length - 1 - tail] == name[length - 1 - tail])
        tail++;
    size_t here = word.length - same - tail, there = length - same - tail;
    if (here == 2 && there == 2)
        return word.text[same] == name[same + 1] && word.text[same + 1] == name[same];
    return here + there == 0 || (here <= 1 && there <= 1 && shorter > 2);
}

void refuse_name(const struct model *model, const struct lexer *lexer, struct token name)
{
    pm_node *place = place_of_token(lexer, name);
    int length = (int)name.word.length, digits = (int)strspn(name.word.text, "0123456789");
    const char *text = name.word.text, *cure = cure_for(name.word);
    if (digits && digits < length)
        cure = pm_format(model->puzzle, "to multiply, write %.*s*%.*s", digits, text,
                         length - digits, text + digits);
    for (size_t i = 0; i < model->symbols.count && !cure; i++)
        if (is_slip_for(name.word, model->symbols.items[i]->name))
            cure = pm_format(model->puzzle, "did you mean `%s`?", model->symbols.items[i]->name);
    if (!cure && is_next(lexer, "("))
        cure = "the functions are abs, min, max, count, element and different";
    if (!cure && is_next(lexer, "["))
        cure = cure_for(lexer->token.word);
    pm_fail(place, "unknown name `%.*s`; %s", length, text,
            cure ? cure : "declare it under `variables`, or put it among a variable's values");
}

void refuse_token(const struct lexer *lexer, const char *wanted)
{
    struct token token = lexer->token;
    pm_node *place = place_of_token(lexer, token);
    if (token.kind == END)
        pm_fail(place, "the line ends where it needs %s", wanted);
    const char *cure = cure_for(token.word);
    if (!cure && strstr(wanted, "operator") && token.kind != SIGN)
        cure = "write `*` to multiply, and begin each constraint with a dash of its own";
    pm_fail(place, "`%s` is here in place of %s%s%s", pm_text(place), wanted, cure ? "; " : "",
            cure ? cure : "");
}
