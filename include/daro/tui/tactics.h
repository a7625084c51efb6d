/* Tactical foes whose split the GM has not declared take their best one. */
#pragma once

#include "daro/tui/app.h"

/* By the cheap rule, which takes no time. */
void tactics_guess(const Fight *fight, Tactics *tactics);
/* Improves a guess with the odds, where the foes are few. False if it was cancelled. */
bool tactics_refine(const Fight *fight, const Budget *budget, Tactics *tactics);
void tactics_apply(const Tactics *tactics, Fight *fight);
/* Writes them as ordinary declarations, before a turn: those that are known, else a guess. */
bool tactics_declare(App *app);
/* A copy in which that side has split by the cheap rule. The caller frees it. */
Fight tactics_counselled(const Fight *fight, Side side);
int tactics_heroes_who_split(const Fight *fight);
/* Declares the cheap rule's split for every hero, as one step. */
bool tactics_declare_heroes(App *app);
