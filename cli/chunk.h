/* A few consecutive tasks, handed to a thread together because one alone may take microseconds. */
#ifndef CLI_CHUNK_H
#define CLI_CHUNK_H

#include "cli/outbox.h"
#include "library/task.h"

enum { MOST_TASKS = 64 };

struct chunk {
    struct chunk *next; /* in the pool's queue */
    bool finished;

    char *text; /* copies of the tasks' documents */
    size_t text_length, text_capacity;
    size_t count;
    struct task tasks[MOST_TASKS];
    struct outbox outbox;
};

struct chunk *chunk_new(void); /* NULL if there is no memory */
void chunk_clear(struct chunk *chunk);
void chunk_free(struct chunk *chunk);

/* An empty chunk has room for any task. */
bool chunk_has_room(const struct chunk *chunk, const struct task *task);
void chunk_add(struct chunk *chunk, const struct task *task);

#endif
