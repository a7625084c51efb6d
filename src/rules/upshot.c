#include "daro/rules/upshot.h"

#include <string.h>

_Static_assert(sizeof(Loss) == sizeof(uint64_t), "a Loss is hashed as one word");

static uint64_t hash_of(const Losses *losses)
{
    static const uint64_t ODD[MAX_WATCHED] = {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb,
                                              0xd1342543de82ef95};
    uint64_t hash = 0;
    for (int i = 0; i < MAX_WATCHED; i++) {
        uint64_t word;
        memcpy(&word, &losses->of[i], sizeof word);
        hash += word * ODD[i];
    }
    return (hash ^ hash >> 32) * ODD[0] >> 32;
}

/* Open addressing. A slot holds a place plus one, or 0. */
static int *slot_for(const LossSet *set, const Losses *losses)
{
    uint64_t mask = (uint64_t)set->slots.count - 1;
    for (uint64_t at = hash_of(losses);; at++) {
        int *slot = &set->slots.items[at & mask];
        if (*slot == 0 || memcmp(&set->list.items[*slot - 1], losses, sizeof *losses) == 0)
            return slot;
    }
}

static void rehash(LossSet *set, int size)
{
    array_reserve(&set->slots, size);
    set->slots.count = size;
    memset(set->slots.items, 0, (size_t)size * sizeof *set->slots.items);
    for (int place = 0; place < set->list.count; place++)
        *slot_for(set, &set->list.items[place]) = place + 1;
}

int loss_set_place(LossSet *set, const Losses *losses)
{
    if (set->list.count * 2 >= set->slots.count)
        rehash(set, set->slots.count ? set->slots.count * 2 : 16);
    int *slot = slot_for(set, losses);
    if (*slot == 0) {
        array_push(&set->list, *losses);
        *slot = set->list.count;
    }
    return *slot - 1;
}

int loss_set_find(const LossSet *set, const Losses *losses)
{
    return set->slots.count > 0 ? *slot_for(set, losses) - 1 : -1;
}

void loss_set_free(LossSet *set)
{
    array_free(&set->list);
    array_free(&set->slots);
}

void upshots_add(Upshots *upshots, const Losses *losses, double chance)
{
    if (chance <= 0)
        return;
    int place = loss_set_place(&upshots->set, losses);
    if (place == upshots->chances.count)
        array_push(&upshots->chances, 0);
    upshots->chances.items[place] += chance;
}

void upshots_clear(Upshots *upshots)
{
    upshots->set.list.count = upshots->set.slots.count = upshots->chances.count = 0;
}

void upshots_swap(Upshots *one, Upshots *other)
{
    Upshots held = *one;
    *one = *other;
    *other = held;
}

void upshots_free(Upshots *upshots)
{
    loss_set_free(&upshots->set);
    array_free(&upshots->chances);
}

int watch_place(const Watch *watch, int who)
{
    for (int place = 0; place < watch->count; place++)
        if (watch->who[place] == who)
            return place;
    return -1;
}
