/* A chunk is submitted only when the task after it turns up, or the input pauses or ends. So a lone
 * puzzle is known to be alone, and costs no thread. */
#include "cli/batch.h"

#include "cli/console.h"
#include "cli/stop.h"
#include "cli/worker.h"

void batch_start(struct batch *batch, const struct run *run, struct output *output)
{
    *batch = (struct batch){0};
    pool_start(&batch->pool, run, output, work_through);
}

void batch_flush(struct batch *batch)
{
    if (batch->open)
        pool_submit(&batch->pool, batch->open, batch->accepted > 1);
    batch->open = NULL;
}

static bool open_chunk_takes(struct batch *batch, const struct task *task)
{
    return batch->open && batch->open->count < atomic_load(&batch->pool.chunk_size) &&
           chunk_has_room(batch->open, task);
}

/* The second puzzle has turned up. False if the format cannot take it. */
static bool become_several(struct batch *batch)
{
    bool allowed = !style_refusal_of_several(&batch->pool.run->options.style);
    if (batch->open && allowed)
        batch->open->tasks[0].several = true;
    else if (batch->open)
        batch->open->count = 0;
    return allowed;
}

static bool accept(struct batch *batch, struct task *task)
{
    task->position = batch->accepted++;
    task->several = task->position > 0 || batch->pool.run->options.shards > 1;
    if (task->position == 1 && !become_several(batch)) {
        batch->ending = ENDING_REFUSED;
        return false;
    }
    if (!open_chunk_takes(batch, task)) {
        batch_flush(batch);
        batch->open = pool_take(&batch->pool);
    }
    if (!batch->open) {
        batch->ending = ENDING_OUT_OF_MEMORY;
        return false;
    }
    chunk_add(batch->open, task);
    return true;
}

bool batch_offer(struct batch *batch, struct task task)
{
    if (batch->ending || stop_requested())
        return false;
    const struct options *options = &batch->pool.run->options;
    task.index = batch->offered++;
    return task.index % options->shards != options->shard || accept(batch, &task);
}

uint64_t puzzles_to_generate(const struct options *options)
{
    if (options->how_many <= options->shard)
        return 0;
    return (options->how_many - options->shard - 1) / options->shards + 1;
}

void batch_generate(struct batch *batch)
{
    const struct options *options = &batch->pool.run->options;
    for (uint64_t i = 0; i < puzzles_to_generate(options); i++) {
        batch->offered = options->shard + i * options->shards;
        if (!batch_offer(batch, (struct task){.kind = TASK_GENERATE}))
            return;
    }
}

void batch_finish(struct batch *batch)
{
    batch_flush(batch);
    pool_finish(&batch->pool);
    struct output *output = batch->pool.output;
    if (!batch->ending || output->ending)
        return;
    progress_clear(&output->progress);
    if (batch->ending == ENDING_REFUSED)
        tell_error("%s", style_refusal_of_several(output->style));
    output_end(output, batch->ending);
}
