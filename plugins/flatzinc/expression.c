/* FlatZinc's expressions, which never nest, and its search annotations, which do. */
#include "scan.h"

enum { DEEPEST_SEARCH = 100 };

/* {1, 3, 5} or 1..5 */
const struct set *take_set(struct scanner *scanner)
{
    pm_puzzle *puzzle = scanner->model->puzzle;
    struct set *set = pm_alloc(puzzle, 1, sizeof *set);
    bool is_listed = accept(scanner, "{");
    for (bool more = !is_listed || *scanner->at != '}'; more;) {
        int64_t low = take_number(scanner);
        int64_t high = accept(scanner, "..") ? take_number(scanner) : low;
        *PUSH(puzzle, *set) = (struct span){low, high};
        more = is_listed && accept(scanner, ",");
    }
    if (is_listed)
        expect(scanner, "}");
    set_tidy(set);
    return set;
}

static struct argument take_named(struct scanner *scanner)
{
    struct word name = take_word(scanner);
    const struct argument *meaning = name_find(&scanner->names, name);
    if (!meaning)
        pm_fail(place_at(scanner, name), "`%.*s` has not been declared", (int)name.length,
                name.text);
    if (meaning->kind != ARRAY || !accept(scanner, "["))
        return *meaning;
    int64_t index = take_number(scanner);
    if (index < 1 || (uint64_t)index > meaning->count)
        pm_fail(place_at(scanner, name), "this array has no item %lld", (long long)index);
    expect(scanner, "]");
    return (struct argument){SCALAR, .scalar = meaning->items[index - 1]};
}

static struct argument take_single(struct scanner *scanner)
{
    const char *start = scanner->at;
    if (*start == '{')
        return (struct argument){SET, .set = take_set(scanner)};
    if (!at_number(scanner))
        return take_named(scanner);
    int64_t number = take_number(scanner);
    if (*scanner->at == '.') {
        scanner->at = start;
        return (struct argument){SET, .set = take_set(scanner)};
    }
    if (number > LARGEST_SUM || number < -LARGEST_SUM)
        pm_fail(place_at(scanner, (struct word){start, (size_t)(scanner->at - start)}),
                "this number is too large; the most is 10^18");
    return (struct argument){SCALAR, .scalar = constant(number)};
}

struct operand take_scalar(struct scanner *scanner)
{
    struct word start = next_word(scanner);
    struct argument single = take_single(scanner);
    if (single.kind != SCALAR)
        pm_fail(place_at(scanner, start), "this must be one integer or Boolean");
    return single.scalar;
}

/* An array of sets is of the kind OTHER, as no builtin here takes one. */
struct argument take_argument(struct scanner *scanner)
{
    if (!accept(scanner, "["))
        return take_single(scanner);
    struct flatzinc *model = scanner->model;
    struct argument array = {.kind = ARRAY};
    model->terms.count = 0;
    while (*scanner->at != ']') {
        struct argument single = take_single(scanner);
        if (single.kind == SCALAR)
            PUSH(model->puzzle, model->terms)->operand = single.scalar;
        else
            array.kind = OTHER;
        if (!accept(scanner, ","))
            break;
    }
    expect(scanner, "]");
    array.count = model->terms.count;
    array.items = pm_alloc(model->puzzle, array.count, sizeof *array.items);
    for (size_t i = 0; i < array.count; i++)
        array.items[i] = model->terms.items[i].operand;
    return array;
}

struct choice {
    const char *name;
    int meaning;
};

static const struct choice orders[] = {
    {"input_order", PM_AS_LISTED},
    {"first_fail", PM_FEWEST_VALUES},
    {"most_constrained", PM_FEWEST_VALUES},
    {"anti_first_fail", PM_MOST_VALUES_LEFT},
    {"smallest", PM_LOWEST_MIN},
    {"largest", PM_HIGHEST_MAX},
    {NULL, PM_BY_FAILURES},
};

static const struct choice tries[] = {
    {"indomain", PM_LOWEST},
    {"indomain_min", PM_LOWEST},
    {"indomain_max", PM_HIGHEST},
    {"indomain_split", PM_LOWER_HALF},
    {"indomain_interval", PM_LOWER_HALF},
    {"indomain_reverse_split", PM_UPPER_HALF},
    {NULL, PM_ANY_VALUE},
};

/* One that is unknown leaves the choice to the kernel. */
static int take_choice(struct scanner *scanner, const struct choice *choices)
{
    struct word name = accept(scanner, ",") ? next_word(scanner) : (struct word){scanner->at, 0};
    pass(scanner, name.length);
    while (choices->name && !word_is(name, choices->name))
        choices++;
    return choices->meaning;
}

void take_search(struct scanner *scanner, int depth)
{
    struct word name = take_word(scanner);
    if (!accept(scanner, "("))
        return;
    if (word_is(name, "int_search") || word_is(name, "bool_search")) {
        struct search_stage stage = {.variables = take_argument(scanner)};
        stage.order = (pm_order)take_choice(scanner, orders);
        stage.first = (pm_try)take_choice(scanner, tries);
        if (stage.variables.kind == ARRAY)
            *PUSH(scanner->model->puzzle, scanner->model->stages) = stage;
    } else if (word_is(name, "seq_search") && depth < DEEPEST_SEARCH && accept(scanner, "[")) {
        for (bool more = *scanner->at != ']'; more; more = accept(scanner, ","))
            take_search(scanner, depth + 1);
        expect(scanner, "]");
    }
    pass_balanced(scanner);
    expect(scanner, ")");
}
