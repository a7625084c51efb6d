/* The tuned sampler: saving-roll combat as declared, played from tables. */
#pragma once

#include "daro/base/numbers.h"
#include "daro/odds/alias.h"
#include "daro/odds/form.h"
#include "daro/odds/tally.h"

typedef struct Brawl Brawl;

/* NULL if the fight does not fit the tables. The fight must be on. */
Brawl *brawl_new(const Fight *fight);
void brawl_free(Brawl *brawl);
/* Stops early if the batch is cancelled. Several threads may play one brawl. */
void brawl_play(const Brawl *brawl, const Batch *batch, Tally *tally);

/* The rest is the tables, which brawl.c makes and brawl_play.c reads. Units are the standing heroes in order,
 * and then the standing foes. */

enum {
    MOST_UNITS = 64,
    OUT_OF_REACH = 128, /* a roll this high is rarer than 1 in 2^32 */
};

typedef struct {
    const AliasSlot *slots;
    uint32_t count;
    int adds;
    int highest; /* that the dice can show */
} Swing;

/* A Form, ready to be rolled. */
typedef struct {
    int attack;
    int defend;
    Swing hand[2];
} Stance;

typedef struct {
    uint32_t chance; /* out of 2^32 */
    uint32_t ap;     /* the mean for a roll of level 1, in AP_PARTS */
} Reach;

/* One attack of one unit on another. */
typedef struct {
    uint64_t ap;     /* its mean, in AP_PARTS, with the splits of the start */
    uint32_t chance; /* likewise */
    int armor;
    int needed; /* before attack, defend and the minimum roll */
    int level;  /* of the roll, for one who earns AP; else 0 */
} Aim;

typedef struct {
    const Stance *stances; /* by health */
    int stance_mask;       /* all ones where the stance depends on health, else 0 */
    const Aim *aims[2];    /* by hand, or for a shooter by whether it is under melee attack; then by target */
} Unit;

/* A bit for each unit. */
typedef uint64_t Units;

struct Brawl {
    int count;
    int heroes;
    Units swinging[2]; /* by hand */
    Units shooting;
    bool
        shifting; /* a roll needed can change: there is a shooter, or a monster's split that wounds may cut */
    bool spite;
    Ending endings[2][2]; /* by whether heroes stand, and whether foes do */
    Reach reach[OUT_OF_REACH + 1];
    /* By unit: */
    int who[MOST_UNITS];
    int health[MOST_UNITS];
    int target[MOST_UNITS];
    Unit units[MOST_UNITS];
    /* What the units point into: */
    Stance *stances;
    Aim *aims;
    Alias aliases[MOST_TUNED_DICE + 1]; /* by count of dice */
};

static inline Reach reach_of(const Brawl *brawl, int needed)
{
    return brawl->reach[clamp(needed, 0, OUT_OF_REACH)];
}
