/* Exact odds and best play, by whichever solver can take the fight. The fight must be on, and a budget may be
 * NULL. */
#pragma once

#include "daro/odds/odds.h"

/* One chance beats another only by this factor, so that rounding does not break ties. */
#define CLEARLY_BETTER (1 + 2e-13)

/* If all keep their declarations. False if the fight is too large, or if cancelled. */
bool exact_odds(const Fight *fight, const Budget *budget, FightOdds *odds);

/* One fighter's best choice in every state, while the others keep their declarations. */
typedef struct Plan Plan;

/* NULL if the fight is too large, or if cancelled. */
Plan *plan_new(const Fight *fight, int who, const Budget *budget);
void plan_free(Plan *plan);
/* Its side's chance, if it follows the plan. */
double plan_victory(const Plan *plan);
/* For the fight that was planned, as it stands after `turns` turns of following the plan. */
Declared plan_choice(const Plan *plan, const Fight *fight, int turns);
