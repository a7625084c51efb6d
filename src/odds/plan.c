#include "daro/odds/plan.h"

#include "daro/odds/bout.h"
#include "daro/odds/ending.h"
#include "daro/odds/solver.h"
#include "daro/rules/turn.h"

/* One of the two is NULL. */
struct Plan {
    BoutPlan *bout;
    Solution *solution;
    double victory;
};

/* Where both sides need rolls of well over a thousand, a double cannot say which is the likelier. */
static bool is_too_faint(const Fight *fight)
{
    if (!plays(fight, WITH_SPLIT))
        return false;
    bool faint[SIDE_COUNT] = {false};
    Prospects prospects = turn_prospects(fight);
    for (int who = 0; who < prospects.count; who++)
        if (prospects.items[who].blow_count > 0 && prospects.items[who].blow[0].hit <= FAINTEST_CHANCE)
            faint[fighter_at(fight, who)->side] = true;
    array_free(&prospects);
    return faint[SIDE_HEROES] && faint[SIDE_FOES];
}

static bool may_be_solved(const Fight *fight)
{
    return count_standing(fight, SIDE_HEROES) + count_standing(fight, SIDE_FOES) <= MAX_WATCHED &&
           !is_too_faint(fight);
}

bool exact_odds(const Fight *fight, const Budget *budget, FightOdds *odds)
{
    if (!may_be_solved(fight))
        return false;
    if (bout_odds(fight, budget, odds))
        return true;
    Solution *solution = solution_new(fight, NOBODY, budget);
    if (!solution)
        return false;
    *odds = solution_odds(solution);
    solution_free(solution);
    return true;
}

/* The tuned plan knows only the chance of victory, which rounding can carry to 1 or from it. */
static double bout_victory(const BoutPlan *plan, const Fight *fight, int who, const Budget *budget)
{
    double victory = bout_plan_victory(plan);
    if (victory < 1 - 1e-9)
        return victory;
    Fight kept = fight_copy(fight);
    fighter_at(&kept, who)->declared = bout_plan_choice(plan, fight);
    FightOdds odds;
    bool certain =
        bout_odds(&kept, budget, &odds) && side_estimate(&odds, fighter_at(fight, who)->side).value == 1;
    fight_free(&kept);
    return certain ? 1 : short_of_certain(victory);
}

Plan *plan_new(const Fight *fight, int who, const Budget *budget)
{
    if (!may_be_solved(fight))
        return NULL;
    BoutPlan *bout = bout_plan_new(fight, who, budget);
    Solution *solution = bout ? NULL : solution_new(fight, who, budget);
    if (!bout && !solution)
        return NULL;
    Plan *plan = allocate(1, sizeof *plan);
    *plan = (Plan){bout, solution, 0};
    if (bout) {
        plan->victory = bout_victory(bout, fight, who, budget);
    } else {
        FightOdds odds = solution_odds(solution);
        plan->victory = side_estimate(&odds, fighter_at(fight, who)->side).value;
    }
    return plan;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    bout_plan_free(plan->bout);
    solution_free(plan->solution);
    free(plan);
}

double plan_victory(const Plan *plan)
{
    return plan->victory;
}

Declared plan_choice(const Plan *plan, const Fight *fight, int turns)
{
    return plan->bout ? bout_plan_choice(plan->bout, fight) : solution_choice(plan->solution, fight, turns);
}
