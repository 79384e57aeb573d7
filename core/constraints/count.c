/* `count`: how many of some variables have one value. Textbooks say among, or exactly.
 *
 * Those that are fixed to the value give the least that the count can be, and those that still have
 * it give the most. Nothing follows until one of the two meets a limit:
 *
 *     exactly two 1s in   1  1  {0,1}  {0,1}     full, so the open ones are 0
 *                         1  0  0      {0,1}     none to spare, so the open one is 1
 *
 * That is domain consistent, and takes one pass to count and one to narrow. */
#include <pencilmark/plugin.h>

enum { MOST_LISTED = 6 };

/* The limits move with the constraint's `number`, so that a misprint can be looked for. */
struct count {
    int value;
    int64_t below, above; /* how far the count may be from `number` */
    size_t counted;       /* a total that is not itself counted comes after these */
    size_t total;
};

struct span {
    int64_t least, most;
};

static struct span limits(const pm_constraint *constraint)
{
    const struct count *count = constraint->data;
    return (struct span){constraint->number - count->below, constraint->number + count->above};
}

static int64_t occurrences(const struct count *count, const int *values)
{
    int64_t found = 0;
    for (size_t i = 0; i < count->counted; i++)
        found += values[i] == count->value;
    return found;
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    int64_t found = occurrences(constraint->data, values);
    return found >= limits(constraint).least && found <= limits(constraint).most;
}

static bool has(const pm_domain *domain, int value, bool surely)
{
    return pm_contains(domain, value) && (!surely || pm_is_fixed(domain));
}

static struct span reach_of(const struct count *count, const pm_domain *domains)
{
    struct span reach = {0, 0};
    for (size_t i = 0; i < count->counted; i++) {
        reach.least += has(&domains[i], count->value, true);
        reach.most += has(&domains[i], count->value, false);
    }
    return reach;
}

/* "a and b", or just how many they are. */
static const char *those(pm_context *context, const struct count *count, const pm_domain *domains,
                         bool surely)
{
    struct span reach = reach_of(count, domains);
    size_t many = (size_t)(surely ? reach.least : reach.most), listed = 0;
    if (many == 0 || many > MOST_LISTED)
        return many ? pm_phrase(context, "%zu", many) : "none";
    const char *text = "";
    for (size_t i = 0; i < count->counted; i++)
        if (has(&domains[i], count->value, surely))
            pm_extend(context, &text, "%s%s", pm_comma(listed++, many, " and "),
                      pm_variable_name(context, i));
    return text;
}

/* "row 1 needs exactly 2 to be shaded, and r1c1 and r1c4 already are". */
static const char *reason(pm_context *context, const pm_constraint *constraint,
                          const pm_domain *domains, struct span wanted, bool is_full)
{
    const struct count *count = constraint->data;
    struct span reach = reach_of(count, domains);
    int64_t limit = is_full ? wanted.most : wanted.least;
    int64_t found = is_full ? reach.least : reach.most;
    const char *bound = wanted.least == wanted.most ? "exactly" : is_full ? "at most" : "at least";
    const char *text =
        pm_phrase(context, "%s needs %s to be %s", constraint->name,
                  limit ? pm_phrase(context, "%s %lld", bound, (long long)limit) : "none",
                  pm_value_name(context, 0, count->value));
    if (found == limit && limit == (is_full ? 0 : (int64_t)count->counted))
        return text;
    return pm_phrase(context, "%s, %s %s%s %s", text, found == limit ? "and" : "but",
                     is_full || !found ? "" : "only ", those(context, count, domains, is_full),
                     !is_full     ? "can be"
                     : found == 1 ? "already is"
                                  : "already are");
}

static bool keep_within(pm_context *context, const pm_constraint *constraint, pm_domain *domains,
                        struct span reach, struct span wanted)
{
    const struct count *count = constraint->data;
    bool is_possible = reach.least <= wanted.most && reach.most >= wanted.least;
    bool is_full = is_possible ? reach.least == wanted.most : reach.least > wanted.most;
    if (is_possible && (reach.least == reach.most || (!is_full && reach.most > wanted.least)))
        return true;
    const char *why =
        pm_explaining(context) ? reason(context, constraint, domains, wanted, is_full) : NULL;
    bool narrows = false; /* a domain with no holes may keep the value */
    for (size_t i = 0; i < count->counted && is_possible; i++) {
        if (pm_is_fixed(&domains[i]) || !pm_contains(&domains[i], count->value))
            continue;
        if (is_full)
            pm_remove(context, &domains[i], count->value, count->value);
        else
            pm_keep(&domains[i], count->value, count->value);
        narrows |= domains[i].narrowed;
    }
    if (why && (narrows || !is_possible))
        pm_say(context, "%s", why);
    return is_possible;
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return keep_within(context, constraint, domains, reach_of(constraint->data, domains),
                       limits(constraint));
}

/* The same in silence, on one-word domains. */
static bool filter_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    pm_set value = pm_only(((const struct count *)constraint->data)->value);
    struct span reach = {0, 0}, wanted = limits(constraint);
    for (size_t i = 0; i < constraint->count; i++) {
        reach.least += domains[i] == value;
        reach.most += (domains[i] & value) != 0;
    }
    if (reach.least > wanted.most || reach.most < wanted.least)
        return false;
    if (reach.least == wanted.most)
        for (size_t i = 0; i < constraint->count; i++)
            domains[i] = domains[i] == value ? value : domains[i] & ~value;
    else if (reach.most == wanted.least)
        for (size_t i = 0; i < constraint->count; i++)
            domains[i] = domains[i] & value ? value : domains[i];
    return true;
}

static bool holds_total(const pm_constraint *constraint, const int *values)
{
    const struct count *count = constraint->data;
    return occurrences(count, values) == values[count->total];
}

static bool filter_total(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct count *count = constraint->data;
    struct span reach = reach_of(count, domains);
    pm_domain *total = &domains[count->total];
    bool is_possible = pm_keep(total, reach.least, reach.most);
    struct span wanted = {total->min, total->max};
    if (pm_explaining(context) && total->narrowed) {
        pm_say(context, "in %s, %s counts those that are %s: %lld must be, and %lld can be",
               constraint->name, pm_variable_name(context, count->total),
               pm_value_name(context, 0, count->value), (long long)reach.least,
               (long long)reach.most);
        return true;
    }
    return is_possible && keep_within(context, constraint, domains, reach, wanted);
}

static const char summary[] = "Once enough have a value, the rest lose it; if only just enough can "
                              "have it, they all take it.";

static const pm_technique counting = {.size = sizeof counting,
                                      .name = "count",
                                      .summary = summary,
                                      .rank = 10,
                                      .wide_filter = filter,
                                      .idempotent = true};

static const pm_technique quickly = {
    .size = sizeof quickly, .filter = filter_words, .wide_filter = filter, .idempotent = true};

static const pm_technique totalling = {.size = sizeof totalling,
                                       .name = "count",
                                       .summary = summary,
                                       .rank = 10,
                                       .wide_filter = filter_total};

static const pm_rule rule = {.size = sizeof rule,
                             .name = "count",
                             .holds = holds,
                             .techniques = (const pm_technique *const[]){&counting, NULL},
                             .quick = &quickly};

static const pm_rule total_rule = {.size = sizeof total_rule,
                                   .name = "count",
                                   .holds = holds_total,
                                   .techniques = (const pm_technique *const[]){&totalling, NULL},
                                   .quick = &totalling};

pm_constraint *pm_add_count(pm_puzzle *puzzle, const int *variables, size_t count, int value,
                            int least, int most)
{
    if (least > most)
        pm_misuse(puzzle, "pm_add_count cannot have at least %d and at most %d", least, most);
    struct count *data = pm_alloc(puzzle, 1, sizeof *data);
    *data = (struct count){.value = value, .counted = count};
    bool is_ceiling = least <= 0 && least < most;
    if (is_ceiling)
        data->below = PM_LARGEST;
    else
        data->above = least < most && most >= (int64_t)count ? PM_LARGEST : (int64_t)most - least;
    return pm_add_constraint(puzzle, &rule, variables, count, is_ceiling ? most : least, data);
}

pm_constraint *pm_add_count_of(pm_puzzle *puzzle, const int *variables, size_t count, int value,
                               int total)
{
    if (count && !variables)
        pm_misuse(puzzle, "pm_add_count_of has no variables");
    struct count *data = pm_alloc(puzzle, 1, sizeof *data);
    *data = (struct count){.value = value, .counted = count, .total = count};
    int *scope = pm_alloc(puzzle, count + 1, sizeof *scope);
    for (size_t i = 0; i < count; i++) {
        scope[i] = variables[i];
        data->total = variables[i] == total ? i : data->total;
    }
    scope[count] = total;
    return pm_add_constraint(puzzle, &total_rule, scope, count + (data->total == count), 0, data);
}
