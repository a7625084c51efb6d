/* Exact chances of dice. */
#pragma once

#include "daro/base/array.h"

typedef ARRAY(double) Chances;

/* The chance that a saving roll totals at least `needed`. */
double saving_roll_chance(int needed);

/* Entry n is the chance that `count` dice total n, from 0 to count × sides. The caller frees it. */
Chances dice_chances(int count, int sides);
