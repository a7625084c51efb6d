/* Asks for odds that are not to be cancelled. */
#pragma once

#include "support/encounters.h"
#include "support/testing.h"

#include "daro/odds/odds.h"

/* `SCOPED_FIGHT fight = encounter_…;` is freed at the end of its block. */
#define SCOPED_FIGHT __attribute__((cleanup(encounter_free))) Fight

#define FEW_SAMPLES (&(Budget){.samples = 500, .seed = 1, .threads = 1})

static inline FightOdds odds_in(const Fight *fight)
{
    FightOdds odds;
    assert_true(odds_of_fight(fight, FEW_SAMPLES, &odds));
    return odds;
}

static inline FightOdds exact_odds_in(const Fight *fight)
{
    FightOdds odds = odds_in(fight);
    assert_int_equal(odds.samples, 0);
    return odds;
}

static inline Advice advice_for(const Fight *fight, int who)
{
    Advice advice;
    assert_true(odds_best(fight, who, FEW_SAMPLES, &advice));
    return advice;
}

static inline TurnOdds turn_for(const Fight *fight, int who)
{
    TurnOdds odds;
    assert_true(odds_of_turn(fight, who, FEW_SAMPLES, &odds));
    return odds;
}

static inline void assert_best(const Fight *fight, int attack, int defend, double victory)
{
    Advice advice = advice_for(fight, 0);
    assert_int_equal(advice.victory.samples, 0);
    assert_int_equal(advice.choice.attack, attack);
    assert_int_equal(advice.choice.defend, defend);
    assert_near(advice.victory.value, victory, 1e-9);
}
