/* `client TEXT OPTION...` says what it hears on each channel, and gives up on a long --count. */
#include <pencilmark/pencilmark.h>
#include <stdio.h>
#include <string.h>

static bool hear(void *may_stop, pm_channel channel, const char *bytes, size_t length)
{
    if (channel == PM_RESULTS || channel == PM_MESSAGES)
        printf("%s: %.*s", channel == PM_RESULTS ? "result" : "message", (int)length, bytes);
    return channel != PM_PROGRESS || !*(const bool *)may_stop;
}

int main(int count, char **words)
{
    bool may_stop = strcmp(words[count - 1], "--count") == 0;
    pm_status status =
        pm_solve((const char *const *)words + 2, words[1], strlen(words[1]), hear, &may_stop);
    puts(status == PM_ANSWERED   ? "answered"
         : status == PM_NEGATIVE ? "negative"
         : status == PM_REFUSED  ? "refused"
         : status == PM_LIMITED  ? "limited"
         : status == PM_STOPPED  ? "stopped"
                                 : "?");
    return 0;
}
