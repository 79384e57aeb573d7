/* Suites from lists of tests, a workspace for each test, and the build's plugins. */
#include "tests/support/support.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each test gets a case of its own name, so that CK_RUN_CASE can pick it out. */
void suite_add_loop(Suite *suite, const TTest *test, int count)
{
    TCase *test_case = tcase_create(test->name);
    tcase_add_loop_test(test_case, test, 0, count);
    suite_add_tcase(suite, test_case);
}

Suite *suite_of(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    for (; *tests; tests++)
        suite_add_loop(suite, *tests, 1);
    return suite;
}

struct run {
    void (*body)(struct workspace *, int);
    int iteration;
    struct workspace workspace;
};

static void run_body(void *argument)
{
    struct run *run = argument;
    run->body(&run->workspace, run->iteration);
}

void run_in_workspace(void (*body)(struct workspace *, int), int iteration)
{
    struct run run = {.body = body, .iteration = iteration};
    workspace_reset(&run.workspace);
    if (!workspace_attempt(&run.workspace, run_body, &run)) {
        const char *message = run.workspace.error.message;
        ck_abort_msg("the work was abandoned: %s", message ? message : "a limit was reached");
    }
    workspace_destroy(&run.workspace);
}

void assert_contains(const char *text, const char *words, const char *file, int line)
{
    ck_assert_msg(text && strstr(text, words), "%s:%d: no \"%s\" in \"%.1000s\"", file, line, words,
                  text ? text : "(nothing)");
}

const pm_plugin *test_plugin(const char *name)
{
    const char *build = getenv("PENCILMARK_BUILD");
    if (!build)
        build = "build";
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/lib/pencilmark/%s.so", build, name);
    if (access(path, F_OK))
        snprintf(path, sizeof path, "%s/test-plugins/%s.so", build, name);
    void *library = dlopen(path, RTLD_NOW);
    ck_assert_msg(library, "%s", dlerror());
    const pm_plugin *plugin = dlsym(library, "pencilmark_plugin");
    ck_assert_ptr_nonnull(plugin);
    return plugin;
}
