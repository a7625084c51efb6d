/* The tuned solver: saving-roll combat, one against one. A state is the two healths. */
#pragma once

#include "daro/base/allowance.h"
#include "daro/odds/form.h"
#include "daro/odds/odds.h"

/* The odds if both keep their declarations. False if the fight is no bout or too large, or if cancelled. */
bool bout_odds(const Fight *fight, const Budget *budget, FightOdds *odds);

/* One fighter's best split in every state that the bout can reach. */
typedef struct BoutPlan BoutPlan;

/* NULL if the fight is no bout or too large, or if cancelled. */
BoutPlan *bout_plan_new(const Fight *fight, int who, const Budget *budget);
void bout_plan_free(BoutPlan *plan);
double bout_plan_victory(const BoutPlan *plan);
/* For the fight that was planned, as it stands after any number of turns. */
Declared bout_plan_choice(const BoutPlan *plan, const Fight *fight);

/* The rest is what those two share. */

/* Which of a fighter's hands hit, as bits. */
enum { MISS = 0, MOST_PATTERNS = 4 };

/* What the hits of one pattern take off. */
typedef struct {
    Chances chances; /* by the health lost, up to all that the victim has at the start */
    int least;       /* the least loss above 0 that has a chance, else the count of `chances` */
    double any;      /* the chance of a loss: summed, since 1 − chances[0] would lose every digit */
} Wounds;

typedef struct {
    Wounds of[MOST_PATTERNS];
} Hurts;

typedef struct {
    int who;
    int health; /* at the start */
    int hands;
    int needed[2];      /* by hand: before attack, defend and the minimum roll */
    Form *forms;        /* by health */
    ARRAY(Hurts) hurts; /* by health, with the split as declared; a character needs only one */
} Corner;

typedef struct {
    Fight fight;
    Corner corner[SIDE_COUNT];
    Chances reach; /* of a saving roll, by the number needed */
    DiceBook dice;
} Bout;

/* NULL if the fight is no bout, or too large. `chooser`, unless NOBODY, is taken to have declared no split.
 */
Bout *bout_new(const Fight *fight, int chooser, Allowance *allowance);
void bout_free(Bout *bout);

/* What a side's hits do in this form, with `spent` more adds taken from the damage. The caller frees them. */
Hurts bout_hurts(Bout *bout, Side side, const Form *form, int spent, Allowance *allowance);
void hurts_free(Hurts *hurts);
/* The chance of each pattern, where its attack exceeds the other's defend by `lead`. */
void bout_weights(const Bout *bout, Side side, int lead, double weights[MOST_PATTERNS]);

static inline int patterns_of(const Corner *corner)
{
    return 1 << corner->hands;
}

static inline const Hurts *hurts_at(const Corner *corner, int health)
{
    return &corner->hurts.items[corner->hurts.count > 1 ? health - 1 : 0];
}
