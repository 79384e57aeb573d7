/* Filling chunks. They are reused, so a long batch allocates nothing once it is under way. */
#include "cli/chunk.h"

#include <stdlib.h>
#include <string.h>

struct chunk *chunk_new(void)
{
    struct chunk *chunk = malloc(sizeof *chunk); /* not zeroed: most of it may never be touched */
    if (chunk) {
        chunk->long_text = NULL;
        chunk_clear(chunk);
    }
    return chunk;
}

void chunk_clear(struct chunk *chunk)
{
    free(chunk->long_text);
    chunk->long_text = NULL;
    chunk->finished = false;
    chunk->text_length = chunk->count = 0;
    outbox_clear(&chunk->outbox);
}

bool chunk_has_room(const struct chunk *chunk, const struct task *task)
{
    return chunk->count < MOST_TASKS && chunk->text_length + task->document.length <= USUAL_TEXT;
}

void chunk_add(struct chunk *chunk, const struct task *task)
{
    char *place = chunk->text + chunk->text_length;
    if (!chunk_has_room(chunk, task))
        place = chunk->long_text = malloc(task->document.length);
    chunk->text_length += task->document.length;
    struct task *copy = &chunk->tasks[chunk->count++];
    *copy = *task;
    copy->document.bytes = "";
    if (!place) {
        copy->document.kind = DOCUMENT_NO_MEMORY;
        copy->document.length = 0;
    } else if (task->document.length) {
        copy->document.bytes = memcpy(place, task->document.bytes, task->document.length);
    }
}
