/* What pm_solve promises to a program: threads, stopping, and leaving the process alone. */
#include <pencilmark/pencilmark.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/support.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct heard {
    char text[PM_PROGRESS + 1][1 << 16];
    size_t length[PM_PROGRESS + 1];
    pm_channel stop_at;
};

static bool keep(void *data, pm_channel channel, const char *bytes, size_t length)
{
    struct heard *heard = data;
    if (heard->length[channel] + length >= sizeof heard->text[channel])
        abort();
    memcpy(heard->text[channel] + heard->length[channel], bytes, length);
    heard->length[channel] += length;
    return channel != heard->stop_at;
}

static pm_status ask(const char *const *options, const char *text, struct heard *heard)
{
    return pm_solve(options, text, text ? strlen(text) : 0, keep, heard);
}

static void find_plugins(void)
{
    const char *build = getenv("PENCILMARK_BUILD");
    char *path;
    ck_assert_int_gt(asprintf(&path, "%s/lib/pencilmark:%s/test-plugins", build, build), 0);
    setenv("PENCILMARK_PLUGIN_PATH", path, 1);
    free(path);
}

static void *ask_a_mixture(void *heard)
{
    ask(WORDS("--plugin", "countdown"), "7 8 50 8 1 3 923\n1 1 99\n1 x\n", heard);
    ask(WORDS("--explain"), "puzzle: sudoku\ngrid: 1.....2..3.....4\n", heard);
    ask(WORDS("--plugin", "kakuro", "--generate", "2", "--seed", "1", "--set", "size=5x5"), NULL,
        heard);
    ask(WORDS("--plugin", "queens", "--set", "size=6", "--all", "--format", "json"), NULL, heard);
    ask(WORDS("--plugin", "absent"), "", heard);
    return NULL;
}

START_TEST(threads_get_what_a_lone_caller_gets)
{
    enum { THREADS = 4 };
    find_plugins();
    static struct heard alone, heard[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, ask_a_mixture, &heard[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    ask_a_mixture(&alone);
    ASSERT_CONTAINS(alone.text[PM_RESULTS], "= 923");
    ASSERT_CONTAINS(alone.text[PM_RESULTS], "Kakuro 2");
    ASSERT_CONTAINS(alone.text[PM_MESSAGES], "no plugin `absent`");
    for (int i = 0; i < THREADS; i++) {
        ck_assert(strcmp(heard[i].text[PM_RESULTS], alone.text[PM_RESULTS]) == 0);
        ck_assert_str_eq(heard[i].text[PM_MESSAGES], alone.text[PM_MESSAGES]);
    }
}
END_TEST

START_TEST(a_listener_stops_endless_work_and_still_hears_what_is_known)
{
    find_plugins();
    static struct heard heard = {.stop_at = PM_PROGRESS};
    ck_assert_int_eq(
        ask(WORDS("--plugin", "pigeons", "--format", "json"), "30 in 29\n1 in 1\n", &heard),
        PM_STOPPED);
    ASSERT_CONTAINS(heard.text[PM_RESULTS], "\"unknown\"");
    ck_assert_ptr_null(strstr(heard.text[PM_RESULTS], "1 in 1"));
}
END_TEST

START_TEST(a_stopped_page_is_whole)
{
    find_plugins();
    static struct heard heard = {.stop_at = PM_RESULTS};
    ck_assert_int_eq(
        ask(WORDS("--plugin", "countdown", "--generate", "1000000000", "--format", "html"), NULL,
            &heard),
        PM_STOPPED);
    ASSERT_CONTAINS(heard.text[PM_RESULTS], "</html>");
    ASSERT_CONTAINS(heard.text[PM_MESSAGES], "using --seed");
}
END_TEST

START_TEST(only_the_given_length_is_read_and_signals_are_left_alone)
{
    find_plugins();
    const char *const *options = WORDS("--plugin", "countdown");
    struct sigaction before[NSIG] = {0}, after[NSIG] = {0};
    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &before[number]);
    ck_assert_int_eq(pm_solve(options, "2 3 66", 5, NULL, NULL), PM_ANSWERED);
    ck_assert_int_eq(pm_solve(options, "2 3 66", 6, NULL, NULL), PM_NEGATIVE);
    ck_assert_int_eq(pm_solve(NULL, NULL, 0, NULL, NULL), PM_REFUSED);
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, NULL, &after[number]);
        ck_assert(before[number].sa_handler == after[number].sa_handler);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("calls", threads_get_what_a_lone_caller_gets,
                 a_listener_stops_endless_work_and_still_hears_what_is_known,
                 a_stopped_page_is_whole, only_the_given_length_is_read_and_signals_are_left_alone);
}
