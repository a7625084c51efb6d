/* Each search assumes that stronger foes are never easier. Every trial plays the same dice, so that holds of
 * the samples too, or very nearly. */
#include "daro/odds/balance.h"

#include <math.h>

#include "daro/base/allowance.h"
#include "daro/base/numbers.h"
#include "daro/odds/plan.h"
#include "daro/rules/derive.h"
#include "daro/rules/turn.h"

const char *const VARY_NAMES[] = {"mr", "count", "ability", NULL};
const char *const DIFFICULTY_NAMES[] = {"easy", "fair", "deadly", NULL};
const double DIFFICULTY_VICTORY[DIFFICULTY_COUNT] = {0.95, 0.8, 0.5};

/* A family of fights that grow harder with one number. */
typedef struct Dial Dial;
struct Dial {
    const Fight *fight;
    Goal goal;
    const Budget *budget;
    void (*set)(const Dial *dial, int number, Fight *trial); /* the trial starts as a copy of the fight */
    int least;
    int most;
    int start;
    const Fighter *const *ladder; /* for set_rung: the candidates, weakest first */
    int count;
};

static bool is_opposing(const Fighter *fighter)
{
    return fighter->side == SIDE_FOES && stands(fighter);
}

static void set_health(const Dial *dial, int number, Fight *trial)
{
    for_each (Fighter, foe, &trial->fighters)
        if (is_opposing(foe)) {
            int64_t scaled = ((int64_t)foe->health.max * number + dial->start / 2) / dial->start;
            foe->health.max = clamp(scaled, 1, foe->monster ? MAX_MR : MAX_NUMBER);
        }
}

static void set_count(const Dial *dial, int number, Fight *trial)
{
    int count = 0;
    for_each (Fighter, foe, &trial->fighters)
        if (is_opposing(foe) && count++ >= number)
            foe->status = STATUS_GONE;
    for (int who = 0; count < number; who = (who + 1) % dial->fight->fighters.count) {
        Fighter foe = *fighter_at(dial->fight, who);
        foe.declared.target = NOBODY;
        if (is_opposing(&foe)) {
            fight_add(trial, &foe, SIDE_FOES);
            count++;
        }
    }
}

/* The number on its sheet that says how well it fights; under Tunnels & Trolls, where its CA would be
 * written. */
static int *ability_of(const Fight *fight, Fighter *foe)
{
    if (plays(fight, WITH_ADDS)) {
        foe->written.ca = derive(foe, &fight->settings).ca;
        return &foe->written.ca;
    }
    if (plays(fight, WITH_D20))
        return given(foe->score) ? &foe->score : &foe->bonus;
    return given(foe->total) ? &foe->total : &foe->ability;
}

static void set_ability(const Dial *dial, int number, Fight *trial)
{
    for_each (Fighter, foe, &trial->fighters)
        if (is_opposing(foe)) {
            int *ability = ability_of(trial, foe);
            *ability = clamp((int64_t)*ability + number - dial->start, 0, MAX_NUMBER);
            if (foe->written.ca == derive_unwritten(foe, &trial->settings).ca)
                foe->written.ca = UNSET;
        }
}

static void set_rung(const Dial *dial, int number, Fight *trial)
{
    for (int i = 0; i < dial->count; i++)
        fight_add(trial, dial->ladder[number], SIDE_FOES);
}

static Fight trial_at(const Dial *dial, int number)
{
    Fight trial = fight_copy(dial->fight);
    dial->set(dial, number, &trial);
    for_each (Fighter, foe, &trial.fighters)
        if (is_opposing(foe))
            foe->health.now = foe->health.max;
    Error error = {0};
    settle(&(Play){.fight = &trial, .error = &error});
    return trial;
}

static Estimate victory_in(const Fight *fight, Policy policy, const Budget *budget)
{
    FightOdds odds = {0};
    if (policy == POLICY_DECLARED) {
        odds_of_fight(fight, budget, &odds);
        return ending_estimate(&odds, ENDS_VICTORY);
    }
    Plan *plan = policy == POLICY_BEST && count_standing(fight, SIDE_HEROES) == 1
                     ? plan_new(fight, first_standing(fight, SIDE_HEROES), budget->cancel)
                     : NULL;
    if (plan) {
        Estimate victory = {plan_victory(plan), 0};
        plan_free(plan);
        return victory;
    }
    Forecast *forecast = forecast_new(fight, POLICY_CHEAP, budget);
    forecast_sharpen(forecast, budget->samples);
    odds = forecast_odds(forecast);
    forecast_free(forecast);
    return ending_estimate(&odds, ENDS_VICTORY);
}

typedef struct {
    int number;
    Estimate victory;
} Reading;

static double miss(const Dial *dial, Estimate victory)
{
    return fabs(victory.value - dial->goal.victory);
}

/* Strides away from the start, twice as far each time, until the goal is passed; then halves the gap. So the
 * huge fights at the far end are tried only if they are needed. */
static Reading closest(const Dial *dial)
{
    int easier = dial->least - 1;
    int harder = dial->most + 1;
    Reading best = {dial->start, {INFINITY, 0}};
    for (int number = dial->start, stride = 1; harder - easier > 1 && !cancelled(dial->budget->cancel);) {
        Fight trial = trial_at(dial, number);
        Reading reading = {number, victory_in(&trial, dial->goal.policy, dial->budget)};
        fight_free(&trial);
        best = miss(dial, reading.victory) < miss(dial, best.victory) ? reading : best;
        *(reading.victory.value >= dial->goal.victory ? &easier : &harder) = number;
        if (easier >= dial->least && harder <= dial->most)
            number = easier + (harder - easier) / 2;
        else
            number = clamp(number == easier ? number + stride : number - stride, dial->least, dial->most);
        stride = min_int(2 * stride, MAX_NUMBER);
    }
    return best;
}

Vary balance_usual(const Fight *fight)
{
    for_each (const Fighter, foe, &fight->fighters)
        if (is_opposing(foe) && foe->monster && plays(fight, WITH_ADDS))
            return VARY_MR;
    return plays(fight, WITH_SIDE_TOTALS) ? VARY_MR : VARY_ABILITY;
}

static Dial dial_for(const Fight *fight, Goal goal, const Budget *budget)
{
    Fighter first = *fighter_at(fight, first_standing(fight, SIDE_FOES));
    Dial dial = {fight, goal, budget, set_health, 1, first.monster ? MAX_MR : MAX_NUMBER, first.health.max,
                 NULL,  0};
    if (goal.vary == VARY_COUNT) {
        dial.set = set_count;
        dial.start = count_standing(fight, SIDE_FOES);
        dial.most = dial.start + MAX_FIGHTERS - fight->fighters.count;
    } else if (goal.vary == VARY_ABILITY) {
        dial.set = set_ability;
        dial.least = 0;
        dial.most = MAX_NUMBER;
        dial.start = clamp(*ability_of(fight, &first), dial.least, dial.most);
    }
    return dial;
}

bool balance_tune(const Fight *fight, Goal goal, const Budget *budget, Fight *tuned, Estimate *victory)
{
    Dial dial = dial_for(fight, goal, budget);
    Reading reading = closest(&dial);
    if (cancelled(budget->cancel))
        return false;
    *tuned = trial_at(&dial, reading.number);
    *victory = reading.victory;
    return true;
}

/* A rough order of strength, which the trials then correct. */
static int might(const Fighter *foe)
{
    int skill = given(foe->score)     ? foe->score
                : given(foe->total)   ? foe->total - 7
                : given(foe->ability) ? foe->ability + foe->trait
                                      : 0;
    return foe->health.max + 2 * (foe->armor + foe->fixed_armor) + 6 * skill;
}

static int weakest_first(const void *one, const void *other)
{
    const Fighter *first = *(const Fighter *const *)one;
    const Fighter *second = *(const Fighter *const *)other;
    return might(first) != might(second) ? might(first) - might(second) : (first > second) - (first < second);
}

/* One of the candidates that, as they are written, come nearest; so tuning leaves it recognisable. */
static const Fighter *draw_candidate(Dial *dial, const Fighter *candidates, int count, Random *random)
{
    const Fighter **ladder = allocate(count, sizeof(const Fighter *));
    for (int i = 0; i < count; i++)
        ladder[i] = &candidates[i];
    qsort(ladder, (size_t)count, sizeof(const Fighter *), weakest_first);
    dial->ladder = ladder;
    dial->most = count - 1;
    int spread = count / 16 + 1;
    int rung = closest(dial).number + random_below(random, 2 * spread + 1) - spread;
    const Fighter *drawn = ladder[clamp(rung, 0, count - 1)];
    free(ladder);
    return drawn;
}

/* MR and ability move the chance in large steps, so a second number makes up what the first cannot. */
static bool tune_pick(const Dial *drawing, const Fighter *drawn, Pick *pick)
{
    const double near_enough = 0.03;
    Dial dial = *drawing;
    dial.ladder = &drawn;
    Fight fight = trial_at(&dial, 0);
    Goal goal = dial.goal;
    goal.vary = balance_usual(&fight);
    goal.policy = dial.count == 1 ? POLICY_BEST : POLICY_CHEAP;
    bool tuned = true;
    for (int pass = 0; tuned && pass < 2 && (pass == 0 || miss(&dial, pick->victory) > near_enough); pass++) {
        Fight next;
        tuned = balance_tune(&fight, goal, dial.budget, &next, &pick->victory);
        if (tuned) {
            fight_free(&fight);
            fight = next;
        }
        if (plays(&fight, WITH_SIDE_TOTALS))
            break;
        goal.vary = goal.vary == VARY_MR ? VARY_ABILITY : VARY_MR;
    }
    pick->foe = *fighter_at(&fight, first_standing(&fight, SIDE_FOES));
    pick->foe.label = 0;
    fight_free(&fight);
    return tuned;
}

bool balance_pick(const Fight *party, const Fighter *candidates, int count, double victory,
                  const Budget *budget, Pick *pick)
{
    enum { SAMPLES = 600 };
    Fight heroes = fight_blank(party->pool);
    heroes.rules = party->rules;
    heroes.settings = party->settings;
    for_each (const Fighter, fighter, &party->fighters)
        if (fighter->side == SIDE_HEROES && stands(fighter)) {
            int who = fight_add(&heroes, fighter, SIDE_HEROES);
            fighter_at(&heroes, who)->declared = BLANK_FIGHTER.declared;
        }
    int size = heroes.fighters.count;
    bool picked = size > 0 && count > 0 && party->fighters.count < MAX_FIGHTERS;
    if (picked) {
        Random random = {budget->seed};
        Budget trials = *budget;
        trials.samples = SAMPLES;
        /* From half as many as the heroes to half as many again; a lone hero meets two, one time in four. */
        int foes = size == 1 ? 1 + (random_below(&random, 4) == 0)
                             : (size + 1) / 2 + random_below(&random, size + 1);
        *pick = (Pick){.count = min_int(foes, MAX_FIGHTERS - party->fighters.count)};
        Dial dial = {
            &heroes, {.victory = victory, .policy = POLICY_CHEAP}, &trials, set_rung, .count = pick->count};
        const Fighter *drawn = draw_candidate(&dial, candidates, count, &random);
        pick->candidate = (int)(drawn - candidates);
        picked = tune_pick(&dial, drawn, pick);
    }
    fight_free(&heroes);
    return picked;
}
