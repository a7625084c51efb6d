/* Saving-roll combat: the sums of one attack, for the turn and for the odds. */
#pragma once

#include "daro/rules/mechanism.h"

/* The least total that makes a saving roll of this level, with so much to help it. */
int saving_roll_needed(int level, int help, const Settings *settings);
int saving_roll_ap(int level, int needed, int roll, const Settings *settings);

/* The dice of one hand, with the weapon's adds and the personal adds that are left for damage. */
Dice damage_dice(const Fighter *attacker, int hand, const Settings *settings);
/* The roll that hits, before attack, defend and the minimum roll. */
int bare_needed(const Melee *melee, int who, int target, int hand);
/* The attack with one hand, as both have declared. Its `hit` is left 0. */
Blow blow_against(const Melee *melee, int who, int target, int hand);
/* Of a hit whose dice show `total`. */
int blow_damage(const Blow *blow, int total);
/* What gets through the armor. */
int wound_through_armor(int damage, int sixes, int armor, const Settings *settings);

/* Both Tunnels & Trolls mechanisms need the same sheet. */
bool check_adds_sheet(const Fight *fight, const Fighter *fighter, Error *error);
