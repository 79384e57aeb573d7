/* Output that is ready before its turn has come. Its size is fixed, which keeps memory flat. */
#ifndef CLI_OUTBOX_H
#define CLI_OUTBOX_H

#include "cli/output.h"

enum { OUTBOX_BYTES = 256 * 1024, MOST_PARCELS = 256 };

struct outbox {
    struct totals totals;
    enum ending ending; /* the run ends with what is in here */
    size_t length, count;
    struct parcel {
        enum channel channel;
        const char *bytes;
        size_t length;
    } parcels[MOST_PARCELS];
    char bytes[OUTBOX_BYTES];
};

void outbox_clear(struct outbox *outbox);

/* False, with nothing added, if there is no room. */
bool outbox_add(struct outbox *outbox, enum channel channel, const char *bytes, size_t length);

/* Sends everything, in the order added, and clears the outbox. */
void outbox_send(struct outbox *outbox, struct output *output);

#endif
