/* Neighbours for one channel share a parcel, so that many puzzles' results cost one write. */
#include "cli/outbox.h"

#include <string.h>

void outbox_clear(struct outbox *outbox)
{
    outbox->totals = (struct totals){0};
    outbox->ending = ENDING_NONE;
    outbox->length = outbox->count = 0;
}

bool outbox_add(struct outbox *outbox, enum channel channel, const char *bytes, size_t length)
{
    if (outbox->count == MOST_PARCELS || length > OUTBOX_BYTES - outbox->length)
        return false;
    char *place = memcpy(outbox->bytes + outbox->length, bytes, length);
    outbox->length += length;
    if (!outbox->count || outbox->parcels[outbox->count - 1].channel != channel)
        outbox->parcels[outbox->count++] = (struct parcel){channel, place, 0};
    outbox->parcels[outbox->count - 1].length += length;
    return true;
}

void outbox_send(struct outbox *outbox, struct output *output)
{
    if (!output->ending) {
        output->totals.puzzles += outbox->totals.puzzles;
        output->totals.invalid += outbox->totals.invalid;
        output->totals.interrupted += outbox->totals.interrupted;
        output->totals.limited += outbox->totals.limited;
        output->totals.negative += outbox->totals.negative;
    }
    for (struct parcel *parcel = outbox->parcels; parcel < outbox->parcels + outbox->count;
         parcel++)
        output_send(output, parcel->channel, parcel->bytes, parcel->length);
    if (outbox->ending)
        output_end(output, outbox->ending);
    outbox_clear(outbox);
}
