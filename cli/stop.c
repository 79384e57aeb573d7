/* Signals. A handler can reach nothing but globals, so the program's only mutable ones are here. */
#include "cli/stop.h"

#include <pencilmark/pencilmark.h>
#include <signal.h>
#include <unistd.h>

#include "core/base/budget.h"

/* Tools such as `timeout` send each signal twice, which must not count as asking again. */
enum { IMPATIENT_MILLISECONDS = 500 };

static atomic_bool stopping;
static atomic_llong interrupted_at; /* in milliseconds; 0 until the first Ctrl-C */

/* Asking again ends the program at once: a plugin may be stuck, or a pipe full. */
static void on_interrupt(int number)
{
    (void)number;
    long long now = (long long)(clock_seconds() * 1000) + 1;
    long long first = 0;
    if (!atomic_compare_exchange_strong(&interrupted_at, &first, now) &&
        now - first > IMPATIENT_MILLISECONDS)
        _exit(PM_STOPPED);
    stop_request();
}

void stop_catch_signals(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

void stop_request(void)
{
    atomic_store(&stopping, true);
}

bool stop_requested(void)
{
    return atomic_load(&stopping);
}

bool stop_was_interrupt(void)
{
    return atomic_load(&interrupted_at) != 0;
}

const atomic_bool *stop_flag(void)
{
    return &stopping;
}
