#include "daro/odds/brawl.h"

#include <math.h>

#include "daro/base/numbers.h"
#include "daro/odds/ending.h"
#include "daro/rules/derive.h"
#include "daro/rules/saving_roll.h"

enum { MOST_STANCES = 50000 };

static int stances_of(const Fighter *fighter)
{
    return fighter->monster ? fighter->health.now + 1 : 1;
}

/* Mean AP stand in for rolled ones: their sum over a fight has the same mean, and needs no second draw. */
static void fill_reach(Brawl *brawl, const Settings *settings)
{
    Chances chances = saving_roll_chances(OUT_OF_REACH + 1);
    double below = 0; /* the part of the mean from the rolls that miss */
    double rolled = 0;
    for (int roll = 1; roll <= OUT_OF_REACH; roll++)
        rolled += chances.items[roll];
    for (int needed = 1; needed <= OUT_OF_REACH; needed++) {
        below += chances.items[needed];
        bool whole_roll = saving_roll_ap(1, needed, needed + 1, settings) > needed;
        brawl->reach[needed] = (Reach){chance_in_bits(chances.items[needed]),
                                       (uint32_t)lround((whole_roll ? rolled : below) * AP_PARTS)};
    }
    int floor = min_int(settings->minimum_roll, OUT_OF_REACH);
    for (int needed = 0; needed < floor; needed++)
        brawl->reach[needed] = brawl->reach[floor];
    array_free(&chances);
}

static Swing swing_of(Brawl *brawl, Dice dice)
{
    Alias *alias = &brawl->aliases[dice.count];
    if (!alias->items) {
        Showings showings = dice_showings(dice.count, brawl->spite);
        *alias = alias_of(&showings);
        array_free(&showings);
    }
    return (Swing){alias->items, (uint32_t)alias->count, dice.adds, 6 * dice.count};
}

static void fill_stances(Brawl *brawl, const Fight *fight, int who, Stance *stances)
{
    for (int health = 0; health < stances_of(fighter_at(fight, who)); health++) {
        Form form = form_at(fight, who, health);
        stances[health] = (Stance){.attack = form.attack, .defend = form.defend};
        for (int hand = 0; hand < hands_of(fight, who); hand++)
            stances[health].hand[hand] = swing_of(brawl, form.damage[hand]);
    }
}

static Aim aim_of(const Brawl *brawl, Melee *melee, int who, int target, int way)
{
    const Fighter *fighter = fighter_at(melee->fight, who);
    int hand = min_int(way, weapons_in_use(fighter) - 1);
    melee->pressed[who] = way;
    Blow blow = blow_against(melee, who, target, hand);
    Reach reach = reach_of(brawl, blow.needed);
    int level = earns_ap(fighter) && !fighter->monster ? blow.level : 0;
    return (Aim){(uint64_t)reach.ap * (uint64_t)level, reach.chance,
                 fighter_at(melee->fight, target)->derived.armor, bare_needed(melee, who, target, hand),
                 level};
}

static void fill_aims(Brawl *brawl, Melee *melee, int index)
{
    for (int way = 0; way < 2; way++) {
        Aim *aims = &brawl->aims[(ptrdiff_t)(way * brawl->count + index) * brawl->count];
        brawl->units[index].aims[way] = aims;
        for (int other = 0; other < brawl->count; other++)
            if ((other < brawl->heroes) != (index < brawl->heroes))
                aims[other] = aim_of(brawl, melee, brawl->who[index], brawl->who[other], way);
    }
}

static void fill_units(Brawl *brawl, Melee *melee)
{
    const Fight *fight = melee->fight;
    Stance *stances = brawl->stances;
    for (int i = 0; i < brawl->count; i++) {
        const Fighter *fighter = fighter_at(fight, brawl->who[i]);
        const Declared *declared = &fighter->declared;
        brawl->health[i] = fighter->health.now;
        while (brawl->who[brawl->target[i]] != declared->target)
            brawl->target[i]++;
        brawl->units[i] = (Unit){.stances = stances, .stance_mask = fighter->monster ? -1 : 0};
        for (int hand = 0; hand < hands_of(fight, brawl->who[i]); hand++)
            brawl->swinging[hand] |= (Units)1 << i;
        brawl->shooting |= (Units)(declared->action == ACTION_SHOOT) << i;
        brawl->shifting |=
            declared->action == ACTION_SHOOT || (fighter->monster && declared->attack + declared->defend > 0);
        fill_stances(brawl, fight, brawl->who[i], stances);
        fill_aims(brawl, melee, i);
        stances += stances_of(fighter);
    }
}

Brawl *brawl_new(const Fight *fight)
{
    int heroes = count_standing(fight, SIDE_HEROES);
    int count = heroes + count_standing(fight, SIDE_FOES);
    int stances = 0;
    for_each (const Fighter, fighter, &fight->fighters)
        stances += stands(fighter) ? stances_of(fighter) : 0;
    if (count > MOST_UNITS || stances > MOST_STANCES || !has_forms(fight))
        return NULL;
    Brawl *brawl = allocate(1, sizeof *brawl);
    brawl->count = count;
    brawl->heroes = heroes;
    brawl->spite = fight->settings.spite;
    brawl->stances = allocate(stances, sizeof(Stance));
    brawl->aims = allocate(2 * count * count, sizeof(Aim));
    int next[SIDE_COUNT] = {0, heroes};
    for_each (const Fighter, fighter, &fight->fighters)
        if (stands(fighter))
            brawl->who[next[fighter->side]++] = fighter_index(fight, fighter);
    for (int standing = 0; standing < 4; standing++)
        brawl->endings[standing / 2][standing % 2] = ending_with(fight, standing / 2, standing % 2);
    fill_reach(brawl, &fight->settings);
    Fight begun = fight_copy(fight);
    Melee melee;
    melee_begin(&melee, &begun);
    fill_units(brawl, &melee);
    fight_free(&begun);
    return brawl;
}

void brawl_free(Brawl *brawl)
{
    if (!brawl)
        return;
    for (int count = 0; count < COUNT(brawl->aliases); count++)
        array_free(&brawl->aliases[count]);
    free(brawl->stances);
    free(brawl->aims);
    free(brawl);
}
