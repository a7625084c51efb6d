/* Pseudo-random numbers that are the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014). */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The stream as it would be after so many draws. */
static inline Random random_skip(Random from, uint64_t draws)
{
    return (Random){from.state + draws * 0x9e3779b97f4a7c15};
}

static inline uint64_t random_next(Random *random)
{
    *random = random_skip(*random, 1);
    uint64_t z = random->state;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* An independent stream for each key. */
static inline Random random_keyed(Random from, uint64_t key)
{
    return (Random){random_next(&from) ^ key * 0xd1342543de82ef95};
}

/* From 0 to bound − 1. */
static inline int random_below(Random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}
