/* Walker's alias method: any number of dice in one look-up. */
#pragma once

#include <stdint.h>

#include "daro/dice/chance.h"

typedef struct {
    int16_t total;
    int16_t sixes;
} Shown;

typedef struct {
    uint32_t keep; /* the chance of the first, out of 2^32 */
    Shown shown[2];
} AliasSlot;

typedef ARRAY(AliasSlot) Alias;

/* The caller frees it. */
Alias alias_of(const Showings *showings);

/* Scaling the bits by the count gives a slot, and leaves a fraction to choose within it. */
static inline Shown alias_draw(const AliasSlot *slots, uint32_t count, uint32_t bits)
{
    uint64_t scaled = (uint64_t)bits * count;
    const AliasSlot *slot = &slots[scaled >> 32];
    return slot->shown[(uint32_t)scaled >= slot->keep];
}

/* Out of 2^32. */
static inline uint32_t chance_in_bits(double chance)
{
    return chance < 1 ? (uint32_t)(chance * 0x1p32) : UINT32_MAX;
}
