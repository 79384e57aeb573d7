/* Putting flattened constraints back into something like the model's words. A variable that
 * MiniZinc introduced is called by what defines it, such as (q[1] - q[2]), while that is short. */
#include "flatzinc.h"

#include <string.h>

enum { LONGEST_NAME = 120, LONGEST_LABEL = 60 };

struct phrase {
    struct flatzinc *model;
    char text[LONGEST_NAME + sizeof "..."];
    size_t length;
};

static bool is_full(const struct phrase *phrase)
{
    return phrase->length > LONGEST_NAME;
}

static void add(struct phrase *phrase, const char *text, size_t length)
{
    if (is_full(phrase))
        return;
    if (phrase->length + length > LONGEST_NAME) {
        memcpy(phrase->text + phrase->length, "...", sizeof "...");
        phrase->length = LONGEST_NAME + 1;
        return;
    }
    memcpy(phrase->text + phrase->length, text, length);
    phrase->text[phrase->length += length] = '\0';
}

static void add_text(struct phrase *phrase, const char *text)
{
    add(phrase, text, strlen(text));
}

static void add_number(struct phrase *phrase, int64_t number)
{
    char digits[24], *end = digits + sizeof digits, *at = end;
    for (int64_t rest = greater(number, -number); rest || at == end; rest /= 10)
        *--at = (char)('0' + rest % 10);
    if (number < 0)
        *--at = '-';
    add(phrase, at, (size_t)(end - at));
}

static void add_operand(struct phrase *phrase, struct operand operand)
{
    const struct unknown *unknown =
        is_constant(operand) ? NULL : unknown_of(phrase->model, operand);
    if (!unknown)
        add_number(phrase, operand.number);
    else if (unknown->label)
        add_text(phrase, unknown->label);
    else
        add(phrase, unknown->name.text, unknown->name.length);
}

static void add_argument(struct phrase *phrase, const struct argument *argument)
{
    if (argument->kind == SCALAR) {
        add_operand(phrase, argument->scalar);
        return;
    }
    bool is_set = argument->kind == SET;
    add_text(phrase, is_set ? "{" : "[");
    for (size_t i = 0; i < (is_set ? argument->set->count : argument->count) && !is_full(phrase);
         i++) {
        add_text(phrase, i ? ", " : "");
        add_operand(phrase, is_set ? constant(argument->set->items[i].low) : argument->items[i]);
        if (is_set && argument->set->items[i].high > argument->set->items[i].low) {
            add_text(phrase, "..");
            add_number(phrase, argument->set->items[i].high);
        }
    }
    add_text(phrase, is_set ? "}" : "]");
}

static void add_template(struct phrase *phrase, const struct item *item, const char *wording)
{
    for (const char *mark; (mark = strchr(wording, '#')); wording = mark + 2) {
        add(phrase, wording, (size_t)(mark - wording));
        add_argument(phrase, &item->arguments[mark[1] - '0']);
    }
    add_text(phrase, wording);
}

static void add_term(struct phrase *phrase, size_t start, int64_t coefficient,
                     const struct operand *operand)
{
    add_text(phrase, phrase->length == start ? (coefficient < 0 ? "-" : "")
                     : coefficient < 0       ? " - "
                                             : " + ");
    if (!operand || (coefficient != 1 && coefficient != -1)) {
        add_number(phrase, greater(coefficient, -coefficient));
        add_text(phrase, operand ? "*" : "");
    }
    if (operand)
        add_operand(phrase, *operand);
}

/* The terms that `sign` makes positive; or, with `except`, all the others. Constants go last. */
static void add_side(struct phrase *phrase, int sign, const struct term *except)
{
    const struct flatzinc *model = phrase->model;
    size_t start = phrase->length;
    int64_t number = 0;
    for (size_t at = 0; at < model->terms.count; at++) {
        const struct term *term = &model->terms.items[at];
        if (is_constant(term->operand))
            number = (int64_t)((uint64_t)number +
                               (uint64_t)term->coefficient * (uint64_t)term->operand.number);
        else if (except ? term != except : sign * term->coefficient > 0)
            add_term(phrase, start, sign * term->coefficient, &term->operand);
    }
    number = (except || sign < 0) && number > -UNBOUNDED && number < UNBOUNDED ? sign * number : 0;
    if (number || phrase->length == start)
        add_term(phrase, start, number, NULL);
}

static void add_relation(struct phrase *phrase, const struct item *item)
{
    static const char *const signs[] = {
        [PM_EQUAL] = " = ", [PM_AT_MOST] = " <= ", [PM_NOT_EQUAL] = " != "};
    const struct builtin *builtin = item->builtin;
    struct flatzinc *model = phrase->model;
    if (builtin->wording) {
        add_template(phrase, item, builtin->wording);
        return;
    }
    list_terms(model, item);
    if (builtin->shape < ALL_OF) {
        add_side(phrase, 1, NULL);
        add_text(phrase, signs[builtin->how]);
        add_side(phrase, -1, NULL);
        return;
    }
    for (size_t i = 0; i + 1 < model->terms.count; i++) {
        add_text(phrase, !i ? "" : builtin->shape == ALL_OF ? " /\\ " : " \\/ ");
        add_text(phrase, model->terms.items[i].coefficient < 0 ? "not " : "");
        add_operand(phrase, model->terms.items[i].operand);
    }
    add_text(phrase, model->terms.count > 1 ? "" : builtin->shape == ALL_OF ? "true" : "false");
}

static bool is(const struct flatzinc *model, struct operand operand, const struct unknown *unknown)
{
    return !is_constant(operand) && unknown_of(model, operand) == unknown;
}

/* False if the item does not give the unknown as a formula. */
static bool add_definition(struct phrase *phrase, const struct item *item,
                           const struct unknown *unknown)
{
    struct flatzinc *model = phrase->model;
    const char *wording = item->builtin->wording;
    if (is(model, item->truth, unknown)) {
        add_relation(phrase, item);
        return true;
    }
    if (item->builtin->shape > MEMBER && *wording == '#' &&
        is(model, item->arguments[wording[1] - '0'].scalar, unknown)) {
        add_template(phrase, item, wording + strlen("#0 = "));
        return true;
    }
    if (item->builtin->shape > PLUS || item->builtin->how != PM_EQUAL ||
        !is_constant(item->truth) || !item->truth.number)
        return false;
    list_terms(model, item);
    for (size_t at = 0; at < model->terms.count; at++) {
        const struct term *term = &model->terms.items[at];
        if (is(model, term->operand, unknown) &&
            (term->coefficient == 1 || term->coefficient == -1)) {
            add_side(phrase, (int)-term->coefficient, term);
            return true;
        }
    }
    return false;
}

const char *label_of(struct flatzinc *model, struct unknown *unknown)
{
    struct phrase phrase = {model, "(", 1};
    if (!unknown->definition ||
        !add_definition(&phrase, &model->items.items[unknown->definition - 1], unknown) ||
        phrase.length >= LONGEST_LABEL) {
        char *name = pm_alloc(model->puzzle, unknown->name.length + 1, 1);
        return memcpy(name, unknown->name.text, unknown->name.length);
    }
    add_text(&phrase, ")");
    return memcpy(pm_alloc(model->puzzle, phrase.length + 1, 1), phrase.text, phrase.length);
}

void name_after(struct flatzinc *model, const struct item *item, pm_constraint *constraint)
{
    struct phrase phrase = {.model = model};
    const struct unknown *truth = is_constant(item->truth) ? NULL : unknown_of(model, item->truth);
    bool is_plain = truth
                        ? *truth->label == '(' && &model->items.items[truth->definition - 1] == item
                        : item->truth.number;
    if (item->name.length) {
        add(&phrase, item->name.text, item->name.length);
        add_text(&phrase, ": ");
    }
    if (!is_plain && truth)
        add_operand(&phrase, item->truth);
    add_text(&phrase, is_plain ? "" : truth ? " <-> (" : "not (");
    add_relation(&phrase, item);
    add_text(&phrase, is_plain ? "" : ")");
    pm_name(constraint, PM_LAW, "%s", phrase.text);
}
