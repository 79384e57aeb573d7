/* A few consecutive tasks, handed to a thread together because one alone may take microseconds. */
#ifndef CLI_CHUNK_H
#define CLI_CHUNK_H

#include "cli/outbox.h"
#include "library/task.h"

enum { MOST_TASKS = 64, USUAL_TEXT = 32 * 1024 };

struct chunk {
    struct chunk *next; /* in the pool's queue */
    bool finished;

    char *long_text; /* a document too long for `text`, which has the chunk to itself */
    size_t text_length, count;
    struct task tasks[MOST_TASKS];
    char text[USUAL_TEXT]; /* copies of the tasks' documents */
    struct outbox outbox;
};

struct chunk *chunk_new(void);         /* NULL if there is no memory */
void chunk_clear(struct chunk *chunk); /* it can then be freed */

/* An empty chunk can take any task, even one that it has no room for. */
bool chunk_has_room(const struct chunk *chunk, const struct task *task);
void chunk_add(struct chunk *chunk, const struct task *task);

#endif
