/* The `choices` and `chances` of each mechanism, and the parts of them that the tuned odds share. */
#pragma once

#include "daro/rules/mechanism.h"

bool saving_roll_choices(const Melee *melee, int who, int most, Choices *choices);
bool classic_choices(const Melee *melee, int who, int most, Choices *choices);
bool clash_choices(const Melee *melee, int who, int most, Choices *choices);

bool saving_roll_upshots(const Melee *melee, const Watch *watch, Upshots *upshots);
bool classic_upshots(const Melee *melee, const Watch *watch, Upshots *upshots);
bool clash_upshots(const Melee *melee, const Watch *watch, Upshots *upshots);

/* Adds that can move no roll are better left for damage. Defend 0 is always of use. */
typedef struct {
    int adds;
    int most_attack;
    int least_defend; /* above the adds if no defend helps */
} UsefulSplits;

/* Against any standing opponent. */
UsefulSplits useful_splits(const Melee *melee, int who);
/* The nth of `steps` + 1 even steps through the useful attacks. */
int useful_attack(UsefulSplits useful, int nth, int steps);
/* 0, and then the nth of `steps` even steps through the useful defends that this attack leaves room for. */
int useful_defend(UsefulSplits useful, int attack, int nth, int steps);

/* Entry n is the chance that a hit takes n off; `most` stands for more as well. The caller frees it. */
Chances hit_wounds(const Blow *blow, const Showings *showings, int armor, int most, const Settings *settings);
