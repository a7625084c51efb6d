/* The clash of Hit or Be Hit: its sums, for the turn and for the odds. */
#pragma once

#include "daro/rules/mechanism.h"

typedef enum { CLASH_LOST = -1, CLASH_DRAWN, CLASH_WON } Verdict;
typedef enum { NATURAL_WORST = -1, NATURAL_PLAIN, NATURAL_BEST } Natural;

/* One side of a clash. One who never rolls has its combat total as its bonus, and nothing else. */
typedef struct {
    int roll;
    int bonus;
    bool doubles;
} Effort;

/* How a hit was won. */
typedef struct {
    bool critical;
    bool doubles; /* it earns the point for doubles */
} Edge;

/* Whether it rolls in a clash under these rules, or has a fixed total. */
bool clash_rolls(const Fight *fight, const Fighter *fighter);
/* The dice of a clash: 2D6 or D20. */
Dice clash_dice(const Fight *fight);
/* What outnumbering adds to `self` against `opponent`. */
int clash_outnumber(const Melee *melee, int self, int opponent);
/* All that it adds to its roll against `opponent`, or its combat total. */
int clash_bonus(const Melee *melee, int self, int opponent);
Natural clash_natural(const Fight *fight, Effort effort);
/* From the side of the first. */
Verdict clash_verdict(const Fight *fight, Effort one, Effort other);
Edge clash_edge(const Fight *fight, Effort winner, Effort loser);
/* Whether winning against `victim` wounds it. */
bool clash_hurts(const Fight *fight, const Fighter *striker, const Fighter *victim);

/* Its weapon, or what stands in for one; `strong` is among the adds. */
Weapon clash_weapon(const Fight *fight, const Fighter *striker);
/* Of a hit whose damage dice, if it has any, show `total`. */
int clash_damage(const Weapon *weapon, int total, Edge edge);
/* Whether the rules let it stake Luck on wounds, and it has some left. */
bool may_stake_luck(const Fight *fight, const Fighter *fighter);
/* Whether it would stake Luck on a wound dealt (STAKE_DEALING) or taken (STAKE_TAKING). */
bool clash_stakes(const Fight *fight, const Fighter *fighter, Stake when);
int clash_after_luck(int damage, Stake when, bool lucky);
/* The least die that saves. */
int clash_save_needed(const Protection *piece, DamageType type);
/* What is left of a wound after one piece has saved. */
int clash_after_save(const Fighter *victim, const Protection *piece, int damage, const Settings *settings);

typedef struct {
    int striker; /* NOBODY if no one is wounded */
    int victim;
    Edge edge;
} Hit;

/* Whether it clashes with its own target this turn, or in a Duel has to defend itself. */
bool clash_needs_roll(const Melee *melee, int who);
bool clash_fumbles(const Fight *fight, int roll);
/* The hit that comes of a standing fighter's own clash or flight, if its dice and its target's fall so. The
 * bonuses of the two are not read. */
Hit clash_foresee(const Melee *melee, int who, Effort own, Effort targets);

/* For the table of the mechanism. */
void clash_blows(Play *play, const Melee *melee);
void clash_strike(Play *play, const Melee *melee, int who, int target);
