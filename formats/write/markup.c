/* A small printf for HTML and SVG. */
#include "formats/write/markup.h"

#include "formats/write/escape.h"

/* `format` is just past a %. Returns what follows the conversion. */
static const char *convert(struct text *out, const char *format, va_list *arguments)
{
    switch (*format) {
    case 's':
        append_markup(out, va_arg(*arguments, const char *));
        return format + 1;
    case 'd':
        append_number(out, va_arg(*arguments, int));
        return format + 1;
    case 'z':
        append_count(out, va_arg(*arguments, size_t));
        return format + strlen("zu");
    case 'l':
        append_number(out, va_arg(*arguments, long long));
        return format + strlen("lld");
    default:
        append_char(out, '%');
        return format + 1;
    }
}

void markup(struct text *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    while (*format) {
        char next = *format++;
        if (next == '%')
            format = convert(out, format, &arguments);
        else
            append_char(out, next == '\'' ? '"' : next);
    }
    va_end(arguments);
}
