/* The program that MiniZinc runs. It turns the standard flags of a FlatZinc solver into those of
 * `solve`, and hands the file to the library. */
#include <pencilmark/pencilmark.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char SEPARATOR[] = "----------\n";
static const char USAGE[] =
    "Usage: fzn-pencilmark [-a] [-n SOLUTIONS] [-i] [-f] [-s] [-t MS] [-r SEED] MODEL.fzn\n";

static volatile sig_atomic_t interrupted;

struct flags {
    bool all, intermediate, free, statistics;
    const char *most, *seed; /* NULL if not given */
    double seconds;
};

struct session {
    bool keeps_to_best;        /* a solution waits in `held`, in case there is a better one */
    unsigned long long wanted; /* how many more; 0 for no limit */
    char *held;
    bool has_enough, failed;
};

static void on_signal(int number)
{
    interrupted = number;
}

static void release(struct session *session)
{
    session->failed |= session->held && fputs(session->held, stdout) < 0;
    free(session->held);
    session->held = NULL;
}

/* Each solution of an objective comes as a piece of its own. */
static bool hear(void *data, pm_channel channel, const char *bytes, size_t length)
{
    struct session *session = data;
    size_t tail = strlen(SEPARATOR);
    bool is_solution = length >= tail && memcmp(bytes + length - tail, SEPARATOR, tail) == 0;
    if (channel == PM_MESSAGES)
        (void)fwrite(bytes, 1, length, stderr);
    if (channel != PM_RESULTS || session->has_enough)
        return !interrupted && !session->has_enough;
    if (is_solution && session->keeps_to_best) {
        free(session->held);
        session->held = strndup(bytes, length);
        session->failed |= !session->held;
    } else {
        release(session);
        session->failed |= fwrite(bytes, 1, length, stdout) < length || fflush(stdout);
    }
    session->has_enough = is_solution && session->wanted && !--session->wanted;
    return !interrupted && !session->failed && !session->has_enough;
}

/* Whether the last word outside comments and strings is `satisfy`. */
static bool only_satisfies(const char *text)
{
    const char *last = text;
    for (const char *at = text; *at;) {
        const char *end = at + strcspn(at, "%\""), *word = end;
        while (word > at && strchr(" \t\r\n;", word[-1]))
            word--;
        last = word > at ? word : last;
        at = *end == '%' ? end + strcspn(end, "\n") : end + (*end != '\0');
        while (*end == '"' && *at && *at++ != '"')
            at += at[-1] == '\\' && *at;
    }
    return last - text > 7 && strncmp(last - 7, "satisfy", 7) == 0 && strchr(" \t\r\n)", last[-8]);
}

static bool read_flags(int count, char **words, struct flags *flags)
{
    for (int letter; (letter = getopt(count, words, "aifsn:r:t:")) != -1;) {
        bool has_number = strchr("nrt", letter);
        const char *digits = has_number ? optarg + (letter == 'r' && *optarg == '-') : "0";
        if (letter == '?' || !*digits || digits[strspn(digits, "0123456789")])
            return false;
        bool is_zero = !digits[strspn(digits, "0")];
        flags->all |= letter == 'a' || letter == 'n';
        flags->intermediate |= letter == 'i';
        flags->free |= letter == 'f';
        flags->statistics |= letter == 's';
        flags->most = letter != 'n' ? flags->most : is_zero ? NULL : digits;
        flags->seed = letter == 'r' ? digits : flags->seed;
        flags->seconds = letter == 't' ? strtod(digits, NULL) / 1000 : flags->seconds;
    }
    return optind + 1 == count;
}

static pm_status solve(const struct flags *flags, const char *text, size_t length,
                       struct session *session)
{
    char timeout[64], memory[64], limit[64], seed[64];
    (void)snprintf(timeout, sizeof timeout, "--timeout=%g", flags->seconds);
    (void)snprintf(limit, sizeof limit, "--limit=%s", flags->most ? flags->most : "");
    (void)snprintf(seed, sizeof seed, "--seed=%s", flags->seed ? flags->seed : "0");
    (void)snprintf(memory, sizeof memory, "--memory=%.0f",
                   (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE) / (1 << 20));
    const char *options[12] = {"--plugin=flatzinc", "--format=flatzinc", memory, seed};
    const char **next = options + 4;
    if (only_satisfies(text)) {
        *next++ = flags->all ? "--all" : "--first";
        *next = limit;
        next += flags->most != NULL;
    } else {
        session->keeps_to_best = !flags->all && !flags->intermediate;
        session->wanted = flags->most ? strtoull(flags->most, NULL, 10) : 0;
    }
    if (flags->free)
        *next++ = "--set=free=true";
    if (flags->statistics)
        *next++ = "--stats";
    if (flags->seconds > 0)
        *next++ = timeout;
    *next = NULL;
    return pm_solve(options, text, length, hear, session);
}

int main(int count, char **words)
{
    struct flags flags = {0};
    if (!read_flags(count, words, &flags)) {
        (void)fputs(USAGE, stderr);
        return PM_REFUSED;
    }
    FILE *file = fopen(words[optind], "r");
    char *text = NULL;
    ssize_t length = file ? getdelim(&text, &(size_t){0}, '\0', file) : -1;
    if (length < 0)
        (void)fprintf(stderr, "fzn-pencilmark: cannot read %s: %s\n", words[optind],
                      file && feof(file) ? "it is empty" : strerror(errno));
    if (file)
        (void)fclose(file);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    struct session session = {0};
    pm_status status = length < 0 ? PM_REFUSED : solve(&flags, text, (size_t)length, &session);
    release(&session);
    free(text);
    /* The output says whether there is a solution, so only a fault is a failure. */
    return status == PM_REFUSED || session.failed || fflush(stdout) ? PM_REFUSED : 0;
}
