/* Cutting streams into documents. */
#include <string.h>
#include <unistd.h>

#include "core/base/text.h"
#include "formats/read/splitter.h"
#include "library/puzzle/puzzle.h"
#include "tests/support/support.h"

/* The short form of this plugin is any line that starts with =. */
static bool read_short(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    (void)puzzle;
    pm_put(definition, "grid", line);
    return pm_text(line)[0] == '=';
}

static const pm_plugin plugin = {.name = "test", .keys = "grid: rows", .read_short = read_short};

/* Hands the splitter a few bytes each time that it is about to wait. */
struct feeder {
    int pipe[2];
    const char *bytes;
    size_t left, step;
    bool stays_open;
};

static bool feed(void *listener)
{
    struct feeder *feeder = listener;
    size_t size = feeder->left < feeder->step ? feeder->left : feeder->step;
    if (!size)
        return !feeder->stays_open && close(feeder->pipe[1]) == 0;
    ck_assert_int_eq(write(feeder->pipe[1], feeder->bytes, size), (ssize_t)size);
    feeder->bytes += size;
    feeder->left -= size;
    return true;
}

/* Each document as its kind, its line and its bytes in <>. */
static const char *split(struct workspace *workspace, struct feeder feeder)
{
    ck_assert_int_eq(pipe(feeder.pipe), 0);
    struct splitter *splitter = splitter_open(&(struct input){.descriptor = feeder.pipe[0],
                                                              .dialect = {&plugin, puzzle_new},
                                                              .before_waiting = feed,
                                                              .listener = &feeder});
    struct text found = {.arena = &workspace->arena};
    for (struct document document; splitter_next(splitter, &document);) {
        int shown = document.kind == DOCUMENT_REFUSED ? 11 : (int)document.length;
        text_add_format(&found, "%c%d<%.*s>", "YLTGWRM"[document.kind], (int)document.line, shown,
                        document.bytes);
    }
    splitter_close(splitter);
    close(feeder.pipe[0]);
    if (feeder.stays_open)
        close(feeder.pipe[1]);
    return text_string(&found);
}

static const char *const files[][2] = {
    {"a: 1\n---\nb: [\n---\n---\n# none\n...\nc: 3", "Y1<a: 1\n>Y3<b: [\n>Y8<c: 3>"},
    {"\xEF\xBB\xBFp: 1\r\n--- # two\rq: 2\r\n", "Y1<p: 1\n>Y3<q: 2\n>"},
    {"```yaml\na: |\n  ---\n```\n", "Y2<a: |\n  ---\n>"},
    {"%YAML 1.1\n--- {a: 1}\n", "Y2<{a: 1}>"},
    {"a: 1\n%TAG ! x\n%TAG ! y\n---\nb: 2\n---\nc: 3\n", "Y1<a: 1\n>R2<%TAG direct>Y7<c: 3\n>"},
    {"{\"a\": \"}\\\"\"}\n{\"b\": [1,\n{\"c\": \"x\n{\"d\": [\n{}\n",
     "Y1<{\"a\": \"}\\\"\"}>Y2<{\"b\": [1,\n>Y3<{\"c\": \"x\n>Y4<{\"d\": [\n>Y5<{}>"},
    {"{\n\"a\": [\n{},\n{}\n]\n}{b: it's, # }\n c: 'x''}'}",
     "Y1<{\n\"a\": [\n{},\n{}\n]\n}>Y6<{b: it's, # }\n c: 'x''}'}>"},
    {"{}\nnot: JSON\n{}\n", "Y1<{}>L2<not: JSON\n>Y3<{}>"},
    {"[\n {a: 1},\n 5, {b: [2]}\n]\n", "Y2<{a: 1}>Y3<5>Y3<{b: [2]}>"},
    {"[{a: 1},", "Y1<{a: 1}>R1<the list of>"},
    {"[[1, 2],\n [3, 4]]", "Y1<[[1, 2],\n [3, 4]]>"},
    {"# a note\n=1\nbad\n\n=2", "L2<=1\n>L3<bad\n>L5<=2>"},
    {"1 2\n=1\n", "G1<1 2\n>L2<=1\n>"},
    {"# # 1\n... .1.\n--- ---\n\n2 3\n", "G1<# # 1\n... .1.\n--- ---\n\n2 3\n>"},
    {"# # 1\n# 2 3\n", "G1<# # 1\n# 2 3\n>"},
    {"First\n1 2\nSecond\n3 4\nThe end\n", "G1<First\n1 2\n>G3<Second\n3 4\nThe end\n>"},
    {"A day\n1 2\nby me\nNext\n3 4\n", "G1<A day\n1 2\nby me\n>G4<Next\n3 4\n>"},
    {"1 2\nby me\n\n3 4\n", "G1<1 2\nby me\n>G4<3 4\n>"},
    {"id,puzzle\n7,=1\n\n8,=2\n---\n=3", "T2<id,puzzle\n7,=1\n>T4<id,puzzle\n8,=2\n>L6<=3>"},
    {"id,odd\n7,=1\n8,=2\n", "T1<id,odd\nid,odd\n>"},
    {"Monday: easy\n1 2\n", "G1<Monday: easy\n1 2\n>"},
    {"Name: a\nGrid: |\n 1 2\n", "Y1<Name: a\nGrid: |\n 1 2\n>"},
    {"", "R1<there is no>"},
    {"# only words\n---\n", "R3<there is no>"},
};

KERNEL_TEST(documents_are_the_same_however_the_bytes_arrive)
{
    static const size_t steps[] = {1, 2, 7, 4096};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        struct feeder feeder = {
            .bytes = files[_i][0], .left = strlen(files[_i][0]), .step = steps[i]};
        ck_assert_str_eq(split(workspace, feeder), files[_i][1]);
    }
}

KERNEL_TEST(utf_16_is_decoded_across_reads)
{
    static const char little[] = "\xFF\xFEn\0:\0 \0\x3D\xD8\x00\xDE\r\0\n\0";
    static const char big[] = "\xFE\xFF\0n\0:\0 \xD8\x3D\xDE\x00\0\r\0\n";
    struct feeder feeder = {.bytes = _i ? big : little, .left = sizeof big - 1, .step = 1};
    ck_assert_str_eq(split(workspace, feeder), "Y1<n: 😀\n>");
    feeder.left--;
    ck_assert_str_eq(split(workspace, feeder), "R1<the file en>");
}

static const char *const unclosed[][2] = {
    {"=1\n", "L1<=1\n>"},          {"=1\r", "L1<=1\n>"},        {"{a: 1}\n", "Y1<{a: 1}>"},
    {"a: 1\n...\n", "Y1<a: 1\n>"}, {"1 2\n...\n", "G1<1 2\n>"}, {"a: 1\n", ""},
    {"=1\n=2", "L1<=1\n>"},
};

KERNEL_TEST(a_complete_document_needs_no_more_input)
{
    const char *bytes = unclosed[_i][0];
    struct feeder feeder = {.bytes = bytes, .left = strlen(bytes), .step = 99, .stays_open = true};
    ck_assert_str_eq(split(workspace, feeder), unclosed[_i][1]);
}

KERNEL_TEST(an_oversized_document_spoils_no_other)
{
    static const char *const shapes[][3] = {
        {"a: 1\n---\nb: ", "\n---\nc: 3", "Y1<a: 1\n>R3<this docume>Y5<c: 3>"},
        {"=1\n=", "\n=3", "L1<=1\n>R2<this docume>L3<=3>"},
        {"{}\n{a: ", "}\n{}", "Y1<{}>R2<this docume>Y3<{}>"},
    };
    struct text file = {.arena = &workspace->arena};
    text_add(&file, shapes[_i][0]);
    memset(text_reserve(&file, LARGEST_DOCUMENT + 1), '7', LARGEST_DOCUMENT + 1);
    file.length += LARGEST_DOCUMENT + 1;
    text_add(&file, shapes[_i][1]);
    struct feeder feeder = {.bytes = file.bytes, .left = file.length, .step = 4096};
    ck_assert_str_eq(split(workspace, feeder), shapes[_i][2]);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("splitter");
    suite_add_loop(suite, documents_are_the_same_however_the_bytes_arrive,
                   sizeof files / sizeof *files);
    suite_add_loop(suite, utf_16_is_decoded_across_reads, 2);
    suite_add_loop(suite, a_complete_document_needs_no_more_input,
                   sizeof unclosed / sizeof *unclosed);
    suite_add_loop(suite, an_oversized_document_spoils_no_other, 3);
    return suite;
}
