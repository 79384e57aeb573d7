/* Escaping for terminals, markup and quoted strings. */
#include "formats/write/escape.h"

#include <utf8proc.h>

#include "formats/write/append.h"

enum { MALFORMED = 0xffff }; /* no character, so that every escaper already replaces it */

struct character {
    uint32_t code;
    size_t length;
};

/* A byte that starts no proper sequence is taken alone. Never reads past a NUL. */
static struct character decode(const char *string)
{
    int32_t code = (unsigned char)*string;
    ptrdiff_t length = code < 0x80 ? 1
                                   : utf8proc_iterate((const uint8_t *)string,
                                                      (ptrdiff_t)strnlen(string, 4), &code);
    return length > 0 ? (struct character){(uint32_t)code, (size_t)length}
                      : (struct character){MALFORMED, 1};
}

static bool within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

/* Also the characters that break a line or reorder the rest of it, and those that XML forbids. */
static bool is_control(uint32_t code)
{
    return code < 0x20 || within(code, 0x7f, 0x9f) || within(code, 0x2028, 0x202e) ||
           within(code, 0x2066, 0x2069) || code == 0xfeff || within(code, 0xfffe, 0xffff);
}

/* Unicode has a picture of each ASCII control character, from U+2400 on. */
static void append_sign_for(struct text *out, uint32_t code)
{
    if (code == '\t') {
        append_char(out, ' ');
    } else if (code < 0x20) {
        append(out, "\xe2\x90");
        append_char(out, (char)(0x80 + code));
    } else {
        append(out, "\xef\xbf\xbd");
    }
}

static size_t append_visible_character(struct text *out, const char *string)
{
    struct character character = decode(string);
    if (is_control(character.code))
        append_sign_for(out, character.code);
    else
        append_bytes(out, string, character.length);
    return character.length;
}

static bool is_plain_ascii(char byte)
{
    return byte >= ' ' && byte <= '~';
}

void append_visible_bytes(struct text *out, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t start = at;
        while (at < length && is_plain_ascii(bytes[at]))
            at++;
        append_bytes(out, bytes + start, at - start);
        if (at < length)
            at += append_visible_character(out, bytes + at);
    }
}

void append_visible(struct text *out, const char *string)
{
    append_visible_bytes(out, string, strlen(string));
}

void append_markup(struct text *out, const char *string)
{
    static const char special[] = "&<>\"\n";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "\n"};
    while (*string) {
        size_t length = strcspn(string, special);
        append_visible_bytes(out, string, length);
        string += length;
        if (*string)
            append(out, entities[strchr(special, *string++) - special]);
    }
}

static size_t append_quoted_character(struct text *out, const char *string)
{
    struct character character = decode(string);
    if (character.code == '"' || character.code == '\\') {
        append_char(out, '\\');
        append_char(out, *string);
    } else if (character.code == '\n') {
        append(out, "\\n");
    } else if (character.code == MALFORMED) {
        append(out, "\\ufffd");
    } else if (is_control(character.code)) {
        text_add_format(out, "\\u%04x", character.code);
    } else {
        append_bytes(out, string, character.length);
    }
    return character.length;
}

void append_quoted(struct text *out, const char *string)
{
    enum { STRETCH = 32 };
    append_char(out, '"');
    while (*string) {
        /* Most strings are a cell's name, too short to be worth measuring first. */
        char *room = room_for(out, STRETCH);
        size_t length = 0;
        for (; length < STRETCH; length++) {
            char byte = string[length];
            if (!is_plain_ascii(byte) || byte == '"' || byte == '\\')
                break;
            room[length] = byte;
        }
        out->length += length;
        string += length;
        if (*string)
            string += append_quoted_character(out, string);
    }
    append_char(out, '"');
}

bool is_printable(const char *string)
{
    for (; *string; string += character_length(string))
        if (is_control(decode(string).code))
            return false;
    return true;
}

size_t character_length(const char *string)
{
    return decode(string).length;
}

/* wcwidth would need a UTF-8 locale, and the output must not depend on the locale. */
int display_width_of_bytes(const char *bytes, size_t length)
{
    int width = 0;
    for (size_t at = 0; at < length;) {
        struct character character = decode(bytes + at);
        width += character.code < 0x80 || is_control(character.code)
                     ? 1
                     : utf8proc_charwidth((int32_t)character.code);
        at += character.length;
    }
    return width;
}

int display_width(const char *string)
{
    return display_width_of_bytes(string, strlen(string));
}
