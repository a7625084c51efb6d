/* Files and folders that last for one test. */
#pragma once

#include "daro/base/text.h"

/* `SCOPED_FOLDER folder = scratch_folder();` is removed, with all in it, at the end of its block. */
#define SCOPED_FOLDER __attribute__((cleanup(scratch_remove))) Phrase
/* `SCOPED_TEXT text = file_bytes(…);` is freed there. */
#define SCOPED_TEXT __attribute__((cleanup(leave_text))) Text

Phrase scratch_folder(void);
void scratch_remove(const Phrase *folder);
Phrase path_in(const Phrase *folder, const char *name);

void leave_text(Text *text);
Text file_bytes(const char *path);
void file_write(const char *path, const char *bytes, size_t size);
void file_copy(const char *from, const char *to);
bool file_exists(const char *path);
/* Fails the test unless the file holds just these bytes. */
void assert_file_is(const char *path, const Text *bytes);
