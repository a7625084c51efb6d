/* Holds each distinct string once, until the pool is freed. Fights, steps and events point into a pool, so
 * they can be copied as plain structs. Safe to use from several threads. */
#pragma once

typedef struct Pool Pool;

Pool *pool_new(void);
void pool_free(Pool *pool);

/* The pool's copy. NULL and "" both give NULL, which is how "no text" is spelled throughout. */
const char *pool_keep(Pool *pool, const char *string);

static inline const char *or_empty(const char *string)
{
    return string ? string : "";
}
