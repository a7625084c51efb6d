/* Another program at the campaign file. */
#pragma once

#include <sqlite3.h>

#include "daro/base/text.h"

/* Opens the file and runs the SQL. The caller closes it, and until then holds whatever the SQL locked. */
sqlite3 *database_with(const char *path, const char *sql);
/* Each opens the file, and closes it again. */
void database_run(const char *path, const char *sql);
/* The first column of the first row, as text; "" if there is none. */
Phrase database_answer(const char *path, const char *query);
