/* --verify runs in a child process, which writes its notes in memory that both share. Catching the
 * signal would not do: a filter that runs off the end of an array spoils all that lies after it. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cli/console.h"

/* One call of a filter takes microseconds. Its time is the processor's, so a busy machine does not
 * make it look stuck. */
static const double LONGEST_CALL = 1, SUSPICIOUS_CALL = 0.02;
static const double GRACE = 0.2; /* for the child to see a limit by itself */

enum { POLL_NANOSECONDS = 1000000, DONE = 77 };

static _Noreturn void be_child(struct budget *budget, void (*work)(void *, void *), void *argument,
                               void *notes)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    close(STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO); /* what a filter prints is no part of the results */
    setvbuf(stdout, NULL, _IONBF, 0);
    budget->on_progress = NULL;
    work(argument, notes);
    _exit(DONE);
}

static double processor_seconds(pid_t child)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(child, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static const char *ending_words(int status)
{
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status) == DONE ? NULL : "ends the program";
    switch (WTERMSIG(status)) {
    case SIGSEGV:
    case SIGBUS:
        return "crashes, by a bad address or by recursion without end";
    case SIGFPE:
        return "crashes, by dividing by zero";
    default:
        return "crashes";
    }
}

static const char *watch(pid_t child, struct budget *budget, const atomic_ulong *calls)
{
    unsigned long seen = 0;
    double called_at = 0;
    double in_call = 0;
    double deadline = 0;
    int status = 0;
    while (in_call < LONGEST_CALL && (!deadline || clock_seconds() < deadline)) {
        if (waitpid(child, &status, WNOHANG))
            return ending_words(status);
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
        unsigned long now = atomic_load(calls);
        double used = processor_seconds(child);
        called_at = now == seen && now % 2 ? called_at : used;
        in_call = used - called_at;
        seen = now;
        if (!deadline && budget_check(budget))
            deadline = clock_seconds() + GRACE;
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    if (in_call >= LONGEST_CALL)
        return "does not return: it seems to loop for ever";
    return in_call > SUSPICIOUS_CALL ? "had not returned when the run was stopped" : NULL;
}

/* Where the system gives no process, the work goes on unguarded. */
const char *guard_by_process(struct budget *budget, void (*work)(void *, void *), void *argument,
                             void *notes, size_t size)
{
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    fflush(stdout); /* or both would write what a plugin has left there */
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0)
        be_child(budget, work, argument, shared);
    const char *fault = NULL;
    if (child > 0) {
        fault = watch(child, budget, shared);
        memcpy(notes, shared, size);
    } else {
        work(argument, notes);
    }
    if (shared != MAP_FAILED)
        munmap(shared, size);
    return fault;
}
