/* JSON's punctuation. The last byte written tells whether a comma is due, so there is no state. */
#ifndef FORMATS_WRITE_JSON_SYNTAX_H
#define FORMATS_WRITE_JSON_SYNTAX_H

#include "formats/write/append.h"
#include "formats/write/escape.h"

/* Before each item of a list. */
static inline void json_item(struct text *out)
{
    char last = out->bytes[out->length - 1];
    if (last != '[' && last != '{')
        append(out, ", ");
}

static inline void json_key(struct text *out, const char *key)
{
    json_item(out);
    append_quoted(out, key);
    append(out, ": ");
}

/* A key whose value is an object or a list, which `bracket` opens. */
static inline void json_open(struct text *out, const char *key, char bracket)
{
    json_key(out, key);
    append_char(out, bracket);
}

static inline void json_open_item(struct text *out)
{
    json_item(out);
    append_char(out, '{');
}

static inline void json_string_item(struct text *out, const char *string)
{
    json_item(out);
    append_quoted(out, string);
}

static inline void json_string(struct text *out, const char *key, const char *string)
{
    json_key(out, key);
    if (string)
        append_quoted(out, string);
    else
        append(out, "null");
}

static inline void json_count(struct text *out, const char *key, uint64_t number)
{
    json_key(out, key);
    append_count(out, number);
}

static inline void json_count_or_null(struct text *out, const char *key, uint64_t number,
                                      bool known)
{
    if (known)
        json_count(out, key, number);
    else
        json_string(out, key, NULL);
}

static inline void json_bool(struct text *out, const char *key, bool value)
{
    json_key(out, key);
    append(out, value ? "true" : "false");
}

#endif
