/* The list of a puzzle's blocks, and the way out when work is abandoned. */
#include "core/base/workspace.h"

#include <stdlib.h>

#include "core/base/poison.h"
#include "core/base/text.h"

enum { MOST_SPARES = 16 };

struct block {
    _Alignas(max_align_t) struct block *previous;
    struct block *next;
    size_t size;
};

void *workspace_take(struct workspace *workspace, size_t bytes)
{
    struct budget *budget = &workspace->budget;
    if (bytes > SIZE_MAX / 2 || (budget->memory && budget->memory_used + bytes > budget->memory))
        return NULL;
    struct block *block = workspace->spares;
    if (block && bytes == STANDARD_BLOCK) {
        workspace->spares = block->next;
        workspace->spare_count--;
        unpoison(block + 1, bytes);
    } else if (!(block = malloc(sizeof *block + bytes))) {
        return NULL;
    }
    *block = (struct block){.next = workspace->blocks, .size = bytes};
    if (block->next)
        block->next->previous = block;
    workspace->blocks = block;
    budget->memory_used += bytes;
    return block + 1;
}

static void retire(struct workspace *workspace, struct block *block)
{
    workspace->budget.memory_used -= block->size;
    if (block->size != STANDARD_BLOCK || workspace->spare_count == MOST_SPARES) {
        free(block);
        return;
    }
    poison(block + 1, block->size);
    block->next = workspace->spares;
    workspace->spares = block;
    workspace->spare_count++;
}

void workspace_give_back(struct workspace *workspace, void *memory)
{
    if (!memory)
        return;
    struct block *block = (struct block *)memory - 1;
    *(block->previous ? &block->previous->next : &workspace->blocks) = block->next;
    if (block->next)
        block->next->previous = block->previous;
    retire(workspace, block);
}

void workspace_reset(struct workspace *workspace)
{
    while (workspace->blocks) {
        struct block *block = workspace->blocks;
        workspace->blocks = block->next;
        retire(workspace, block);
    }
    workspace->arena = (struct arena){.workspace = workspace};
    workspace->error = (struct diagnostic){0};
    workspace->statistics = (struct statistics){0};
    workspace->warnings.items = NULL;
    workspace->warnings.count = workspace->warnings.capacity = 0;
    budget_start(&workspace->budget);
}

void workspace_destroy(struct workspace *workspace)
{
    workspace_reset(workspace);
    while (workspace->spares) {
        struct block *block = workspace->spares;
        workspace->spares = block->next;
        free(block);
    }
    workspace->spare_count = 0;
}

bool workspace_attempt(struct workspace *workspace, void (*work)(void *), void *argument)
{
    jmp_buf here;
    jmp_buf *outer = workspace->escape;
    if (setjmp(here)) {
        workspace->escape = outer;
        return false;
    }
    workspace->escape = &here;
    work(argument);
    workspace->escape = outer;
    return true;
}

void workspace_abandon(struct workspace *workspace)
{
    if (!workspace->escape)
        abort(); /* a fault in the caller: all work runs inside workspace_attempt */
    longjmp(*workspace->escape, 1);
}

void workspace_out_of_memory(struct workspace *workspace)
{
    workspace->budget.reached = LIMIT_MEMORY;
    workspace->budget.until_check = -1;
    workspace_abandon(workspace);
}

void workspace_fail(struct workspace *workspace, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&workspace->arena, format, arguments);
    va_end(arguments);
    workspace->error = (struct diagnostic){.message = message};
    workspace_abandon(workspace);
}

void workspace_misuse(struct workspace *workspace, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *fault = arena_vformat(&workspace->arena, format, arguments);
    va_end(arguments);
    workspace_fail(workspace, "fault in plugin %s: %s", workspace->plugin, fault);
}
