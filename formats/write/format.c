/* The formats' names, and which modes each of them serves. */
#include <string.h>
#include <strings.h>

#include "formats/write/write.h"

static const char *const names[] = {
    [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_HTML] = "html",
    [FORMAT_SVG] = "svg",   [FORMAT_YAML] = "yaml", [FORMAT_SHORT] = "short",
};

static const struct {
    const char *extension;
    enum format format;
} extensions[] = {
    {".txt", FORMAT_TEXT},    {".text", FORMAT_TEXT},   {".json", FORMAT_JSON},
    {".jsonl", FORMAT_JSON},  {".html", FORMAT_HTML},   {".htm", FORMAT_HTML},
    {".ndjson", FORMAT_JSON}, {".svg", FORMAT_SVG},     {".yaml", FORMAT_YAML},
    {".yml", FORMAT_YAML},    {".short", FORMAT_SHORT},
};

bool format_named(const char *name, enum format *format)
{
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if (strcasecmp(name, names[index]) == 0) {
            *format = (enum format)index;
            return true;
        }
    }
    return false;
}

bool format_of_path(const char *path, enum format *format)
{
    const char *extension = strrchr(path, '.');
    for (size_t index = 0; extension && index < sizeof extensions / sizeof *extensions; index++) {
        if (strcasecmp(extension, extensions[index].extension) == 0) {
            *format = extensions[index].format;
            return true;
        }
    }
    return false;
}

bool names_other_format(const char *path)
{
    static const char *const others[] = {
        "avif", "bmp",  "bz2", "csv",  "doc",    "docx", "eps", "epub",    "gif", "gz",
        "heic", "jpeg", "jpg", "md",   "odp",    "ods",  "odt", "parquet", "pdf", "png",
        "ppt",  "pptx", "ps",  "rtf",  "sqlite", "svgz", "tar", "tex",     "tgz", "tif",
        "tiff", "toml", "tsv", "webp", "xls",    "xlsx", "xml", "xz",      "zip", "zst"};
    const char *dot = strrchr(path, '.');
    for (size_t index = 0; dot && index < sizeof others / sizeof *others; index++)
        if (strcasecmp(dot + 1, others[index]) == 0)
            return true;
    return false;
}

const char *style_refusal(const struct style *style)
{
    enum mode mode = style->mode;
    bool gives_puzzles = mode == MODE_SHOW || mode == MODE_GENERATE;
    if (style->format == FORMAT_YAML && !gives_puzzles)
        return "the yaml format holds puzzles, so it goes only with --show and --generate";
    if (style->format == FORMAT_SHORT && !gives_puzzles)
        return "the short format holds puzzles, so it goes only with --show and --generate";
    if (style->format == FORMAT_SVG &&
        (mode == MODE_ALL || mode == MODE_COMPARE || mode == MODE_VERIFY))
        return "the svg format is one picture, and this mode gives more: use html";
    return NULL;
}

const char *style_refusal_of_several(const struct style *style)
{
    if (style->format != FORMAT_SVG)
        return NULL;
    return "the svg format holds one puzzle: use html for several, or pick one with --shard";
}

bool style_has_appendix(const struct style *style)
{
    return style->format == FORMAT_HTML && style->mode == MODE_GENERATE;
}
