/* The flags of `solve`, which are also the options of pm_solve. A new one takes a row in flags.c,
 * and a line in options.c to say what it means. */
#ifndef LIBRARY_FLAGS_H
#define LIBRARY_FLAGS_H

#include "core/base/workspace.h"
#include "formats/write/mode.h"
#include "library/plugin/loader.h"

struct flag {
    const char *name;
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
    const char *heading; /* in --help, if a group starts here */
    char letter;         /* its short form, if any */
    bool may_attach;     /* it needs no value, but may have one after `=` */
    enum mode mode;      /* the mode that it picks; MODE_SOLVE if it picks none */
    unsigned only_with;  /* a set of modes, as bits; 0 for all */
    unsigned not_with;
};

extern const struct flag flags[];
extern const size_t flag_count;

/* The words of a command, sorted into flags and inputs. */
struct arguments {
    struct workspace *workspace;
    const char **values;     /* for each row of `flags` */
    struct strings settings; /* every value of --set */
    struct strings inputs;
};

/* Refuses a flag that is unknown or lacks its value. `words` ends with NULL. */
struct arguments arguments_from(struct workspace *workspace, const char *const *words);

/* A flag's last value: NULL if it was not given, and empty if it was given with none. */
const char *given(const struct arguments *arguments, const char *flag);

#endif
