#include <stdio.h>
#include <unistd.h>

#include "daro/base/limits.h"
#include "daro/lang/lines.h"
#include "support/testing.h"

/* A string literal and its size, which counts any NULs in it. */
#define BYTES(literal) (literal), sizeof(literal) - 1

/* `wanted` is each line's number and text, as in "1 turn|3 undo". */
static void assert_splits(const char *bytes, size_t size, const char *wanted)
{
    Lines lines = {0};
    Text all = {0};
    Error error = {0};
    if (!lines_split(&lines, bytes, size, &error))
        fail_test("refused: %s", error.message);
    for_each (const Line, line, &lines)
        text_join(&all, "|", "%d %s", line->number, line->text);
    assert_string_equal(text_string(&all), wanted);
    lines_free(&lines);
    array_free(&all);
}

static void assert_refused(const char *bytes, size_t size, const char *part, int line)
{
    Lines lines = {0};
    Error error = {0};
    lines_add(&lines, "turn");
    assert_false(lines_split(&lines, bytes, size, &error));
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
    assert_int_equal(lines.count, 1);
    lines_free(&lines);
}

static void assert_unreadable(const char *path, const char *part)
{
    Lines lines = {0};
    Error error = {0};
    assert_false(lines_read(&lines, path, &error));
    assert_contains(error.message, part);
    lines_free(&lines);
}

TEST(any_line_end_counts_once_and_blank_lines_keep_their_numbers)
{
    assert_splits(BYTES("a\r\nb\rc\n\n \t\u00A0\nd\u2028e"), "1 a|2 b|3 c|6 d|7 e");
    assert_splits(BYTES(""), "");
}

TEST(a_comment_starts_a_line_or_stands_between_spaces_outside_quotes)
{
    assert_splits(BYTES("#all\n  #of it\nturn\t# why\nundo #"), "3 turn|4 undo");
    assert_splits(BYTES("foe Orc #2\nnote C# is fine"), "1 foe Orc #2|2 note C# is fine");
    assert_splits(BYTES("foe \"a # b\" # c\nfoe “a # b” # c"), "1 foe \"a # b\"|2 foe “a # b”");
    assert_splits(BYTES("note 5\" nail # or 6\"\nnote \"open # c"), "1 note 5\" nail|2 note \"open");
}

TEST(each_encoding_gives_the_same_text)
{
    assert_splits(BYTES("É–\n"), "1 É–");
    assert_splits(BYTES("\xEF\xBB\xBFÉ–"), "1 É–");
    assert_splits(BYTES("\xFF\xFE\xC9\x00\x13\x20\r\0\n\0"), "1 É–");
    assert_splits(BYTES("\xFE\xFF\x00\xC9\x20\x13"), "1 É–");
    assert_splits(BYTES("\xC9\x96"
                        " \x93\xE9\x94"),
                  "1 É– “é”");
    assert_splits(BYTES("\xFF\xFE\x3D\xD8\x09\xDC"), "1 🐉");
}

TEST(a_control_character_is_never_kept)
{
    assert_splits(BYTES("a\033[2Jb\tc\xC2\x9B!\x1A"), "1 a\uFFFD[2Jb c\uFFFD!");
    Lines lines = {0};
    lines_add(&lines, "note %s", "a\nb\033");
    assert_string_equal(lines.items[0].text, "note a b\uFFFD");
    lines_free(&lines);
}

TEST(what_is_not_text_is_refused)
{
    assert_refused(BYTES("turn\n\0"), "not plain text", 0);
    assert_refused(BYTES("t\0u\0r\0n\0"), "not plain text", 0);
    assert_refused(BYTES("\xFF\xFEt\0u"), "not plain text", 0);
    assert_refused(BYTES("\xFF\xFE\x3D\xD8t\0"), "not plain text", 0);
    assert_refused(BYTES("\xEF\xBB\xBF\xE9"), "not plain text", 0);
    assert_refused(BYTES("\1\2\3\4\5\6\7\16\17\20\21"), "not plain text", 0);
}

TEST(a_line_has_at_most_4096_bytes)
{
    char bytes[2 + MAX_LINE + 1];
    memset(bytes, 'x', sizeof bytes);
    bytes[1] = '\n';
    assert_refused(bytes, sizeof bytes, "the limit is 4,096", 2);
    bytes[2] = '#';
    assert_splits(bytes, sizeof bytes - 1, "1 x");
}

TEST(a_file_is_read_up_to_16_mib)
{
    char path[] = "/tmp/daro-lines-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, BYTES("turn\nundo")), 9);
    Lines lines = {0};
    assert_true(lines_read(&lines, path, &(Error){0}));
    assert_int_equal(lines.count, 2);
    lines_free(&lines);
    assert_int_equal(ftruncate(file, MAX_FILE + 1), 0);
    assert_unreadable(path, "16 MiB");
    close(file);
    unlink(path);
    assert_unreadable(path, phrase("there is no file %s", path).text);
    assert_unreadable("/tmp", "/tmp is a folder");
}

TEST(endless_standard_input_is_refused)
{
    assert_non_null(freopen("/dev/zero", "rb", stdin));
    assert_unreadable("-", "16 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_end_counts_once_and_blank_lines_keep_their_numbers),
        cmocka_unit_test(a_comment_starts_a_line_or_stands_between_spaces_outside_quotes),
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(a_control_character_is_never_kept),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(a_line_has_at_most_4096_bytes),
        cmocka_unit_test(a_file_is_read_up_to_16_mib),
        cmocka_unit_test(endless_standard_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
