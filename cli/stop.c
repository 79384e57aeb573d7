/* Signals. A handler can reach nothing but globals, so the program's only mutable ones are here. */
#include <signal.h>
#include <unistd.h>

#include "cli/console.h"

/* Tools such as `timeout` send each signal twice, which must not count as asking again. */
enum { IMPATIENT_MILLISECONDS = 500 };

atomic_bool stopping;
atomic_llong interrupted_at;

/* Asking again ends the program at once: a plugin may be stuck, or a pipe full. */
static void on_interrupt(int number)
{
    (void)number;
    long long now = (long long)(clock_seconds() * 1000) + 1;
    long long first = 0;
    if (!atomic_compare_exchange_strong(&interrupted_at, &first, now) &&
        now - first > IMPATIENT_MILLISECONDS)
        _exit(PM_STOPPED);
    stopping = true;
}

void catch_signals(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}
