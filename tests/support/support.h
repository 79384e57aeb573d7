/* What every Check suite shares: its entry point, a workspace to run in, and plugins to load. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include <check.h>
#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

/* Each tests/AREA/test_NAME.c defines this, usually as `return SUITE("name", test, test...);`. */
Suite *test_suite(void);

Suite *suite_of(const char *name, const TTest *const *tests);
#define SUITE(name, ...) suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL})

/* Adds a test that runs `count` times, with `_i` counting from 0. */
void suite_add_loop(Suite *suite, const TTest *test, int count);

/* KERNEL_TEST(name) { ... } is a test whose body has a fresh `workspace`, and Check's `_i`. If the
 * work is abandoned, the test fails with the reason. */
#define KERNEL_TEST(name)                                                                          \
    static void name##_body(struct workspace *workspace, int _i);                                  \
    START_TEST(name)                                                                               \
    {                                                                                              \
        run_in_workspace(name##_body, _i);                                                         \
    }                                                                                              \
    END_TEST                                                                                       \
    static void name##_body(struct workspace *workspace __attribute__((unused)),                   \
                            int _i __attribute__((unused)))
void run_in_workspace(void (*body)(struct workspace *, int), int iteration);

/* Fails unless `statement` abandons the work. The workspace's `error` and `budget` then say why. */
#define ASSERT_ABANDONED(workspace, statement)                                                     \
    do {                                                                                           \
        jmp_buf here_;                                                                             \
        jmp_buf *outer_ = (workspace)->escape;                                                     \
        (workspace)->escape = &here_;                                                              \
        (workspace)->error = (struct diagnostic){0};                                               \
        if (!setjmp(here_)) {                                                                      \
            statement;                                                                             \
            ck_abort_msg("%s was not refused", #statement);                                        \
        }                                                                                          \
        (workspace)->escape = outer_;                                                              \
    } while (0)

/* Fails unless `statement` refuses its input with a message that has `words` in it. */
#define ASSERT_REFUSED(workspace, statement, words)                                                \
    do {                                                                                           \
        ASSERT_ABANDONED(workspace, statement);                                                    \
        ASSERT_CONTAINS((workspace)->error.message, words);                                        \
    } while (0)

#define ASSERT_CONTAINS(text, words) assert_contains(text, words, __FILE__, __LINE__)
void assert_contains(const char *text, const char *words, const char *file, int line);

/* gcc suspects every variable in a function that calls setjmp, even those that never change. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

/* A plugin of the build under test, from plugins/, examples/plugins/ or tests/AREA/plugins/. */
const pm_plugin *test_plugin(const char *name);

#endif
