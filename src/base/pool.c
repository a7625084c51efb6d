#include "daro/base/pool.h"

#include <pthread.h>
#include <stdint.h>
#include <string.h>

#include "daro/base/array.h"

/* A hash set with open addressing, kept at most half full. */
struct Pool {
    pthread_mutex_t lock;
    char **slots;
    int size; /* a power of two */
    int count;
};

Pool *pool_new(void)
{
    Pool *pool = allocate(1, sizeof *pool);
    pthread_mutex_init(&pool->lock, NULL);
    pool->size = 64;
    pool->slots = allocate(pool->size, sizeof *pool->slots);
    return pool;
}

void pool_free(Pool *pool)
{
    if (!pool)
        return;
    for (int i = 0; i < pool->size; i++)
        free(pool->slots[i]);
    free(pool->slots);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static char **slot_for(const Pool *pool, const char *string)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *at = string; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    uint32_t mask = (uint32_t)pool->size - 1;
    while (pool->slots[hash & mask] && strcmp(pool->slots[hash & mask], string) != 0)
        hash++;
    return &pool->slots[hash & mask];
}

static void grow(Pool *pool)
{
    char **old = pool->slots;
    int old_size = pool->size;
    pool->size *= 2;
    pool->slots = allocate(pool->size, sizeof *pool->slots);
    for (int i = 0; i < old_size; i++)
        if (old[i])
            *slot_for(pool, old[i]) = old[i];
    free(old);
}

const char *pool_keep(Pool *pool, const char *string)
{
    if (!string || !*string)
        return NULL;
    pthread_mutex_lock(&pool->lock);
    if (pool->count * 2 >= pool->size)
        grow(pool);
    char **slot = slot_for(pool, string);
    if (!*slot) {
        size_t size = strlen(string) + 1;
        *slot = memcpy(allocate(1, size), string, size);
        pool->count++;
    }
    const char *kept = *slot;
    pthread_mutex_unlock(&pool->lock);
    return kept;
}
