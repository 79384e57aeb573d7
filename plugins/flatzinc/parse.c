/* FlatZinc's items: declarations, constraints, and what to solve for. */
#include "scan.h"

#include <string.h>

struct type {
    bool is_variable, is_bool;
    struct span bounds;
    const struct set *values;
};

struct annotations {
    bool is_output, wants_domain_consistency;
    struct set ranges;
    struct word name;
    struct operand defined;
};

static void take_ranges(struct scanner *scanner, struct set *ranges)
{
    expect(scanner, "[");
    do {
        struct span range = {1, 0};
        if (!accept(scanner, "{}")) {
            range.low = take_number(scanner);
            expect(scanner, "..");
            range.high = take_number(scanner);
        }
        *PUSH(scanner->model->puzzle, *ranges) = range;
    } while (accept(scanner, ","));
    expect(scanner, "]");
}

static struct annotations take_annotations(struct scanner *scanner)
{
    struct annotations found = {.defined = constant(0)};
    while (accept(scanner, "::")) {
        if (*scanner->at == '"') {
            found.name = take_string(scanner);
            continue;
        }
        struct word name = take_word(scanner);
        found.is_output |= word_is(name, "output_var") || word_is(name, "output_array");
        found.wants_domain_consistency |=
            word_is(name, "domain") || word_is(name, "domain_propagation");
        if (!accept(scanner, "("))
            continue;
        if (word_is(name, "output_array"))
            take_ranges(scanner, &found.ranges);
        else if (word_is(name, "mzn_constraint_name"))
            found.name = take_string(scanner);
        else if (word_is(name, "defines_var") && name_find(&scanner->names, next_word(scanner)))
            found.defined = take_scalar(scanner);
        pass_balanced(scanner);
        expect(scanner, ")");
    }
    return found;
}

static struct type take_type(struct scanner *scanner)
{
    struct type type = {accept(scanner, "var"), .bounds = {-UNBOUNDED, UNBOUNDED}};
    struct word word = next_word(scanner);
    if (accept(scanner, "set")) {
        if (type.is_variable)
            pm_fail(place_at(scanner, word),
                    "set variables are not supported; flatten with `minizinc "
                    "-c --solver pencilmark`, which makes them Booleans");
        expect(scanner, "of");
        word = next_word(scanner);
    }
    if (accept(scanner, "float"))
        refuse_floats(scanner, word);
    type.is_bool = accept(scanner, "bool");
    if (type.is_bool) {
        type.bounds = (struct span){0, 1};
    } else if (at_number(scanner)) {
        type.bounds.low = take_number(scanner);
        expect(scanner, "..");
        type.bounds.high = take_number(scanner);
    } else if (*scanner->at == '{') {
        type.values = take_set(scanner);
    } else if (!accept(scanner, "int")) {
        refuse_next(scanner, "a declaration, `constraint` or `solve`");
    }
    return type;
}

static void add_output(struct scanner *scanner, struct output output)
{
    uint64_t cells = 1;
    for (size_t i = 0; i < output.ranges.count; i++)
        if (__builtin_mul_overflow(
                cells, greater(0, output.ranges.items[i].high - output.ranges.items[i].low + 1),
                &cells))
            cells = UINT64_MAX;
    if (output.value.kind == SCALAR
            ? output.ranges.count
            : output.value.kind != ARRAY || !output.ranges.count || cells != output.value.count)
        pm_fail(place_at(scanner, output.name),
                "the output annotation does not fit what is declared");
    *PUSH(scanner->model->puzzle, scanner->model->outputs) = output;
}

static void define(struct scanner *scanner, struct word name, struct argument meaning)
{
    pm_puzzle *puzzle = scanner->model->puzzle;
    if (name_find(&scanner->names, name))
        pm_fail(place_at(scanner, name), "`%.*s` is declared twice", (int)name.length, name.text);
    struct argument *kept = pm_alloc(puzzle, 1, sizeof *kept);
    *kept = meaning;
    name_add(puzzle, &scanner->names, name, kept);
}

static void take_declaration(struct scanner *scanner)
{
    struct flatzinc *model = scanner->model;
    bool is_array = accept(scanner, "array");
    if (is_array) {
        take_ranges(scanner, &(struct set){0});
        expect(scanner, "of");
    }
    struct type type = take_type(scanner);
    expect(scanner, ":");
    struct word name = take_word(scanner);
    struct annotations annotations = take_annotations(scanner);
    struct argument value = {SCALAR, .scalar = variable((int)model->unknowns.count)};
    if (is_array || !type.is_variable || *scanner->at == '=') {
        expect(scanner, "=");
        value = take_argument(scanner);
    } else {
        *PUSH(model->puzzle, model->unknowns) =
            (struct unknown){name, {-UNBOUNDED, UNBOUNDED}, .alias = value.scalar.variable};
    }
    if (type.is_variable && value.kind != (is_array ? ARRAY : SCALAR))
        pm_fail(place_at(scanner, name), "the value does not fit the type");
    for (size_t i = 0; type.is_variable && i < (is_array ? value.count : 1); i++)
        restrict_to(model, is_array ? value.items[i] : value.scalar, type.bounds, type.values);
    define(scanner, name, value);
    if (annotations.is_output)
        add_output(scanner, (struct output){name, value, type.is_bool, annotations.ranges});
}

static bool fits(const struct argument *argument, char wanted)
{
    if (wanted == 'i' || wanted == 'c')
        return argument->kind == SCALAR && (wanted == 'i' || is_constant(argument->scalar));
    for (size_t i = 0; wanted == 'k' && argument->kind == ARRAY && i < argument->count; i++)
        if (!is_constant(argument->items[i]))
            return false;
    return argument->kind == (wanted == 's' ? SET : ARRAY);
}

static const struct builtin *find_builtin(struct scanner *scanner, const struct names *known,
                                          struct word name, bool *is_reified)
{
    struct word stem = name;
    *is_reified = name.length > 5 && memcmp(name.text + name.length - 5, "_reif", 5) == 0;
    stem.length -= *is_reified ? 5 : 0;
    const struct builtin *builtin = name_find(known, stem);
    if (builtin && (!*is_reified || builtin->shape <= MEMBER))
        return builtin;
    if (strstr(pm_text(place_at(scanner, name)), "float"))
        refuse_floats(scanner, name);
    pm_fail(
        place_at(scanner, name),
        "the constraint `%.*s` is not supported; flatten with `minizinc -c --solver pencilmark`",
        (int)name.length, name.text);
}

/* One argument more than its signature has is the truth of a reified constraint. */
static void take_arguments(struct scanner *scanner, struct item *item, bool is_reified)
{
    const char *signature = item->builtin->signature;
    item->arguments = pm_alloc(scanner->model->puzzle, strlen(signature), sizeof *item->arguments);
    for (size_t i = 0; signature[i]; i++) {
        expect(scanner, i ? "," : "(");
        struct word start = next_word(scanner);
        item->arguments[i] = take_argument(scanner);
        if (!fits(&item->arguments[i], signature[i]))
            pm_fail(place_at(scanner, start), "%s takes another type here", item->builtin->name);
    }
    if (is_reified || (item->builtin->shape <= MEMBER && *scanner->at == ',')) {
        expect(scanner, ",");
        item->truth = take_scalar(scanner);
        restrict_to(scanner->model, item->truth, (struct span){0, 1}, NULL);
    }
    item->text.length = (size_t)(scanner->at + 1 - item->text.text);
    expect(scanner, ")");
    if (item->builtin->shape == WEIGHTED && item->arguments[0].count != item->arguments[1].count)
        pm_fail(place_at(scanner, item->text), "there must be a coefficient for each variable");
}

static void take_constraint(struct scanner *scanner, const struct names *known)
{
    struct flatzinc *model = scanner->model;
    struct item item = {.text = take_word(scanner), .truth = constant(1)};
    bool is_reified;
    item.builtin = find_builtin(scanner, known, item.text, &is_reified);
    take_arguments(scanner, &item, is_reified);
    struct annotations annotations = take_annotations(scanner);
    item.name = annotations.name;
    item.wants_domain_consistency = annotations.wants_domain_consistency;
    if (strcmp(item.builtin->name, "bool2int") == 0 && is_constant(item.truth) &&
        item.truth.number) {
        unify(model, item.arguments[0].scalar, item.arguments[1].scalar);
        return;
    }
    *PUSH(model->puzzle, model->items) = item;
    if (!is_constant(annotations.defined))
        unknown_of(model, annotations.defined)->definition = model->items.count;
}

static void take_goal(struct scanner *scanner)
{
    struct flatzinc *model = scanner->model;
    while (accept(scanner, "::"))
        take_search(scanner, 0);
    model->sense = accept(scanner, "maximize") ? 1 : accept(scanner, "minimize") ? -1 : 0;
    if (model->sense)
        model->objective = take_scalar(scanner);
    else if (!accept(scanner, "satisfy"))
        refuse_next(scanner, "`satisfy`, `minimize` or `maximize`");
    expect(scanner, ";");
    if (*scanner->at)
        refuse_next(scanner, "the end of the file");
}

void parse(struct flatzinc *model)
{
    struct scanner scanner = {.model = model, .at = model->text};
    struct names known = {0};
    for (const struct builtin *builtin = builtins; builtin->name; builtin++)
        name_add(model->puzzle, &known, (struct word){builtin->name, strlen(builtin->name)},
                 (void *)builtin);
    define(&scanner, (struct word){"false", 5}, (struct argument){SCALAR, .scalar = constant(0)});
    define(&scanner, (struct word){"true", 4}, (struct argument){SCALAR, .scalar = constant(1)});
    for (pass(&scanner, 0); !accept(&scanner, "solve"); expect(&scanner, ";")) {
        if (accept(&scanner, "constraint"))
            take_constraint(&scanner, &known);
        else if (accept(&scanner, "predicate"))
            pass_balanced(&scanner);
        else
            take_declaration(&scanner);
    }
    take_goal(&scanner);
}
