/* Nothing here is buffered, so a fault shows at the write that met it. */
#include "cli/console.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool write_fully(int descriptor, const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* whoever shares the pipe has made it non-blocking */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool wants_colour(int descriptor)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((refusal && *refusal) || (terminal && strcmp(terminal, "dumb") == 0))
        return false;
    return isatty(descriptor);
}

static void send_message(void *data, enum channel channel, const char *bytes, size_t length)
{
    (void)data;
    (void)channel;
    write_fully(STDERR_FILENO, bytes, length);
}

struct client console(void)
{
    return (struct client){.send = send_message,
                           .guard = guard_by_process,
                           .interrupt = &stopping,
                           .colour = wants_colour(STDERR_FILENO)};
}
