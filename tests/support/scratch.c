#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/testing.h"

Phrase scratch_folder(void)
{
    Phrase folder = phrase("/tmp/daro-test-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void scratch_remove(const Phrase *folder)
{
    chmod(folder->text, 0700);
    nftw(folder->text, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

Phrase path_in(const Phrase *folder, const char *name)
{
    return phrase("%s/%s", folder->text, name);
}

void leave_text(Text *text)
{
    array_free(text);
}

Text file_bytes(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_test("cannot read %s", path);
    Text bytes = {0};
    char block[8192];
    while (!feof(file) && !ferror(file))
        text_add_bytes(&bytes, block, (int)fread(block, 1, sizeof block, file));
    fclose(file);
    return bytes;
}

void file_write(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        fail_test("cannot write %s", path);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void file_copy(const char *from, const char *to)
{
    SCOPED_TEXT bytes = file_bytes(from);
    file_write(to, text_string(&bytes), (size_t)bytes.count);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void assert_file_is(const char *path, const Text *bytes)
{
    SCOPED_TEXT now = file_bytes(path);
    if (now.count != bytes->count || memcmp(text_string(&now), text_string(bytes), (size_t)now.count) != 0)
        fail_test("%s has changed", path);
}
