#include "daro/odds/bout.h"

#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/saving_roll.h"

enum { MOST_STATES = 120000, MOST_HEALTH = 2000, MOST_NEEDED = 2000 };

static Wounds wounds_of(Chances chances)
{
    Wounds wounds = {chances, chances.count, 0};
    for (int lost = chances.count - 1; lost > 0; lost--) {
        wounds.any += chances.items[lost];
        wounds.least = chances.items[lost] > 0 ? lost : wounds.least;
    }
    return wounds;
}

Hurts bout_hurts(Bout *bout, Side side, const Form *form, int spent, Allowance *allowance)
{
    const Corner *victim = &bout->corner[other_side(side)];
    const Settings *settings = &bout->fight.settings;
    int armor = fighter_at(&bout->fight, victim->who)->derived.armor;
    Hurts hurts = {{wounds_of(dice_chances(0, 6))}};
    for (int hand = 0; hand < bout->corner[side].hands; hand++) {
        Blow blow = {.damage = form->damage[hand], .times = 1};
        blow.damage.adds -= spent;
        const Showings *showings = dice_book_page(&bout->dice, blow.damage.count, settings);
        hurts.of[1 << hand] = wounds_of(hit_wounds(&blow, showings, armor, victim->health, settings));
        spend(allowance, showings->count / 4 + 10);
    }
    if (bout->corner[side].hands == 2) {
        hurts.of[3] = wounds_of(chances_of_sum(&hurts.of[1].chances, &hurts.of[2].chances, victim->health));
        spend_sums(allowance, (int64_t)hurts.of[1].chances.count * hurts.of[2].chances.count);
    }
    return hurts;
}

void hurts_free(Hurts *hurts)
{
    for (int pattern = 0; pattern < MOST_PATTERNS; pattern++)
        array_free(&hurts->of[pattern].chances);
}

static double hit_chance(const Bout *bout, Side side, int hand, int lead)
{
    const Corner *corner = &bout->corner[side];
    if (hand >= corner->hands)
        return 0;
    int needed = max_int(corner->needed[hand] - lead, bout->fight.settings.minimum_roll);
    return bout->reach.items[min_int(needed, bout->reach.count - 1)];
}

void bout_weights(const Bout *bout, Side side, int lead, double weights[MOST_PATTERNS])
{
    double first = hit_chance(bout, side, 0, lead);
    double second = hit_chance(bout, side, 1, lead);
    for (int pattern = 0; pattern < MOST_PATTERNS; pattern++)
        weights[pattern] = (pattern & 1 ? first : 1 - first) * (pattern & 2 ? second : 1 - second);
}

static bool is_bout(const Fight *fight)
{
    if (count_standing(fight, SIDE_HEROES) != 1 || count_standing(fight, SIDE_FOES) != 1 || !has_forms(fight))
        return false;
    int hero = fighter_at(fight, first_standing(fight, SIDE_HEROES))->health.now;
    int foe = fighter_at(fight, first_standing(fight, SIDE_FOES))->health.now;
    return max_int(hero, foe) <= MOST_HEALTH && hero * foe <= MOST_STATES;
}

static Corner corner_of(const Melee *melee, Side side)
{
    const Fight *fight = melee->fight;
    Corner corner = {.who = first_standing(fight, side)};
    corner.health = fighter_at(fight, corner.who)->health.now;
    corner.hands = hands_of(fight, corner.who);
    for (int hand = 0; hand < corner.hands; hand++)
        corner.needed[hand] = bare_needed(melee, corner.who, first_standing(fight, other_side(side)), hand);
    corner.forms = allocate(corner.health + 1, sizeof(Form));
    for (int health = 0; health <= corner.health; health++)
        corner.forms[health] = form_at(fight, corner.who, health);
    return corner;
}

static int highest_needed(const Bout *bout)
{
    int highest = bout->fight.settings.minimum_roll;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Corner *own = &bout->corner[side];
        const Corner *other = &bout->corner[other_side(side)];
        int most_defend = other->forms[other->health].adds;
        highest = max_int(highest, max_int(own->needed[0], own->needed[1]) + most_defend);
    }
    return min_int(highest, MOST_NEEDED);
}

Bout *bout_new(const Fight *fight, int chooser, Allowance *allowance)
{
    if (!is_bout(fight))
        return NULL;
    Bout *bout = allocate(1, sizeof *bout);
    bout->fight = fight_copy(fight);
    if (chooser != NOBODY) {
        Declared *declared = &fighter_at(&bout->fight, chooser)->declared;
        declared->attack = declared->defend = 0;
    }
    Melee melee;
    melee_begin(&melee, &bout->fight);
    for (Side side = 0; side < SIDE_COUNT; side++)
        bout->corner[side] = corner_of(&melee, side);
    bout->reach = saving_roll_chances(highest_needed(bout));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Corner *corner = &bout->corner[side];
        int kinds = fighter_at(fight, corner->who)->monster ? corner->health : 1;
        for (int health = 1; corner->who != chooser && health <= kinds && spend(allowance, 1); health++)
            array_push(&corner->hurts, bout_hurts(bout, side, &corner->forms[health], 0, allowance));
    }
    if (spend(allowance, 0))
        return bout;
    bout_free(bout);
    return NULL;
}

void bout_free(Bout *bout)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for_each (Hurts, hurts, &bout->corner[side].hurts)
            hurts_free(hurts);
        array_free(&bout->corner[side].hurts);
        free(bout->corner[side].forms);
    }
    dice_book_free(&bout->dice);
    array_free(&bout->reach);
    fight_free(&bout->fight);
    free(bout);
}
