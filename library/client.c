/* Messages about a whole run. */
#include "library/client.h"

#include "formats/write/write.h"

/* A message has a workspace of its own, so that it can be sent from anywhere. */
struct message {
    struct workspace workspace;
    struct text text;
    struct diagnostic diagnostic;
    bool is_error, colour;
    const char *format; /* if the diagnostic has no message yet */
    va_list arguments;
};

static void compose(void *argument)
{
    struct message *message = argument;
    struct text *text = &message->text;
    text->arena = &message->workspace.arena;
    if (message->format)
        message->diagnostic.message =
            arena_vformat(text->arena, message->format, message->arguments);
    if (message->is_error) {
        write_diagnostic(text, &message->diagnostic, SEVERITY_ERROR, message->colour);
        return;
    }
    text_add(text, "solve: ");
    write_for_terminal(text, message->diagnostic.message);
    text_add(text, "\n");
}

static void deliver(struct client client, struct message *message)
{
    message->colour = client.colour;
    workspace_reset(&message->workspace);
    if (workspace_attempt(&message->workspace, compose, message))
        client.send(client.data, CHANNEL_MESSAGES, message->text.bytes, message->text.length);
    else
        tell_out_of_memory(client);
    workspace_destroy(&message->workspace);
}

void tell(struct client client, enum telling kind, const char *format, ...)
{
    struct message message = {.format = format, .is_error = kind == TELL_ERROR};
    va_start(message.arguments, format);
    deliver(client, &message);
    va_end(message.arguments);
}

void tell_out_of_memory(struct client client)
{
    static const char words[] = "solve: error: out of memory\n";
    client.send(client.data, CHANNEL_MESSAGES, words, sizeof words - 1);
}

pm_status tell_failure(struct client client, const struct workspace *workspace)
{
    if (!workspace->error.message) {
        tell_out_of_memory(client);
        return PM_LIMITED;
    }
    deliver(client, &(struct message){.diagnostic = workspace->error, .is_error = true});
    return PM_REFUSED;
}
