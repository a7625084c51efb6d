/* The campaign file: opening it, and transactions.
 *
 * Everything that reads or writes goes between store_begin and store_finish. Those calls return no errors:
 * the first failure is kept, later calls do nothing, and store_finish reports it. */
#pragma once

#include "daro/base/error.h"
#include "daro/base/pool.h"

typedef struct Store Store;

typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

/* A NULL path gives a campaign in memory. A writer creates a missing file, and has it to itself until it
 * closes. What is not a campaign of this or an older format is refused, untouched. Texts that are read go
 * into the pool. */
Store *store_open(const char *path, Access access, Pool *pool, Error *error);
void store_close(Store *store);

/* NULL in memory. */
const char *store_path(const Store *store);
/* Whether another program has committed since this was last asked. */
bool store_has_changed(Store *store);

/* These nest; only the outermost pair counts. */
void store_begin(Store *store, Access access);
/* Commits. On failure nothing of the transaction is kept. */
bool store_finish(Store *store, Error *error);
/* Ends the outermost transaction, keeping nothing. */
void store_cancel(Store *store);
/* Whether all has gone well since store_begin. */
bool store_ok(const Store *store, Error *error);
