/* Hit or Be Hit.
 *
 * A clash is one comparison: the higher total hits, and the lower is hit. In a Fray only heroes roll, against
 * a fixed total; in a Duel everyone does. The weapon gives the damage, and shield and armor are saves against
 * it. This file has the sums; clash_turn.c plays them. */
#include "daro/rules/clash.h"

#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/derive.h"

enum { AVERAGE_2D6 = 7, AVERAGE_D20 = 10, GUARD_BONUS = 2, FUMBLE_PENALTY = 2 };

bool clash_rolls(const Fight *fight, const Fighter *fighter)
{
    return fighter->side == SIDE_HEROES || plays(fight, WITH_FOE_ROLLS);
}

Dice clash_dice(const Fight *fight)
{
    return plays(fight, WITH_D20) ? (Dice){1, 20, 0} : (Dice){2, 6, 0};
}

/* Those who target `aim`, and `member` in any case. */
static int engaged(const Melee *melee, int member, int aim)
{
    return melee->aimed_at[aim] + (fighter_at(melee->fight, member)->declared.target != aim);
}

int clash_outnumber(const Melee *melee, int self, int opponent)
{
    const Settings *settings = &melee->fight->settings;
    Side side = fighter_at(melee->fight, self)->side;
    int lead = 0;
    if (settings->outnumber == OUTNUMBER_SIDE && melee->standing[other_side(side)] > 0)
        lead = melee->standing[side] - melee->standing[other_side(side)];
    else if (settings->outnumber == OUTNUMBER_ENGAGEMENT && opponent != NOBODY)
        lead = engaged(melee, self, opponent) - engaged(melee, opponent, self);
    return clamp(lead, 0, given(settings->outnumber_cap) ? settings->outnumber_cap : MAX_FIGHTERS);
}

/* The sheet's part of the bonus. A total or a score already holds an average roll. */
static int sheet_bonus(const Fight *fight, const Fighter *fighter)
{
    if (plays(fight, WITH_D20)) {
        bool by_score = given(fighter->score) && (fighter->side == SIDE_FOES || !given(fighter->bonus));
        if (by_score)
            return fighter->score - AVERAGE_D20;
        return given(fighter->bonus) ? fighter->bonus + fighter->trait : 0;
    }
    if (given(fighter->total))
        return fighter->total - AVERAGE_2D6;
    return given(fighter->ability) ? fighter->ability + fighter->trait : 0;
}

int clash_bonus(const Melee *melee, int self, int opponent)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, self);
    int bonus =
        sheet_bonus(fight, fighter) + fighter->declared.modifier + clash_outnumber(melee, self, opponent);
    bonus += fighter->declared.action == ACTION_GUARD ? GUARD_BONUS : 0;
    bonus -= fighter->fumbled ? FUMBLE_PENALTY : 0;
    if (clash_rolls(fight, fighter))
        return bonus;
    return bonus + (plays(fight, WITH_D20) ? AVERAGE_D20 : AVERAGE_2D6);
}

Natural clash_natural(const Fight *fight, Effort effort)
{
    Dice dice = clash_dice(fight);
    if (!fight->settings.criticals)
        return NATURAL_PLAIN;
    if (effort.roll == dice.count * dice.sides)
        return NATURAL_BEST;
    return effort.roll == dice.count ? NATURAL_WORST : NATURAL_PLAIN;
}

Verdict clash_verdict(const Fight *fight, Effort one, Effort other)
{
    Natural natural = clash_natural(fight, one);
    int lead = natural - clash_natural(fight, other);
    if (lead == 0 && natural == NATURAL_PLAIN)
        lead = one.roll + one.bonus - other.roll - other.bonus;
    return (Verdict)((lead > 0) - (lead < 0));
}

Edge clash_edge(const Fight *fight, Effort winner, Effort loser)
{
    /* Where only one rolls, its worst roll is the other's critical; in a Duel it is a fumble. */
    bool critical = clash_natural(fight, winner) == NATURAL_BEST ||
                    (clash_natural(fight, loser) == NATURAL_WORST && !plays(fight, WITH_FOE_ROLLS));
    return (Edge){critical, !critical && winner.doubles && fight->settings.doubles};
}

bool clash_hurts(const Fight *fight, const Fighter *striker, const Fighter *victim)
{
    bool out_of_reach = victim->declared.action == ACTION_SHOOT && !clash_rolls(fight, striker);
    return attacks(fight, striker) && !out_of_reach;
}

Weapon clash_weapon(const Fight *fight, const Fighter *striker)
{
    Weapon weapon = *weapon_in_use(striker, 0);
    if (!weapon.name)
        weapon = (Weapon){NULL, plays(fight, WITH_D20) ? (Dice){1, 6, 0} : (Dice){0, 0, 2}, BLUDGEONING};
    weapon.damage.adds += striker->strong;
    return weapon;
}

int clash_damage(const Weapon *weapon, int total, Edge edge)
{
    int damage = max_int(total + weapon->damage.adds, weapon->damage.count > 0 ? 1 : 0);
    return edge.critical ? 2 * damage : damage + edge.doubles;
}

bool may_stake_luck(const Fight *fight, const Fighter *fighter)
{
    return fight->settings.luck_in_combat && fighter->side == SIDE_HEROES && fighter->attribute[LK].now > 0;
}

bool clash_stakes(const Fight *fight, const Fighter *fighter, Stake when)
{
    return may_stake_luck(fight, fighter) && (fighter->declared.stake & when);
}

int clash_after_luck(int damage, Stake when, bool lucky)
{
    if (when == STAKE_DEALING)
        return max_int(damage + (lucky ? 2 : -1), 0);
    return max_int(damage + (lucky ? -1 : 1), 0);
}

int clash_save_needed(const Protection *piece, DamageType type)
{
    return piece->save[type] + piece->wear;
}

int clash_after_save(const Fighter *victim, const Protection *piece, int damage, const Settings *settings)
{
    bool halves = piece == &victim->body && settings->armor_cut == CUT_HALF;
    return halves ? damage / 2 : max_int(damage - piece->cut, 0);
}

/* Every way that its dice can fall, each as likely as the next. */
static int efforts_of(const Melee *melee, int who, int other, Effort efforts[static 36])
{
    int bonus = clash_bonus(melee, who, other);
    Dice dice = clash_dice(melee->fight);
    if (!clash_rolls(melee->fight, fighter_at(melee->fight, who))) {
        efforts[0] = (Effort){.bonus = bonus};
        return 1;
    }
    int count = dice.count == 1 ? dice.sides : 36;
    for (int i = 0; i < count; i++)
        efforts[i] = dice.count == 1 ? (Effort){i + 1, bonus, false}
                                     : (Effort){i / 6 + i % 6 + 2, bonus, i / 6 == i % 6};
    return count;
}

static void weigh(const Melee *melee, int who, Prospect *prospect)
{
    Effort own[36];
    Effort others[36];
    int own_count = efforts_of(melee, who, prospect->target, own);
    int other_count = efforts_of(melee, prospect->target, who, others);
    int ways[3] = {0};
    for (int i = 0; i < own_count; i++)
        for (int j = 0; j < other_count; j++)
            ways[clash_verdict(melee->fight, own[i], others[j]) + 1]++;
    double all = own_count * other_count;
    prospect->blow[0].hit = ways[CLASH_WON + 1] / all;
    prospect->draw = ways[CLASH_DRAWN + 1] / all;
    prospect->lose = ways[CLASH_LOST + 1] / all;
}

static void prospect(const Melee *melee, int who, Prospect *prospect)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, who);
    int target = prospect->target;
    bool flees = fighter->declared.action == ACTION_FLEE;
    prospect->bonus = clash_bonus(melee, who, target);
    prospect->outnumber = clash_outnumber(melee, who, target);
    prospect->blow_count = attacks(fight, fighter);
    prospect->blow[0] = (Blow){.damage = clash_weapon(fight, fighter).damage, .times = 1};
    prospect->idle = !clash_rolls(fight, fighter) && melee->aimed_at[who] == 0 && target != NOBODY;
    prospect->rolls = target != NOBODY && clash_rolls(fight, fighter) && !flees &&
                      fighter_at(fight, target)->declared.action != ACTION_FLEE;
    if (!prospect->rolls)
        return;
    prospect->beat = clash_bonus(melee, target, who);
    prospect->beat_outnumber = clash_outnumber(melee, target, who);
    prospect->blow[0].needed = prospect->beat - prospect->bonus + 1;
    weigh(melee, who, prospect);
}

static bool throw_for(const Melee *melee, RollId id, Throw *throw, bool *several)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, id.who);
    *throw = (Throw){{1, 6, 0}, false};
    *several = id.kind == ROLL_SHIELD || id.kind == ROLL_ARMOR ||
               (id.kind == ROLL_DAMAGE && fighter->side == SIDE_FOES);
    switch (id.kind) {
    case ROLL_HIT:
        throw->dice = clash_dice(fight);
        throw->dice.adds = clash_bonus(melee, id.who, live_target(fight, fighter));
        return clash_rolls(fight, fighter);
    case ROLL_DAMAGE:
        throw->dice = clash_weapon(fight, fighter).damage;
        return throw->dice.count > 0;
    case ROLL_LUCK:
        throw->dice.count = 2;
        return true;
    default:
        return id.kind == ROLL_SHIELD || id.kind == ROLL_ARMOR;
    }
}

static bool could_hurt(const Fight *fight, const Fighter *striker, const Fighter *victim)
{
    Weapon weapon = clash_weapon(fight, striker);
    Edge edge = {fight->settings.criticals, fight->settings.doubles && clash_rolls(fight, striker)};
    int damage = clash_damage(&weapon, weapon.damage.count * weapon.damage.sides, edge);
    damage += clash_stakes(fight, striker, STAKE_DEALING) ? 2 : clash_stakes(fight, victim, STAKE_TAKING);
    const Protection *pieces[] = {&victim->shield, &victim->body};
    for (int i = 0; i < COUNT(pieces); i++)
        if (pieces[i]->name && clash_save_needed(pieces[i], weapon.type) <= 1 && !fight->settings.wear)
            damage = clash_after_save(victim, pieces[i], damage, &fight->settings);
    return damage > 0 && clash_hurts(fight, striker, victim);
}

static bool anyone_can_wound(const Melee *melee)
{
    const Fight *fight = melee->fight;
    for_each (const Fighter, fighter, &fight->fighters) {
        if (!stands(fighter) || !clash_rolls(fight, fighter))
            continue;
        const Fighter *target = fighter_at(fight, fighter->declared.target);
        Prospect chances = {.target = fighter->declared.target};
        weigh(melee, fighter_index(fight, fighter), &chances);
        if ((chances.blow[0].hit > 0 && could_hurt(fight, fighter, target)) ||
            (chances.lose > 0 && !clash_rolls(fight, target) && could_hurt(fight, target, fighter)))
            return true;
    }
    return false;
}

static bool check_sheet(const Fight *fight, const Fighter *fighter, Error *error)
{
    const char *rules = RULES_NAMES[fight->rules];
    bool d20 = plays(fight, WITH_D20);
    if (d20 && !given(fighter->bonus) && !given(fighter->score))
        return refuse(error, "%s needs a bonus, or HD or a score, under the %s rules", fighter->name, rules);
    if (!d20 && !given(fighter->ability) && !given(fighter->total))
        return refuse(error, "%s needs an ability (skill) or a total under the %s rules", fighter->name,
                      rules);
    if (!given(fighter->health.max))
        return refuse(error, "%s needs %s under the %s rules", fighter->name, d20 ? "hp" : "stamina", rules);
    bool also_has_adds = fighter->monster || given(fighter->written.ca) || has_combat_attributes(fighter);
    if (fighter->armor + fighter->fixed_armor > 0 && !fighter->body.name && !also_has_adds)
        return refuse(error,
                      "%s's armor is a save under the %s rules, not points: write `armor mail`, or `armor "
                      "bone 4/5/5 cuts 1`",
                      fighter->name, rules);
    const Weapon *weapons[] = {&fighter->weapon[0], &fighter->missile};
    for (int i = 0; i < COUNT(weapons); i++)
        if (!d20 && weapons[i]->name && weapons[i]->damage.count > 0)
            return refuse(error,
                          "%s's %s has dice, but damage is fixed under the %s rules: write `weapon %s 3`",
                          fighter->name, weapons[i]->name, rules, weapons[i]->name);
    return true;
}

const Mechanism CLASH_COMBAT = {
    .check_sheet = check_sheet,
    .prospect = prospect,
    .throw_for = throw_for,
    .blows = clash_blows,
    .strike = clash_strike,
    .anyone_can_wound = anyone_can_wound,
    .choices = clash_choices,
    .chances = clash_upshots,
};
