/* What a mistyped word was meant to be. */
#pragma once

#include "daro/base/text.h"

/* Start with only `typed` set, and offer each candidate. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while none is within a slip or two */
    int slips;
} Nearest;

/* The candidate is borrowed. */
void nearest_offer(Nearest *nearest, const char *candidate);
