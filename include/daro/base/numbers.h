/* Small sums on whole numbers. */
#pragma once

#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins where the two bounds cross. */
static inline int clamp(int64_t value, int low, int high)
{
    if (value > high)
        value = high;
    return value < low ? low : (int)value;
}

/* Rounds towards the higher number, also below zero. The divisor is positive. */
static inline int divide_up(int64_t value, int divisor)
{
    return (int)(value / divisor + (value % divisor > 0));
}
