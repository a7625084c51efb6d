/* The coming turn for one fighter. Spells and marks are certain, so they are played on a copy, and only the
 * blows between them are left to chance. */
#include "daro/base/numbers.h"
#include "daro/odds/ending.h"
#include "daro/odds/rollout.h"
#include "daro/rules/marks.h"
#include "daro/rules/spells.h"
#include "daro/rules/turn.h"

enum { MOST_STEPS = 20000000, MOST_SAMPLES = 10000 };

typedef struct {
    double wounded;
    double falls;
    double mean;
} Harm;

typedef struct {
    const Fight *fight;
    const Budget *budget;
    Fight cast;   /* after the spells */
    Fight ticked; /* and after the marks, were there no blows */
    Melee melee;
    Step step;
    int64_t samples;
} Outlook;

/* What is known of a fighter's turn before the dice. */
typedef struct {
    int health;  /* at the start */
    int certain; /* the loss from spells and marks; below 0 for healing */
} Footing;

static void add_loss(Harm *harm, Footing footing, int lost, double chance)
{
    lost += footing.certain;
    harm->wounded += lost > 0 ? chance : 0;
    harm->falls += lost >= footing.health ? chance : 0;
    harm->mean += chance * max_int(lost, 0);
}

static bool exact_harm(const Outlook *outlook, int victim, int striker, Footing footing, Harm *harm)
{
    Allowance allowance = {MOST_STEPS, outlook->budget->cancel};
    Watch watch = {1, {victim}, {MAX_NUMBER}, striker, true, &allowance};
    Upshots upshots = {0};
    bool afforded = mechanism_of(outlook->fight)->chances(&outlook->melee, &watch, &upshots);
    Harm spared = {0};
    for (int i = 0; afforded && i < upshots.chances.count; i++) {
        int lost = upshots.set.list.items[i].of[0].health;
        add_loss(harm, footing, lost, upshots.chances.items[i]);
        spared.wounded += lost + footing.certain <= 0;
        spared.falls += lost + footing.certain < footing.health;
    }
    upshots_free(&upshots);
    if (afforded) {
        harm->wounded = spared.wounded > 0 ? short_of_certain(harm->wounded) : 1;
        harm->falls = spared.falls > 0 ? short_of_certain(harm->falls) : 1;
    }
    return afforded;
}

static Harm sampled_harm(Outlook *outlook, int victim)
{
    const Fight *fight = outlook->fight;
    Footing footing = {fighter_at(fight, victim)->health.now, 0};
    outlook->samples = clamp(MOST_STEPS / turn_steps(fight), 1, MOST_SAMPLES);
    Batch batch = {.seed = outlook->budget->seed};
    Harm harm = {0};
    Fight played = {0};
    Error error = {0};
    for (int64_t nth = 0; nth < outlook->samples && !cancelled(outlook->budget->cancel); nth++) {
        fight_assign(&played, fight);
        played.seed = (int64_t)(seed_of_fight(&batch, nth) >> 1);
        turn_resolve(&(Play){.fight = &played, .error = &error});
        add_loss(&harm, footing, footing.health - fighter_at(&played, victim)->health.now, 1);
    }
    fight_free(&played);
    double samples = (double)outlook->samples;
    return (Harm){harm.wounded / samples, harm.falls / samples, harm.mean / samples};
}

static Harm harm_to(Outlook *outlook, int victim)
{
    int health = fighter_at(outlook->fight, victim)->health.now;
    Footing footing = {health, health - fighter_at(&outlook->ticked, victim)->health.now};
    Harm harm = {0};
    return exact_harm(outlook, victim, NOBODY, footing, &harm) ? harm : sampled_harm(outlook, victim);
}

/* One who makes no roll of its own to hit, as in classic combat or for a parting blow, hits when it wounds.
 */
static double chance_to_hit(const Outlook *outlook, int who, double wounds)
{
    Prospect prospect = {.target = fighter_at(&outlook->cast, who)->declared.target};
    mechanism_of(outlook->fight)->prospect(&outlook->melee, who, &prospect);
    if (!plays(outlook->fight, WITH_SPLIT) && !prospect.rolls)
        return wounds;
    double hits = 0;
    for (int hand = 0; hand < prospect.blow_count; hand++)
        hits += (1 - hits) * prospect.blow[hand].hit;
    return hits;
}

static void weigh_blows(Outlook *outlook, int who, TurnOdds *odds)
{
    int target = fighter_at(&outlook->cast, who)->declared.target;
    for_each (const Event, event, &outlook->step.events)
        if (event->kind == EVENT_SPELL && event->who == who && event->taken > 0) {
            odds->hits = 1;
            odds->mean_dealt = event->taken;
            target = event->target;
        }
    Harm by_anyone = harm_to(outlook, target);
    odds->kills = by_anyone.falls;
    if (odds->hits > 0 || !attacks(&outlook->cast, fighter_at(&outlook->cast, who)))
        return;
    Harm own = {0};
    if (!exact_harm(outlook, target, who, (Footing){MAX_NUMBER, 0}, &own))
        own = by_anyone;
    odds->mean_dealt = own.mean;
    odds->hits = chance_to_hit(outlook, who, own.wounded);
}

bool odds_of_turn(const Fight *fight, int who, const Budget *budget, TurnOdds *odds)
{
    *odds = (TurnOdds){0};
    if (who == NOBODY || !fight_is_on(fight) || !stands(fighter_at(fight, who)))
        return true;
    Outlook outlook = {.fight = fight, .budget = budget, .cast = fight_copy(fight)};
    Error error = {0};
    melee_begin(&outlook.melee, &outlook.cast);
    spells_resolve(&(Play){.fight = &outlook.cast, .error = &error, .step = &outlook.step}, &outlook.melee);
    outlook.ticked = fight_copy(&outlook.cast);
    marks_tick(&(Play){.fight = &outlook.ticked, .error = &error});
    Harm taken = harm_to(&outlook, who);
    odds->wounded = taken.wounded;
    odds->falls = taken.falls;
    odds->mean_taken = taken.mean;
    weigh_blows(&outlook, who, odds);
    odds->samples = outlook.samples;
    step_free(&outlook.step);
    fight_free(&outlook.cast);
    fight_free(&outlook.ticked);
    return !cancelled(budget->cancel);
}
