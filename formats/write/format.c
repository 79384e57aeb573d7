/* The formats' extensions, and which modes each of them serves. */
#include <string.h>
#include <strings.h>

#include "formats/write/write.h"

/* Whether a path ends in one of these, each of which is followed by a space. */
static bool has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path, '.');
    for (const char *one = extensions; dot && *one; one = strchr(one, ' ') + 1)
        if (strlen(dot) == strcspn(one, " ") && strncasecmp(dot, one, strlen(dot)) == 0)
            return true;
    return false;
}

bool format_of_path(const char *path, enum format *format)
{
    static const char *const extensions[] = {
        [FORMAT_TEXT] = ".txt .text ", [FORMAT_JSON] = ".json .jsonl .ndjson ",
        [FORMAT_HTML] = ".html .htm ", [FORMAT_SVG] = ".svg ",
        [FORMAT_YAML] = ".yaml .yml ", [FORMAT_SHORT] = ".short "};
    for (*format = 0; *format < sizeof extensions / sizeof *extensions; ++*format)
        if (has_extension(path, extensions[*format]))
            return true;
    return false;
}

bool names_other_format(const char *path)
{
    return has_extension(path, ".avif .bmp .bz2 .csv .doc .docx .eps .epub .gif .gz .heic .jpeg "
                               ".jpg .md .odp .ods .odt .parquet .pdf .png .ppt .pptx .ps .rtf "
                               ".sqlite .svgz .tar .tex .tgz .tif .tiff .toml .tsv .webp .xls "
                               ".xlsx .xml .xz .zip .zst ");
}

const char *style_refusal(const struct style *style)
{
    enum mode mode = style->mode;
    bool gives_puzzles = mode == MODE_SHOW || mode == MODE_GENERATE;
    if (style->booklet && style->format != FORMAT_HTML)
        return "a booklet is in the html format, which a browser prints";
    if (style->format == FORMAT_YAML && !gives_puzzles)
        return "the yaml format holds puzzles, so it goes only with --show and --generate";
    if (style->format == FORMAT_SHORT && !gives_puzzles)
        return "the short format holds puzzles, so it goes only with --show and --generate";
    if (style->format == FORMAT_FLATZINC && mode != MODE_SOLVE && mode != MODE_FIRST &&
        mode != MODE_ALL)
        return "the flatzinc format holds solutions, so its only modes are --first and --all";
    if (style->format == FORMAT_SVG &&
        (mode == MODE_ALL || mode == MODE_COMPARE || mode == MODE_TRACE || mode == MODE_VERIFY))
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
    return style->booklet;
}
