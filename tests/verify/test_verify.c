/* --verify catches each fault of a plugin that is broken on purpose, and passes sound ones. */
#include <string.h>

#include "formats/read/read.h"
#include "library/modes/modes.h"
#include "tests/support/support.h"

enum { SEEDS = 4 };

static struct result verify(struct workspace *workspace, const char *plugin, const char *yaml,
                            struct request request)
{
    pm_puzzle *puzzle = puzzle_new(workspace, test_plugin(plugin));
    puzzle_build(puzzle, read_string(workspace, "test.yaml", yaml));
    struct result result = {.workspace = workspace};
    request.mode = MODE_VERIFY;
    answer_request(puzzle, &request, &result);
    return result;
}

static struct finding finding_on(const struct result *result, const char *subject)
{
    for (size_t i = 0; i < result->findings.count; i++)
        if (strcmp(result->findings.items[i].subject, subject) == 0)
            return result->findings.items[i];
    ck_abort_msg("there is no finding on %s", subject);
    return (struct finding){0};
}

static struct finding rising(struct workspace *workspace, const char *keys, int seed,
                             const char *subject)
{
    const char *yaml = arena_format(&workspace->arena, "{%s}", keys);
    struct result result = verify(workspace, "rising", yaml, (struct request){.seed = seed});
    return finding_on(&result, subject);
}

static const struct {
    const char *keys, *subject, *words;
} faults[] = {
    {"fault: too-eager, count: 3", "rise", "removes a supported value"},
    {"fault: rare, count: 2", "rise", "given:      x1 {2, 4}  x2 {"},
    {"fault: adds, count: 3", "rise", "adds a value"},
    {"fault: too-eager-aloud, count: 3", "rise", "disagrees with itself when explaining"},
    {"fault: lazy-aloud, count: 3", "rise", "disagrees with itself when explaining"},
    {"fault: remembers, count: 3", "rise", "two results for the same domains"},
    {"fault: not-exact, count: 3", "rise", "claims to be `exact`"},
    {"fault: endless, count: 3", "rise", "calls pm_say without end"},
    {"fault: misuse, count: 3", "rise", "fault in plugin rising: pm_variable_name"},
    {"fault: too-eager, count: 7", "rise", "removes a supported value"},
    {"fault: only-when-wide, count: 30", "rise", "removes a supported value"},
    {"fault: too-eager, count: 30, implied: true", "rise", "removes a supported value"},
    {"fault: not-implied, count: 3", "zero", "claims to be `implied`"},
    {"fault: bad-precheck, count: 3", "precheck", "has a solution: The omens are bad"},
};
enum { FAULTS = sizeof faults / sizeof *faults };

KERNEL_TEST(each_fault_is_caught)
{
    struct finding finding =
        rising(workspace, faults[_i / SEEDS].keys, _i % SEEDS, faults[_i / SEEDS].subject);
    ASSERT_CONTAINS(finding.text, faults[_i / SEEDS].words);
    ck_assert(!finding.passed && !finding.has_strength);
}

KERNEL_TEST(the_failing_domains_are_the_smallest)
{
    const char *text = rising(workspace, "fault: too-eager, count: 4", _i, "rise").text;
    ASSERT_CONTAINS(text, "In the row:");
    ASSERT_CONTAINS(text, "it leaves:  a contradiction");
    ck_assert_msg(!strchr(strstr(text, "given:"), ','), "a domain has two values: %s", text);
}

KERNEL_TEST(strength_is_reported)
{
    struct finding strong = rising(workspace, "fault: exact, count: 4", _i, "rise");
    ck_assert_msg(strong.passed && strong.has_strength && strong.consistency == CONSISTENCY_DOMAIN,
                  "%s", strong.text);
    struct finding weak = rising(workspace, "fault: weak, count: 4", _i, "rise");
    ck_assert_msg(weak.passed && weak.has_strength && weak.consistency < CONSISTENCY_DOMAIN, "%s",
                  weak.text);
    ASSERT_CONTAINS(weak.text, "supported:");
}

KERNEL_TEST(wide_and_implied_rules_pass_when_sound)
{
    ck_assert(rising(workspace, "fault: none, count: 40", 0, "rise").consistency ==
              CONSISTENCY_DOMAIN);
    struct finding implied = rising(workspace, "fault: none, count: 30, implied: true", 0, "rise");
    ck_assert(implied.passed && !implied.has_strength);
}

KERNEL_TEST(having_no_solution_to_try_is_admitted)
{
    struct finding finding = rising(workspace, "fault: too-eager, count: 40", 0, "rise");
    ASSERT_CONTAINS(finding.text, "only partly tested");
    ck_assert(!finding.has_strength);
}

KERNEL_TEST(a_deduction_without_words_is_noted)
{
    struct finding finding = rising(workspace, "fault: wordless, count: 3", 0, "rise");
    ck_assert(finding.passed);
    ASSERT_CONTAINS(finding.text, "without giving pm_say a reason");
    ck_assert(!strstr(rising(workspace, "fault: none, count: 3", 0, "rise").text, "pm_say"));
}

KERNEL_TEST(a_seed_repeats)
{
    const char *keys = "fault: too-eager, count: 9";
    ck_assert_str_eq(rising(workspace, keys, 7, "rise").text,
                     rising(workspace, keys, 7, "rise").text);
}

KERNEL_TEST(only_permutation_is_domain_consistent_on_a_killer)
{
    const char *yaml = "cages: [{sum: 14, cells: r1c1 r1c2 r2c1}, {sum: 21, cells: r5c5 r5c6 r6c6 "
                       "r6c7}]";
    struct result result = verify(workspace, "sudoku", yaml, (struct request){0});
    ck_assert_uint_eq(result.findings.count, 10);
    for (size_t i = 0; i < result.findings.count; i++) {
        struct finding finding = result.findings.items[i];
        ck_assert_msg(finding.passed, "%s: %s", finding.subject, finding.text);
        ck_assert_int_eq(finding.consistency == CONSISTENCY_DOMAIN,
                         strcmp(finding.subject, "permutation") == 0);
    }
    result = verify(workspace, "sudoku", yaml, (struct request){.techniques = "overlap"});
    ck_assert_uint_eq(result.findings.count, 1);
    ck_assert(finding_on(&result, "overlap").passed);
}

KERNEL_TEST(a_limit_is_no_finding)
{
    atomic_bool interrupt = true;
    workspace->budget.interrupt = &interrupt;
    ASSERT_ABANDONED(workspace, rising(workspace, "fault: none, count: 3", 0, "rise"));
    ck_assert_int_eq(workspace->budget.reached, LIMIT_INTERRUPT);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE("verify", wide_and_implied_rules_pass_when_sound, a_deduction_without_words_is_noted,
              a_seed_repeats, having_no_solution_to_try_is_admitted,
              only_permutation_is_domain_consistent_on_a_killer, a_limit_is_no_finding);
    suite_add_loop(suite, each_fault_is_caught, FAULTS * SEEDS);
    suite_add_loop(suite, the_failing_domains_are_the_smallest, SEEDS);
    suite_add_loop(suite, strength_is_reported, SEEDS);
    return suite;
}
