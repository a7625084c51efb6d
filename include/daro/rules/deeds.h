/* What is declared and done outside the turn. Each refuses what the rules do not allow. */
#pragma once

#include "daro/rules/play.h"

/* Either may be UNSET: it stays, or is cut to fit the other. */
bool declare_split(Play *play, int who, int attack, int defend);
bool declare_target(Play *play, int who, int target);
/* Any but ACTION_CAST. */
bool declare_action(Play *play, int who, Action action);

/* Ignores armor. `why` may be NULL. */
void deed_hurt(Play *play, int who, int points, const char *why);
/* Fills in and tells an event of healing, which stops at the maximum. */
void deed_heal(Play *play, Event event, int points);
void deed_rest(Play *play, int who);
/* A plain saving roll, on an attribute of that name and value. */
bool deed_save(Play *play, int who, const char *attribute, int value, int level);
/* Rolls for an amount, and tells the roll if it has dice. `nth` sets apart the rolls of one command. */
int deed_roll(Play *play, Dice dice, int times, int nth);
