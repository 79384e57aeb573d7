/* An outbox holds parcels: each is a label and then its bytes. Neighbours for one channel merge,
 * so that the results of many puzzles cost one write. */
#include "cli/outbox.h"

#include <string.h>

struct label {
    enum channel channel;
    size_t length;
};

static struct label label_at(const struct outbox *outbox, size_t offset)
{
    struct label label;
    memcpy(&label, outbox->bytes + offset, sizeof label);
    return label;
}

void outbox_clear(struct outbox *outbox)
{
    outbox->totals = (struct totals){0};
    outbox->ending = ENDING_NONE;
    outbox->length = 0;
}

bool outbox_add(struct outbox *outbox, enum channel channel, const char *bytes, size_t length)
{
    if (sizeof(struct label) + length > OUTBOX_BYTES - outbox->length)
        return false;
    if (!outbox->length || label_at(outbox, outbox->last).channel != channel) {
        outbox->last = outbox->length;
        outbox->length += sizeof(struct label);
    }
    memcpy(outbox->bytes + outbox->length, bytes, length);
    outbox->length += length;
    struct label label = {channel, outbox->length - outbox->last - sizeof label};
    memcpy(outbox->bytes + outbox->last, &label, sizeof label);
    return true;
}

static void add_up(struct totals *total, const struct totals *part)
{
    total->puzzles += part->puzzles;
    total->negative += part->negative;
    total->invalid += part->invalid;
    total->limited += part->limited;
    total->interrupted += part->interrupted;
}

void outbox_send(struct outbox *outbox, struct output *output)
{
    if (!output->ending)
        add_up(&output->totals, &outbox->totals);
    for (size_t offset = 0; offset < outbox->length;) {
        struct label label = label_at(outbox, offset);
        offset += sizeof label;
        output_send(output, label.channel, outbox->bytes + offset, label.length);
        offset += label.length;
    }
    if (outbox->ending)
        output_end(output, outbox->ending);
    outbox_clear(outbox);
}
