/* Classic combat: the sums of a turn, for the turn and for the odds. */
#pragma once

#include "daro/rules/mechanism.h"

/* All its dice together, with its weapon and personal adds. */
Dice classic_dice(const Fighter *fighter, const Settings *settings);
/* The part of `points` that falls to the nth of `count` fighters, from 0. */
int classic_share(int64_t points, int count, int nth);
/* Of a share of the hits and a share of the other side's sixes. */
int classic_wound(int share, int spite, int armor);
