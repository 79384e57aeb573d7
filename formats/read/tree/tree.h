/* The inside of a node, for the code that builds and reads definitions.
 *
 * A node holds no line or column, only the bytes of its parent's text that it came from:
 *
 *     source <- the value of `grid` <- a row <- a cell <- a slice of the cell
 *
 * place.c follows that chain when there is something to report, so positions cost almost nothing
 * until then. A getter allocates its answer afresh at each call and never reuses an earlier one,
 * so a definition can be read again after the arena has been rewound. */
#ifndef FORMATS_READ_TREE_TREE_H
#define FORMATS_READ_TREE_TREE_H

#include "formats/read/tree/characters.h"
#include "formats/read/tree/node.h"

/* How a node stands in its parent's text. */
enum node_style {
    STYLE_PART, /* cut from it, and perhaps respelt */
    STYLE_MADE, /* computed, so that any part of it stands for the whole parent */
    STYLE_PLAIN,
    STYLE_SINGLE_QUOTED,
    STYLE_DOUBLE_QUOTED,
    STYLE_LITERAL,  /* after | */
    STYLE_FOLDED,   /* after > */
    STYLE_BRACKETED /* [a list] or {a: map} */
};

/* What a getter last made of a node. */
enum reading {
    READ_NOT,
    READ_AS_NAME,
    READ_AS_NUMBER,
    READ_AS_BOOL,
    READ_AS_LIST,
    READ_AS_GRID,
    READ_AS_MAP
};

struct parts {
    pm_node **items;
    size_t count, columns; /* as in struct view */
};

struct pm_node {
    const pm_node *parent; /* NULL in a source */
    const pm_node *key;    /* the key that it was found under, for messages; may be NULL */
    union {
        const char *text; /* text[length] can be read, except in a source, but may not be NUL */
        pm_node **items;  /* a map's are a key, its value, a key... */
    };
    union { /* the reading */
        int64_t number;
        const struct parts *parts;
    };
    uint32_t length;       /* bytes, items or pairs */
    uint32_t offset, span; /* in the parent's text */
    uint8_t kind, style, reading;
    bool simple : 1;  /* node_simplify has nothing to do; otherwise the node owns its text */
    bool keyless : 1; /* a definition from text with no keys, of which nothing may be replaced */
    bool tagged_text : 1; /* with !!str */
    bool asked : 1;       /* a key that somebody has looked for */
    bool exact : 1;       /* a key of the user's choosing, in which letter case counts */
    bool overrides : 1;   /* a key from the command line, which beats its synonyms */
    bool added : 1;       /* such a key that took the place of none */
};

/* The root of a chain: text that starts at that place in a file. Neither string is copied. */
pm_node *source_new(struct workspace *workspace, const char *bytes, size_t length, const char *file,
                    long line, long column);

struct source {
    pm_node node;
    struct workspace *workspace;
    const char *file;
    long line, column;
};

static inline const struct source *node_source(const pm_node *node)
{
    while (node->parent)
        node = node->parent;
    return (const struct source *)node;
}

static inline struct arena *node_arena(const pm_node *node)
{
    return &node_source(node)->workspace->arena;
}

static inline struct span node_text(const pm_node *node)
{
    return (struct span){node->text, node->text + node->length};
}

/* The bytes of its parent's text that a node came from. */
static inline struct span node_written(const pm_node *node)
{
    const char *start = node->parent->text + node->offset;
    return (struct span){start, start + node->span};
}

/* Some bytes of a simple node's text, shared with it. */
static inline pm_node *node_set_part(pm_node *part, const pm_node *parent, struct span bytes)
{
    uint32_t length = (uint32_t)span_length(bytes);
    *part = (pm_node){.parent = parent,
                      .key = parent->key,
                      .text = bytes.start,
                      .length = length,
                      .offset = (uint32_t)(bytes.start - parent->text),
                      .span = length,
                      .simple = true};
    return part;
}

static inline pm_node *node_part(struct arena *arena, const pm_node *parent, struct span bytes)
{
    return node_set_part(arena_raw(arena, sizeof(pm_node)), parent, bytes);
}

/* Some bytes of any text, copied. */
pm_node *node_copy(const pm_node *parent, struct span bytes);

/* Makes room for one more item or pair. */
void node_lengthen(pm_node *node);

/* Sets a key, in place of any that matches it. */
void map_put(pm_node *map, pm_node *key, pm_node *value);

/* Refuses a node that is no map, or that repeats a key. */
void map_open(pm_node *map);

/* Whether a definition may have this key, given those of its plugin, which may be NULL. */
bool is_known_key(const char *keys, struct span key);
bool is_users_key(struct span key); /* one that no plugin reads, such as `author` */

/* The first of `keys` that has a spelling which begins with `stem`, or an empty span. */
struct span key_for_stem(const char *keys, struct span stem);

/* Refuses a node that is no text, and gives its spaces and full-width forms their ASCII bytes. */
void node_simplify(pm_node *node);

/* The node's text with a NUL after it. */
const char *node_string(const pm_node *node);

/* Whether the value was left out, or is YAML's null. */
bool node_is_blank(const pm_node *node);

/* The bytes of its parent that hold a node's text, with no quote or block header before them. */
struct span written_text(const pm_node *node);

/* Takes what is written for one character of a node's text, and says whether that is visible. */
bool take_written(struct span *rest, enum node_style style);

/* For messages: the start of a node's text, and "`target`" or else "this value". */
const char *node_excerpt(const pm_node *node);
const char *node_subject(const pm_node *node);

#endif
