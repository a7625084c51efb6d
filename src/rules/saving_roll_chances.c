/* Attacks are independent, so what a fighter loses is the sum of those on it, whatever the others lose. */
#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/derive.h"
#include "daro/rules/saving_roll.h"

/* How far the roll that it needs lies above the floor, before anyone's attack or defend. */
static int above_the_floor(const Melee *melee, int attacker, int target, int hand)
{
    return bare_needed(melee, attacker, target, hand) - melee->fight->settings.minimum_roll;
}

UsefulSplits useful_splits(const Melee *melee, int who)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, who);
    int adds = adds_to_split(fight, fighter);
    UsefulSplits useful = {adds, 0, adds + 1};
    for (int other = 0; adds > 0 && other < fight->fighters.count; other++) {
        const Fighter *opponent = fighter_at(fight, other);
        if (!stands(opponent) || opponent->side == fighter->side)
            continue;
        /* The second weapon needs the higher roll. An opponent's own split may yet be cut. */
        int short_by = above_the_floor(melee, who, other, weapons_in_use(fighter) - 1);
        int spare = -above_the_floor(melee, other, who, weapons_in_use(opponent) - 1);
        useful.most_attack = clamp(short_by + opponent->declared.defend, useful.most_attack, adds);
        spare += opponent->monster ? 0 : opponent->declared.attack;
        useful.least_defend = clamp(spare + 1, 1, useful.least_defend);
    }
    return useful;
}

int useful_attack(UsefulSplits useful, int nth, int steps)
{
    return useful.most_attack * nth / steps;
}

int useful_defend(UsefulSplits useful, int attack, int nth, int steps)
{
    int room = useful.adds - attack - useful.least_defend + 1;
    return nth == 0 || room <= 0 ? 0 : useful.least_defend - 1 + divide_up((int64_t)room * nth, steps);
}

static void add_split(Choices *choices, Declared declared, int attack, int defend)
{
    declared.attack = attack;
    declared.defend = defend;
    array_push(choices, declared);
}

static void add_some_splits(Choices *choices, Declared declared, UsefulSplits useful, int most)
{
    int steps = 1;
    while ((steps + 2) * (steps + 2) <= most)
        steps++;
    for (int i = 0; i <= steps; i++) {
        int attack = useful_attack(useful, i, steps);
        if (i > 0 && attack == useful_attack(useful, i - 1, steps))
            continue;
        for (int j = 0; j <= steps; j++) {
            int defend = useful_defend(useful, attack, j, steps);
            if (j == 0 || defend != useful_defend(useful, attack, j - 1, steps))
                add_split(choices, declared, attack, defend);
        }
    }
}

bool saving_roll_choices(const Melee *melee, int who, int most, Choices *choices)
{
    const Fighter *fighter = fighter_at(melee->fight, who);
    int adds = adds_to_split(melee->fight, fighter);
    if ((int64_t)(adds + 1) * (adds + 2) / 2 > most) {
        add_some_splits(choices, fighter->declared, useful_splits(melee, who), most);
        return false;
    }
    for (int attack = 0; attack <= adds; attack++)
        for (int defend = 0; attack + defend <= adds; defend++)
            add_split(choices, fighter->declared, attack, defend);
    return true;
}

Chances hit_wounds(const Blow *blow, const Showings *showings, int armor, int most, const Settings *settings)
{
    int dice = blow->damage.count;
    int highest = min_int(wound_through_armor(blow_damage(blow, 6 * dice), dice, armor, settings), most);
    Chances wounds = chances_zeroed(highest + 1);
    for_each (const Showing, showing, showings) {
        int wound = wound_through_armor(blow_damage(blow, showing->total), showing->sixes, armor, settings);
        wounds.items[min_int(wound, highest)] += showing->chance;
    }
    return wounds;
}

/* Adds one attack to the chances of what its target loses. */
static bool add_attack(const Melee *melee, const Watch *watch, int place, Blow blow, Chances *lost)
{
    enum { MOST_SPITEFUL_DICE = 300 };
    const Settings *settings = &melee->fight->settings;
    int armor = fighter_at(melee->fight, watch->who[place])->derived.armor;
    int dice = blow.damage.count;
    /* Each six adds more to the damage than to the spite, so spite matters only where armor stops a hit. */
    bool spite = settings->spite && (int64_t)dice * blow.times + blow.damage.adds < armor;
    if (!spend_sums(watch->allowance, 200 + 30 * (int64_t)dice * dice) ||
        (spite && dice > MOST_SPITEFUL_DICE))
        return false;
    Showings showings = dice_showings(dice, spite);
    Chances wounds = hit_wounds(&blow, &showings, armor, watch->most[place], settings);
    double hit = saving_roll_chance(blow.needed);
    for_each (double, chance, &wounds)
        *chance *= hit;
    wounds.items[0] += 1 - hit;
    bool afforded = spend_sums(watch->allowance, (int64_t)lost->count * (5 * dice + 2) + wounds.count);
    if (afforded) {
        Chances sum = chances_of_sum(&wounds, lost, watch->most[place]);
        array_free(lost);
        *lost = sum;
    }
    array_free(&wounds);
    array_free(&showings);
    return afforded;
}

static bool add_attacks(const Melee *melee, const Watch *watch, int place, Chances *lost)
{
    const Fight *fight = melee->fight;
    for_each (const Fighter, fighter, &fight->fighters) {
        int who = fighter_index(fight, fighter);
        if (!attacks(fight, fighter) || fighter->declared.target != watch->who[place] ||
            (watch->striker != NOBODY && watch->striker != who))
            continue;
        for (int hand = 0; hand < weapons_in_use(fighter); hand++)
            if (!add_attack(melee, watch, place, blow_against(melee, who, watch->who[place], hand), lost))
                return false;
    }
    return true;
}

static bool pair_up(Upshots *upshots, const Watch *watch, int place, const Chances *lost)
{
    enum { MOST_UPSHOTS = 100001 };
    Upshots paired = {0};
    bool afforded = true;
    for (int i = 0; afforded && i < upshots->chances.count; i++) {
        Losses losses = upshots->set.list.items[i];
        for (int health = 0; health < lost->count; health++) {
            losses.of[place].health = health;
            upshots_add(&paired, &losses, upshots->chances.items[i] * lost->items[health]);
        }
        afforded = spend(watch->allowance, lost->count) && paired.chances.count <= MOST_UPSHOTS;
    }
    upshots_swap(upshots, &paired);
    upshots_free(&paired);
    return afforded;
}

bool saving_roll_upshots(const Melee *melee, const Watch *watch, Upshots *upshots)
{
    upshots_add(upshots, &(Losses){0}, 1);
    bool afforded = true;
    for (int place = 0; afforded && place < watch->count; place++) {
        Chances lost = chances_zeroed(1);
        lost.items[0] = 1;
        afforded = add_attacks(melee, watch, place, &lost) && pair_up(upshots, watch, place, &lost);
        array_free(&lost);
    }
    return afforded;
}
