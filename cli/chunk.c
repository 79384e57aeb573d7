/* Filling chunks. They are reused, so a long batch allocates nothing once it is under way. */
#include "cli/chunk.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_TEXT = 32 * 1024 };

struct chunk *chunk_new(void)
{
    struct chunk *chunk = malloc(sizeof *chunk); /* not zeroed: most of it may never be touched */
    if (!chunk)
        return NULL;
    chunk->text = NULL;
    chunk->text_capacity = 0;
    chunk_clear(chunk);
    return chunk;
}

static void drop_text(struct chunk *chunk)
{
    free(chunk->text);
    chunk->text = NULL;
    chunk->text_capacity = 0;
}

void chunk_clear(struct chunk *chunk)
{
    chunk->next = NULL;
    chunk->finished = false;
    chunk->text_length = chunk->count = 0;
    outbox_clear(&chunk->outbox);
    if (chunk->text_capacity > USUAL_TEXT)
        drop_text(chunk);
}

void chunk_free(struct chunk *chunk)
{
    drop_text(chunk);
    free(chunk);
}

static bool text_fits(const struct chunk *chunk, const struct task *task)
{
    return task->document.length <= chunk->text_capacity - chunk->text_length;
}

bool chunk_has_room(const struct chunk *chunk, const struct task *task)
{
    return !chunk->count || (chunk->count < MOST_TASKS && text_fits(chunk, task));
}

static void enlarge(struct chunk *chunk, size_t length)
{
    size_t capacity = length > USUAL_TEXT ? length : USUAL_TEXT;
    drop_text(chunk);
    chunk->text = malloc(capacity);
    if (chunk->text)
        chunk->text_capacity = capacity;
}

void chunk_add(struct chunk *chunk, const struct task *task)
{
    if (!text_fits(chunk, task))
        enlarge(chunk, task->document.length);
    struct task *copy = &chunk->tasks[chunk->count++];
    *copy = *task;
    struct document *document = &copy->document;
    if (!document->length) {
        document->bytes = "";
    } else if (chunk->text) {
        document->bytes =
            memcpy(chunk->text + chunk->text_length, document->bytes, document->length);
        chunk->text_length += document->length;
    } else {
        document->kind = DOCUMENT_NO_MEMORY;
        document->bytes = "";
        document->length = 0;
    }
}
