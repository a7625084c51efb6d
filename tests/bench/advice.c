/* Five against twelve: one hero asks for advice before every turn and follows it, while the others keep their
 * splits. That must win as often as the best split that the hero could have kept throughout. */
#include <stdio.h>

#include "support/encounters.h"

#include "daro/odds/odds.h"
#include "daro/rules/turn.h"

enum { ADVISED_FIGHTS = 500, SAMPLES_FOR_ADVICE = 500, SAMPLES_FOR_A_SPLIT = 20000 };

static Estimate victory_with(Fight *fight, Declared choice, Budget budget)
{
    fighter_at(fight, 0)->declared = choice;
    FightOdds odds;
    odds_of_fight(fight, &budget, &odds);
    return ending_estimate(&odds, ENDS_VICTORY);
}

/* The winner is measured again with other dice, since it won partly by luck. */
static Estimate best_fixed_split(Fight *fight, Declared *best)
{
    int adds = adds_to_split(fight, fighter_at(fight, 0));
    Declared choice = *best = fighter_at(fight, 0)->declared;
    double highest = 0;
    for (choice.attack = 0; choice.attack <= adds; choice.attack++)
        for (choice.defend = 0; choice.attack + choice.defend <= adds; choice.defend++) {
            double victory = victory_with(fight, choice, (Budget){.samples = SAMPLES_FOR_A_SPLIT}).value;
            *best = victory > highest ? choice : *best;
            highest = victory > highest ? victory : highest;
        }
    return victory_with(fight, *best, (Budget){.samples = 10 * (int64_t)SAMPLES_FOR_A_SPLIT, .seed = 1});
}

static Estimate following_advice(const Fight *start)
{
    Budget budget = {.memo = memo_new(), .samples = SAMPLES_FOR_ADVICE, .seed = 2};
    Fight fight = {0};
    Error error = {0};
    int victories = 0;
    for (int seed = 0; seed < ADVISED_FIGHTS; seed++) {
        fight_assign(&fight, start);
        fight.seed = seed;
        while (fight.outcome == OUTCOME_ONGOING && !turn_deadlocked(&fight)) {
            Advice advice;
            if (odds_best(&fight, 0, &budget, &advice) && advice.who != NOBODY)
                fighter_at(&fight, 0)->declared = advice.choice;
            turn_resolve(&(Play){.fight = &fight, .error = &error});
        }
        victories += fight.outcome == OUTCOME_VICTORY;
    }
    fight_free(&fight);
    memo_free(budget.memo);
    return (Estimate){(double)victories / ADVISED_FIGHTS, ADVISED_FIGHTS};
}

static void print_line(const char *what, Estimate victory)
{
    printf("%-41s %5.1f%% +- %.1f of %s fights\n", what, 100 * victory.value, 100 * estimate_margin(victory),
           grouped(victory.samples).text);
}

int main(void)
{
    Fight fight = encounter_between(RULES_SAVING_ROLL, 5, VETERAN, 12, ORC);
    encounter_split(&fight, SIDE_HEROES, 1, 0);
    Estimate advised = following_advice(&fight);
    Declared best;
    Estimate fixed = best_fixed_split(&fight, &best);
    encounter_free(&fight);
    print_line("advice, followed throughout:", advised);
    print_line(phrase("best fixed split (attack %d, defend %d):", best.attack, best.defend).text, fixed);
    bool met = advised.value + estimate_margin(advised) >= fixed.value - estimate_margin(fixed);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
