/* What the blows of one turn can come to, each with its chance. */
#pragma once

#include "daro/base/allowance.h"
#include "daro/dice/chance.h"
#include "daro/fight/fighter.h"

enum { MAX_WATCHED = 4, WORN_OUT = 7 };

/* What befalls one fighter. It has no padding, so its bytes can be hashed. */
typedef struct {
    int health;
    uint8_t luck;
    uint8_t shield_wear;
    uint8_t body_wear;
    bool fumbled;
} Loss;

/* In the order of the watch. */
typedef struct {
    Loss of[MAX_WATCHED];
} Losses;

/* Distinct Losses, in the order added. A zeroed one is empty. */
typedef struct {
    ARRAY(Losses) list;
    Ints slots;
} LossSet;

/* Its place in the list, to which it is added if it is new. */
int loss_set_place(LossSet *set, const Losses *losses);
/* Its place in the list, or −1. */
int loss_set_find(const LossSet *set, const Losses *losses);
void loss_set_free(LossSet *set);

/* A zeroed one is empty. */
typedef struct {
    LossSet set;
    Chances chances; /* by place in the set */
} Upshots;

/* Adds to the chance of these losses. */
void upshots_add(Upshots *upshots, const Losses *losses, double chance);
void upshots_clear(Upshots *upshots);
void upshots_swap(Upshots *one, Upshots *other);
void upshots_free(Upshots *upshots);

/* Whose losses are wanted; what befalls the others is summed over. */
typedef struct {
    int count;
    int who[MAX_WATCHED];  /* each is standing */
    int most[MAX_WATCHED]; /* a greater loss of health counts as this */
    int striker;           /* only this one's blows count; NOBODY for everyone's */
    bool health_only;      /* wear and fumbles may be left out */
    Allowance *allowance;
} Watch;

/* Its place in the watch, or −1. */
int watch_place(const Watch *watch, int who);
