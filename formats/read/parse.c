/* Building a tree from libyaml's events, with a stack of the lists and maps that are open. */
#include "formats/read/parse.h"

#include <search.h>
#include <string.h>
#include <yaml.h>

#include "core/base/text.h"
#include "formats/read/document.h"

/* A node that `&name` marks, and the bytes that it would take with its aliases written out. */
struct anchor {
    const char *name;
    pm_node *node;
    size_t size;
};

struct open_node {
    pm_node *node;
    size_t first; /* where its items start in `pending` */
    const char *anchor;
    size_t expanded; /* the builder's, when it was opened */
};

struct builder {
    yaml_parser_t parser;
    yaml_event_t event;
    struct arena *arena;
    const pm_node *source;
    struct span text; /* what libyaml reads */
    bool ascii;
    const char *mark; /* character number `mark_index` of the text */
    size_t mark_index;
    struct mends mends;
    void *anchors;   /* a tree for tsearch */
    size_t expanded; /* the bytes that aliases stand for, so far */

    struct open_node open[DEEPEST_NESTING];
    size_t depth;
    LIST(pm_node *) pending; /* the items of all the open nodes; in the end, the root */
};

/* libyaml counts characters. Its marks come nearly in order, so each is a short walk on. */
static const char *find_mark(struct builder *builder, yaml_mark_t mark)
{
    struct span text = builder->text;
    if (builder->ascii)
        return mark.index < span_length(text) ? text.start + mark.index : text.end;
    for (; builder->mark_index > mark.index; builder->mark_index--)
        do
            builder->mark--;
        while ((*builder->mark & 0xC0) == 0x80);
    struct span rest = {builder->mark, text.end};
    for (; builder->mark_index < mark.index && rest.start < rest.end; builder->mark_index++)
        take_character(&rest);
    return builder->mark = rest.start;
}

/* A node that stands where the present event does. */
static pm_node *event_node(struct builder *builder)
{
    const char *start = find_mark(builder, builder->event.start_mark);
    const char *end = find_mark(builder, builder->event.end_mark);
    return node_part(builder->arena, builder->source, (struct span){start, end});
}

static void add_item(struct builder *builder, pm_node *node, const yaml_char_t *tag)
{
    if (tag && !span_starts(span_of((const char *)tag), "tag:yaml.org,2002:"))
        pm_fail(node, "YAML reads ! as the start of a tag, which is not allowed; put text that "
                      "starts with it in single quotes");
    *PUSH(builder->arena, builder->pending) = node;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct anchor *)a)->name, ((const struct anchor *)b)->name);
}

static void leave_to_arena(void *anchor)
{
    (void)anchor;
}

static void add_anchor(struct builder *builder, const char *name, pm_node *node, size_t expanded)
{
    if (!name)
        return;
    struct anchor *anchor = NEW(builder->arena, struct anchor, 1);
    *anchor = (struct anchor){arena_text(builder->arena, name), node, node->span + expanded};
    struct anchor **place = tsearch(anchor, &builder->anchors, by_name);
    if (!place)
        workspace_out_of_memory(builder->arena->workspace);
    *place = anchor;
}

/* The node is only shared for now, so that a bomb is refused before it takes any memory. */
static void add_alias(struct builder *builder)
{
    struct anchor wanted = {.name = (const char *)builder->event.data.alias.anchor};
    struct anchor **found = tfind(&wanted, &builder->anchors, by_name);
    if (!found)
        pm_fail(event_node(builder), "no value above is marked for this alias; put text that "
                                     "starts with * in single quotes");
    builder->expanded += (*found)->size;
    if (builder->expanded + span_length(builder->text) > LARGEST_DOCUMENT)
        pm_fail(event_node(builder),
                "with its aliases written out, this document is too large: the limit is 8 MB");
    add_item(builder, (*found)->node, NULL);
}

static void check_depth(const pm_node *node, size_t depth)
{
    if (depth == DEEPEST_NESTING)
        pm_fail(node, "the nesting is too deep: the limit is %d levels", DEEPEST_NESTING);
}

/* Getters change the nodes that they read, so each use of an anchor needs a copy of its own. */
static pm_node *unshared(struct arena *arena, const pm_node *node,
                         size_t depth) /* NOLINT(misc-no-recursion) */
{
    pm_node *copy = arena_copy(arena, node, 1, sizeof *node);
    if (node->kind == NODE_TEXT) {
        copy->text = arena_string(arena, node->text, node->length);
        return copy;
    }
    check_depth(node, depth);
    size_t count = (node->kind == NODE_MAP ? 2 : 1) * (size_t)node->length;
    copy->items = NEW(arena, pm_node *, count);
    for (size_t i = 0; i < count; i++)
        copy->items[i] = unshared(arena, node->items[i], depth + 1);
    return copy;
}

static enum node_style style_of(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return STYLE_SINGLE_QUOTED;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return STYLE_DOUBLE_QUOTED;
    case YAML_LITERAL_SCALAR_STYLE:
        return STYLE_LITERAL;
    case YAML_FOLDED_SCALAR_STYLE:
        return STYLE_FOLDED;
    default:
        return STYLE_PLAIN;
    }
}

static void add_scalar(struct builder *builder)
{
    const yaml_event_t *event = &builder->event;
    const char *value = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    pm_node *node = event_node(builder);
    enum node_style style = style_of(event->data.scalar.style);
    if (style == STYLE_DOUBLE_QUOTED && memchr(value, '\0', length))
        pm_fail(node, "double quotes eat backslashes, and make \\0 a NUL; use single quotes");
    add_item(builder, node, event->data.scalar.tag);
    node->text = arena_string(builder->arena, value, length);
    node->length = (uint32_t)length;
    node->style = style;
    node->simple = false;
    node->tagged_text =
        event->data.scalar.tag && strcmp((const char *)event->data.scalar.tag, YAML_STR_TAG) == 0;
    restore_spaces(&builder->mends, node);
    add_anchor(builder, (const char *)event->data.scalar.anchor, node, 0);
}

static void open_node(struct builder *builder, enum node_kind kind, bool bracketed,
                      const yaml_char_t *tag, const yaml_char_t *anchor)
{
    pm_node *node = event_node(builder);
    check_depth(node, builder->depth);
    add_item(builder, node, tag);
    node->kind = kind;
    node->style = bracketed ? STYLE_BRACKETED : STYLE_PART;
    node->simple = false;
    builder->open[builder->depth++] =
        (struct open_node){node, builder->pending.count,
                           arena_text(builder->arena, (const char *)anchor), builder->expanded};
}

static void close_node(struct builder *builder)
{
    struct open_node open = builder->open[--builder->depth];
    pm_node *node = open.node;
    size_t count = builder->pending.count - open.first;
    const void *items = count ? builder->pending.items + open.first : NULL;
    node->items = arena_copy(builder->arena, items, count, sizeof(pm_node *));
    node->length = (uint32_t)(node->kind == NODE_MAP ? count / 2 : count);
    const char *end = find_mark(builder, builder->event.end_mark);
    node->span = (uint32_t)(end - builder->source->text) - node->offset;
    builder->pending.count = open.first;
    add_anchor(builder, open.anchor, node, builder->expanded - open.expanded);
    for (size_t i = 0; node->kind == NODE_MAP && i < count; i += 2)
        if (node->items[i]->kind != NODE_TEXT)
            pm_fail(node->items[i], "a key must be a word, not a list or a map");
}

static void take_event(struct builder *builder)
{
    const yaml_event_t *event = &builder->event;
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        add_scalar(builder);
        break;
    case YAML_SEQUENCE_START_EVENT:
        open_node(builder, NODE_LIST, event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                  event->data.sequence_start.tag, event->data.sequence_start.anchor);
        break;
    case YAML_MAPPING_START_EVENT:
        open_node(builder, NODE_MAP, event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                  event->data.mapping_start.tag, event->data.mapping_start.anchor);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(builder);
        break;
    case YAML_ALIAS_EVENT:
        add_alias(builder);
        break;
    case YAML_DOCUMENT_START_EVENT:
        if (event->data.document_start.tag_directives.start)
            pm_fail(event_node(builder), "%%TAG directives are not allowed; remove them");
        if (builder->pending.count)
            pm_fail(event_node(builder), "another document starts here; give --- its own line");
        break;
    default:
        break;
    }
}

static _Noreturn void refuse_problem(struct builder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        workspace_out_of_memory(builder->arena->workspace);
    const char *at = parser->error == YAML_READER_ERROR
                         ? builder->text.start + parser->problem_offset
                         : find_mark(builder, parser->problem_mark);
    refuse_yaml(builder->source, parser->problem, at,
                parser->context ? find_mark(builder, parser->context_mark) : at);
}

static void take_events(void *argument)
{
    struct builder *builder = argument;
    do {
        yaml_event_delete(&builder->event);
        if (!yaml_parser_parse(&builder->parser, &builder->event))
            refuse_problem(builder);
        take_event(builder);
    } while (builder->event.type != YAML_STREAM_END_EVENT);
}

/* libyaml reads `input` in place of the text. NULL if that is refused. */
static pm_node *parse(pm_node *source, struct span text, const char *input, struct mends mends)
{
    struct workspace *workspace = node_source(source)->workspace;
    struct builder builder = {.arena = &workspace->arena,
                              .source = source,
                              .text = text,
                              .ascii = is_ascii(text),
                              .mark = text.start,
                              .mends = mends};
    if (!yaml_parser_initialize(&builder.parser))
        workspace_out_of_memory(workspace);
    yaml_parser_set_encoding(&builder.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)input, span_length(text));
    /* libyaml's memory is not the workspace's, so it must be freed on the way out of an error. */
    bool parsed = workspace_attempt(workspace, take_events, &builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    tdestroy(builder.anchors, leave_to_arena);
    if (!parsed)
        return NULL;

    if (builder.expanded)
        return unshared(builder.arena, builder.pending.items[0], 0);
    if (builder.pending.count)
        return builder.pending.items[0];
    pm_node *blank = node_copy(source, (struct span){text.start, text.start});
    blank->style = STYLE_PLAIN;
    return blank;
}

pm_node *read_yaml(pm_node *source, size_t offset)
{
    struct mends mends = mend_for_yaml(source);
    struct span text = {source->text + offset, node_text(source).end};
    struct workspace *workspace = node_source(source)->workspace;
    pm_node *root = parse(source, text, text.start, mends);
    const char *stated =
        root || workspace->budget.reached ? NULL : with_indents_stated(&workspace->arena, text);
    if (stated) {
        workspace->error = (struct diagnostic){0};
        root = parse(source, text, stated, mends);
    }
    if (!root)
        workspace_abandon(workspace);
    return root;
}
