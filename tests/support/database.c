#include "support/database.h"

#include "daro/base/pool.h"
#include "support/testing.h"

sqlite3 *database_with(const char *path, const char *sql)
{
    sqlite3 *database = NULL;
    if (sqlite3_open(path, &database) != SQLITE_OK ||
        sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_test("%s: %s", sql, sqlite3_errmsg(database));
    return database;
}

void database_run(const char *path, const char *sql)
{
    sqlite3_close(database_with(path, sql));
}

Phrase database_answer(const char *path, const char *query)
{
    sqlite3 *database = database_with(path, "");
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, query, -1, &statement, NULL) != SQLITE_OK)
        fail_test("%s: %s", query, sqlite3_errmsg(database));
    bool found = sqlite3_step(statement) == SQLITE_ROW;
    Phrase answer = phrase("%s", found ? or_empty((const char *)sqlite3_column_text(statement, 0)) : "");
    sqlite3_finalize(statement);
    sqlite3_close(database);
    return answer;
}
