#include "daro/store/library.h"

#include "daro/base/unicode.h"
#include "daro/store/sql.h"

static const char *const KEPT_NAMES[] = {"monster", "encounter", "rules"};

static const char *key_of(Store *store, const char *name)
{
    Text folded = {0};
    unicode_add_folded(&folded, name);
    const char *key = or_empty(pool_keep(store->pool, text_string(&folded)));
    array_free(&folded);
    return key;
}

const char *library_get(Store *store, Kept kind, const char *name)
{
    Rows rows = sql_query(store, "SELECT text FROM library WHERE kind = ? AND key = ?",
                          TEXT(KEPT_NAMES[kind]), TEXT(key_of(store, name)));
    const char *text = sql_next(&rows) ? sql_text(&rows, 0) : NULL;
    sql_stop(&rows);
    return text;
}

void library_put(Store *store, Kept kind, const char *name, const char *text)
{
    if (text)
        sql_run(store,
                "INSERT INTO library VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text",
                TEXT(KEPT_NAMES[kind]), TEXT(key_of(store, name)), TEXT(name), TEXT(text));
    else
        sql_run(store, "DELETE FROM library WHERE kind = ? AND key = ?", TEXT(KEPT_NAMES[kind]),
                TEXT(key_of(store, name)));
}

void library_list(Store *store, Kept kind, Entries *entries)
{
    Rows rows = sql_query(store, "SELECT name, text FROM library WHERE kind = ? ORDER BY key",
                          TEXT(KEPT_NAMES[kind]));
    while (sql_next(&rows))
        array_push(entries, (Entry){or_empty(sql_text(&rows, 0)), or_empty(sql_text(&rows, 1)), NULL});
}
