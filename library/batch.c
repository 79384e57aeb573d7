/* Numbering and sharding. */
#include "library/batch.h"

static bool offer_once(struct batch *batch, struct task task)
{
    const struct options *options = &batch->run->options;
    if (batch->ending || atomic_load(batch->run->client.interrupt))
        return false;
    task.index = batch->offered++;
    if (task.index % options->shards != options->shard)
        return true;
    task.position = batch->accepted++;
    task.several = task.position > 0 || options->shards > 1;
    if (task.position == 1)
        batch->refusal = style_refusal_of_several(&options->style);
    batch->ending = batch->refusal ? ENDING_REFUSED : batch->take(batch->taker, &task);
    return !batch->ending;
}

/* Under --generate N, a puzzle of the input is a design, and stands for N new ones. */
bool batch_offer(struct batch *batch, struct task task)
{
    for (uint64_t more = batch->run->options.how_many; more > 1; more--)
        if (!offer_once(batch, task))
            return false;
    return offer_once(batch, task);
}

bool batch_read(struct batch *batch, struct input input)
{
    input.dialect = (struct dialect){batch->run->plugin, puzzle_new};
    struct splitter *splitter = splitter_open(&input);
    struct task task = {.kind = TASK_DOCUMENT};
    while (splitter && splitter_next(splitter, &task.document) &&
           task.document.kind != DOCUMENT_NO_MEMORY && batch_offer(batch, task))
        continue;
    /* The rest of the input is lost, so every shard must say so, and no file may be replaced. */
    if (!splitter || task.document.kind == DOCUMENT_NO_MEMORY)
        batch->ending = ENDING_OUT_OF_MEMORY;
    splitter_close(splitter);
    return !batch->ending && !atomic_load(batch->run->client.interrupt);
}

uint64_t puzzles_to_generate(const struct options *options)
{
    if (options->has_designs || options->how_many <= options->shard)
        return 0;
    return (options->how_many - options->shard - 1) / options->shards + 1;
}

void batch_generate(struct batch *batch)
{
    const struct options *options = &batch->run->options;
    for (uint64_t i = 0; i < puzzles_to_generate(options); i++) {
        batch->offered = options->shard + i * options->shards;
        if (!offer_once(batch, (struct task){.kind = TASK_GENERATE}))
            return;
    }
}
