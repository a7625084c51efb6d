#include "daro/store/store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "daro/store/schema.h"
#include "daro/store/sql.h"

enum { BUSY_MILLISECONDS = 2000, HEADER_SIZE = 100, PAGE_SIZE_AT = 16, APPLICATION_ID_AT = 68 };

/* Looks before SQLite does, since SQLite may write to a database just by opening it. This plain read is safe
 * only because we hold none of SQLite's locks between transactions. */
static bool check_header(const char *path, off_t size, Error *error)
{
    unsigned char header[HEADER_SIZE] = {0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, "cannot read %s: %s", path, strerror(errno));
    size_t length = fread(header, 1, sizeof header, file);
    fclose(file);
    if (memcmp(header, "SQLite format 3", length < 16 ? length : 16) != 0)
        return refuse(error, "%s is not a daro campaign; name another file with --campaign", path);
    if (length == sizeof header && memcmp(header + APPLICATION_ID_AT, "daro", 4) != 0)
        return refuse(error, "%s is another program's database, not a daro campaign", path);
    /* A journal means a commit that was cut off, which SQLite will now undo. */
    Text journal = {0};
    text_addf(&journal, "%s-journal", path);
    bool recovering = access(text_string(&journal), F_OK) == 0;
    array_free(&journal);
    int page_size = header[PAGE_SIZE_AT] << 8;
    if (!recovering && (length < sizeof header || (page_size > 0 && size % page_size != 0)))
        return refuse(error, "%s is cut short; restore it from a copy", path);
    return true;
}

static bool check_file(const char *path, Access access, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno != ENOENT)
            return refuse(error, "cannot open %s: %s", path, strerror(errno));
        return access == ACCESS_WRITE ||
               refuse(error, "there is no campaign at %s; `daro play` starts one", path);
    }
    if (!S_ISREG(status.st_mode))
        return refuse(error, "%s is not a file, so it cannot be a campaign", path);
    if (status.st_size == 0)
        return access == ACCESS_WRITE ||
               refuse(error, "%s is empty; `daro play` starts a campaign in it", path);
    return check_header(path, status.st_size, error);
}

static bool connect_to(Store *store, Access access, Error *error)
{
    /* The "./" keeps SQLite from reading a name such as ":memory:" or "file:x" as anything but a file's. */
    Text name = {0};
    if (store->path)
        text_addf(&name, "%s%s", store->path[0] == '/' ? "" : "./", store->path);
    else
        text_add(&name, ":memory:");
    /* A reader asks to write too, so that it can undo a commit that was cut off. */
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (access == ACCESS_WRITE ? SQLITE_OPEN_CREATE : 0);
    int code = sqlite3_open_v2(text_string(&name), &store->database, flags, NULL);
    array_free(&name);
    if (code != SQLITE_OK)
        return refuse(error, "cannot open %s: %s", or_empty(store->path), sqlite3_errstr(code));
    if (access == ACCESS_WRITE && sqlite3_db_readonly(store->database, "main") == 1)
        return refuse(error, "%s is read-only; allow writing, or look at it with `daro watch`", store->path);
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    sql_script(store, "PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;"
                      "PRAGMA cache_spill = OFF");
    if (access == ACCESS_READ)
        sql_script(store, "PRAGMA query_only = ON");
    return store_ok(store, error);
}

/* Another program may have switched the file to WAL, under which a copy of it alone is not whole. */
static bool keep_whole(Store *store, Access access, Error *error)
{
    if (access == ACCESS_WRITE)
        sql_script(store, "PRAGMA journal_mode = DELETE");
    return store_ok(store, error);
}

Store *store_open(const char *path, Access access, Pool *pool, Error *error)
{
    Store *store = allocate(1, sizeof *store);
    store->pool = pool;
    store->path = pool_keep(pool, path);
    bool opened = !path || (check_file(path, access, error) &&
                            (access == ACCESS_READ || lock_take(&store->lock, path, error)));
    if (opened && connect_to(store, access, error) && schema_prepare(store, access, MIGRATIONS, error) &&
        keep_whole(store, access, error)) {
        store_has_changed(store);
        return store;
    }
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    for_each (const Prepared, prepared, &store->prepared)
        sqlite3_finalize(prepared->statement);
    array_free(&store->prepared);
    sqlite3_close(store->database);
    lock_release(&store->lock);
    free(store);
}

const char *store_path(const Store *store)
{
    return store->path;
}

bool store_has_changed(Store *store)
{
    Error error = {0};
    store_begin(store, ACCESS_READ);
    int64_t version = sql_number(store, "PRAGMA data_version", NOTHING);
    if (!store_finish(store, &error) || version == store->data_version)
        return false;
    store->data_version = version;
    return true;
}

void store_begin(Store *store, Access access)
{
    if (store->depth++ > 0)
        return;
    store->failed = false;
    sql_run(store, access == ACCESS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NOTHING);
}

bool store_ok(const Store *store, Error *error)
{
    if (store->failed)
        *error = store->error;
    return !store->failed;
}

void store_cancel(Store *store)
{
    store->depth = 0;
    if (!sqlite3_get_autocommit(store->database))
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
}

bool store_finish(Store *store, Error *error)
{
    if (--store->depth == 0) {
        sql_run(store, "COMMIT", NOTHING);
        store_cancel(store);
    }
    return store_ok(store, error);
}
