#include "daro/odds/policy.h"

#include "daro/base/numbers.h"
#include "daro/odds/form.h"
#include "daro/rules/chances.h"
#include "daro/rules/saving_roll.h"

enum { HIGHEST_NEEDED = 200, STEPS = 6 };

/* One attack of the coming turn, with no split on the counselled side. */
typedef struct {
    int who;
    int target;
    int needed;
    Dice damage; /* its adds are less the target's armor */
} Attack;

struct Counsel {
    Chances reach;
    Chances excess[MAX_DICE + 1]; /* by count of dice: entry n is the mean of what they show beyond n */
    ARRAY(Attack) attacks;        /* in the order of the fighters */
    Ints own;                     /* places in `attacks`, for the fighter who is choosing */
    Ints incoming;
};

Counsel *counsel_new(void)
{
    Counsel *counsel = allocate(1, sizeof *counsel);
    counsel->reach = saving_roll_chances(HIGHEST_NEEDED);
    return counsel;
}

void counsel_free(Counsel *counsel)
{
    if (!counsel)
        return;
    for (int count = 0; count < COUNT(counsel->excess); count++)
        array_free(&counsel->excess[count]);
    array_free(&counsel->reach);
    array_free(&counsel->attacks);
    array_free(&counsel->own);
    array_free(&counsel->incoming);
    free(counsel);
}

/* Past this many dice the table would cost more than it tells, and the mean roll stands in for them. */
enum { MOST_TABLED_DICE = 64 };

static double mean_beyond(Counsel *counsel, int count, int bar)
{
    if (bar <= count || count > MOST_TABLED_DICE)
        return 3.5 * count > bar ? 3.5 * count - bar : 0;
    Chances *excess = &counsel->excess[count];
    if (!excess->items) {
        *excess = dice_chances(count, 6);
        double above = 0;
        double mean = 0;
        for (int total = excess->count - 1; total >= 0; total--) {
            mean += above;
            above += excess->items[total];
            excess->items[total] = mean;
        }
    }
    return bar < excess->count ? excess->items[bar] : 0;
}

/* Of a hit, with so many adds taken from its damage. */
static double mean_wound(Counsel *counsel, const Fight *fight, const Attack *attack, int spent)
{
    int bar = spent - attack->damage.adds;
    int health = fighter_at(fight, attack->target)->health.now;
    double mean = mean_beyond(counsel, attack->damage.count, bar) -
                  mean_beyond(counsel, attack->damage.count, bar + health);
    double spite = fight->settings.spite ? attack->damage.count / 6.0 : 0;
    return mean > spite ? mean : spite;
}

static double hit_chance(const Counsel *counsel, const Fight *fight, int needed)
{
    return counsel->reach.items[min_int(max_int(needed, fight->settings.minimum_roll), HIGHEST_NEEDED)];
}

static double mean_of(Counsel *counsel, const Fight *fight, const Ints *places, int harder, int spent)
{
    double sum = 0;
    for_each (const int, place, places) {
        const Attack *attack = &counsel->attacks.items[*place];
        sum +=
            hit_chance(counsel, fight, attack->needed + harder) * mean_wound(counsel, fight, attack, spent);
    }
    return sum;
}

/* Mean wounds in the coming turn, over the whole side. */
typedef struct {
    double dealt;
    double taken;
} Trade;

static Trade list_attacks(Counsel *counsel, const Melee *melee, Side side)
{
    const Fight *fight = melee->fight;
    Trade trade = {0, 0};
    counsel->attacks.count = 0;
    for (int who = 0; who < fight->fighters.count; who++)
        for (int hand = 0; hand < hands_of(fight, who); hand++) {
            const Fighter *fighter = fighter_at(fight, who);
            const Fighter *target = fighter_at(fight, fighter->declared.target);
            Attack attack = {who, fighter->declared.target,
                             bare_needed(melee, who, fighter->declared.target, hand),
                             damage_dice(fighter, hand, &fight->settings)};
            attack.needed += target->declared.defend - fighter->declared.attack;
            attack.damage.adds -= target->derived.armor;
            array_push(&counsel->attacks, attack);
            *(fighter->side == side ? &trade.dealt : &trade.taken) +=
                hit_chance(counsel, fight, attack.needed) * mean_wound(counsel, fight, &attack, 0);
        }
    return trade;
}

/* Finds its own attacks and those on it, and from them the splits that can move a roll. */
static UsefulSplits gather(Counsel *counsel, const Fight *fight, int who)
{
    int adds = adds_to_split(fight, fighter_at(fight, who));
    UsefulSplits useful = {adds, 0, adds + 1};
    counsel->own.count = counsel->incoming.count = 0;
    for (int place = 0; place < counsel->attacks.count; place++) {
        const Attack *attack = &counsel->attacks.items[place];
        int above_the_floor = attack->needed - fight->settings.minimum_roll;
        if (attack->who == who) {
            array_push(&counsel->own, place);
            useful.most_attack = clamp(above_the_floor, useful.most_attack, adds);
        } else if (attack->target == who) {
            array_push(&counsel->incoming, place);
            useful.least_defend = clamp(1 - above_the_floor, 1, useful.least_defend);
        }
    }
    return useful;
}

static void choose_split(Counsel *counsel, Fight *fight, int who, Trade *side)
{
    /* Keeps the ratio finite, and the wounds dealt of some account, where the side cannot be hurt. */
    const double slight = 1e-3;
    UsefulSplits useful = gather(counsel, fight, who);
    Trade others = {side->dealt - mean_of(counsel, fight, &counsel->own, 0, 0),
                    side->taken - mean_of(counsel, fight, &counsel->incoming, 0, 0)};
    Declared *declared = &fighter_at(fight, who)->declared;
    int attacks = clamp(useful.most_attack, 1, STEPS);
    for (int i = 0; i <= min_int(attacks, useful.most_attack); i++) {
        int attack = useful_attack(useful, i, attacks);
        int defends = clamp(useful.adds - attack - useful.least_defend + 1, 0, STEPS);
        for (int j = 0; j <= defends; j++) {
            int defend = useful_defend(useful, attack, j, defends);
            Trade trade = {others.dealt + mean_of(counsel, fight, &counsel->own, -attack, attack + defend),
                           others.taken + mean_of(counsel, fight, &counsel->incoming, defend, 0)};
            if (trade.dealt * (side->taken + slight) > side->dealt * (trade.taken + slight) * (1 + 1e-9)) {
                *side = trade;
                declared->attack = attack;
                declared->defend = defend;
            }
        }
    }
}

/* A stake on a wound dealt gains from a chance of 1 in 3, and on one taken from 1 in 2. */
static Stake stake_for(const Fighter *fighter)
{
    int luck = fighter->attribute[LK].now;
    return luck >= 7 ? STAKE_BOTH : luck == 6 ? STAKE_DEALING : STAKE_NEVER;
}

void counsel_side(Counsel *counsel, Fight *fight, Side side)
{
    for_each (Fighter, fighter, &fight->fighters)
        if (fighter->side == side && stands(fighter)) {
            fighter->declared.attack = fighter->declared.defend = 0;
            if (plays(fight, WITH_CLASH) && fight->settings.luck_in_combat)
                fighter->declared.stake = stake_for(fighter);
        }
    if (!plays(fight, WITH_SPLIT))
        return;
    Melee melee;
    melee_begin(&melee, fight);
    Trade trade = list_attacks(counsel, &melee, side);
    for_each (const Fighter, fighter, &fight->fighters)
        if (fighter->side == side && stands(fighter) && adds_to_split(fight, fighter) > 0)
            choose_split(counsel, fight, fighter_index(fight, fighter), &trade);
}
