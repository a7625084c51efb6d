#include "daro/odds/briefing.h"

#include "daro/base/numbers.h"
#include "daro/odds/ending.h"
#include "daro/rules/melee.h"

enum { MOST_LISTED_ADDS = 20, EVEN_STEPS = 10, SAMPLES_FOR_A_SPLIT = 4000 };

Briefing briefing_for(const Fight *fight, int who, const Budget *budget)
{
    Briefing briefing = {.fight = fight};
    odds_of_turn(fight, who, budget, &briefing.turn);
    odds_of_fight(fight, budget, &briefing.odds);
    odds_best(fight, who, budget, &briefing.advice);
    return briefing;
}

void briefing_add_splits(Briefing *briefing, const Budget *budget)
{
    int who = briefing->advice.who;
    int adds = who == NOBODY ? 0 : adds_to_split(briefing->fight, fighter_at(briefing->fight, who));
    if (adds == 0 || (briefing->odds.samples > 0 && briefing->odds.samples < budget->samples / 4))
        return;
    int step = briefing->step = adds > MOST_LISTED_ADDS ? divide_up(adds, EVEN_STEPS) : 1;
    int levels = briefing->levels = adds / step + 1;
    Budget each = *budget;
    each.samples = clamp(budget->samples, 1, SAMPLES_FOR_A_SPLIT);
    Fight kept = fight_copy(briefing->fight);
    Fighter *fighter = fighter_at(&kept, who);
    for (int cell = 0; cell < levels * levels; cell++) {
        FightOdds odds = {0};
        fighter->declared.attack = cell / levels * step;
        fighter->declared.defend = cell % levels * step;
        if (fighter->declared.attack + fighter->declared.defend <= adds)
            odds_of_fight(&kept, &each, &odds);
        array_push(&briefing->splits, side_estimate(&odds, fighter->side));
    }
    fight_free(&kept);
}

void briefing_free(Briefing *briefing)
{
    array_free(&briefing->splits);
}
