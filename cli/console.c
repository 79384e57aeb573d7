/* Nothing here is buffered, so a fault shows at the write that met it. */
#include "cli/console.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/write/write.h"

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

/* A message has a workspace of its own, so that it can be sent from anywhere. */
struct message {
    struct workspace workspace;
    struct diagnostic diagnostic;
    bool is_error;
    const char *format; /* if the diagnostic has no message yet */
    va_list arguments;
};

static void compose_and_send(void *argument)
{
    struct message *message = argument;
    struct text text = {.arena = &message->workspace.arena};
    if (message->format)
        message->diagnostic.message =
            arena_vformat(text.arena, message->format, message->arguments);
    if (message->is_error) {
        write_diagnostic(&text, &message->diagnostic, SEVERITY_ERROR, wants_colour(STDERR_FILENO));
    } else {
        text_add(&text, "solve: ");
        write_for_terminal(&text, message->diagnostic.message);
        text_add(&text, "\n");
    }
    write_fully(STDERR_FILENO, text.bytes, text.length);
}

static void tell(struct message *message)
{
    workspace_reset(&message->workspace);
    if (!workspace_attempt(&message->workspace, compose_and_send, message))
        tell_out_of_memory();
    workspace_destroy(&message->workspace);
}

void tell_note(const char *format, ...)
{
    struct message message = {.format = format};
    va_start(message.arguments, format);
    tell(&message);
    va_end(message.arguments);
}

void tell_error(const char *format, ...)
{
    struct message message = {.format = format, .is_error = true};
    va_start(message.arguments, format);
    tell(&message);
    va_end(message.arguments);
}

void tell_diagnostic(const struct diagnostic *error)
{
    tell(&(struct message){.diagnostic = *error, .is_error = true});
}

void tell_out_of_memory(void)
{
    static const char words[] = "solve: error: out of memory\n";
    write_fully(STDERR_FILENO, words, sizeof words - 1);
}
