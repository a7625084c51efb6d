/* Fighting with Saving Rolls, after Dan Hembree.
 *
 * Each fighter splits its adds between attack, defend and damage. It hits on a saving roll against its Combat
 * Ability, at a level set by how far the target's level is above its own. A hit does the weapon's dice and
 * the adds that were left for damage, less the target's armor. Every number comes from the start of the turn,
 * so one who falls still strikes. */
#include "daro/rules/saving_roll.h"

#include "daro/base/numbers.h"
#include "daro/dice/chance.h"
#include "daro/rules/chances.h"
#include "daro/rules/derive.h"

static int saving_roll_target(int level)
{
    return 15 + 5 * level;
}

int saving_roll_needed(int level, int help, const Settings *settings)
{
    return max_int(saving_roll_target(level) - help, settings->minimum_roll);
}

int saving_roll_ap(int level, int needed, int roll, const Settings *settings)
{
    int counted = settings->ap == AP_ROLLED ? roll : min_int(roll, needed);
    return clamp((int64_t)counted * level, 0, MAX_TREASURE);
}

static int attack_level(const Melee *melee, int who, int target, int hand)
{
    const Fighter *attacker = fighter_at(melee->fight, who);
    int level = max_int(fighter_at(melee->fight, target)->derived.level - attacker->derived.level + 1, 1);
    if (attacker->declared.action != ACTION_SHOOT)
        return level + hand;
    return max_int(attacker->declared.range, melee->pressed[who] ? level : 1);
}

static int ability(const Fighter *attacker)
{
    bool on_dex = attacker->declared.action == ACTION_SHOOT && given(attacker->attribute[DEX].now);
    return on_dex ? attacker->attribute[DEX].now : attacker->derived.ca;
}

Dice damage_dice(const Fighter *attacker, int hand, const Settings *settings)
{
    Dice dice = weapon_dice(attacker, hand, settings);
    dice.adds += attacker->derived.adds - attacker->declared.attack - attacker->declared.defend;
    return dice;
}

int bare_needed(const Melee *melee, int who, int target, int hand)
{
    return saving_roll_target(attack_level(melee, who, target, hand)) -
           ability(fighter_at(melee->fight, who));
}

Blow blow_against(const Melee *melee, int who, int target, int hand)
{
    const Fight *fight = melee->fight;
    const Fighter *attacker = fighter_at(fight, who);
    const Fighter *defender = fighter_at(fight, target);
    int level = attack_level(melee, who, target, hand);
    int defend = is_surprised(fight, defender) ? 0 : defender->declared.defend;
    return (Blow){
        .level = level,
        .needed = saving_roll_needed(level, ability(attacker) + attacker->declared.attack - defend,
                                     &fight->settings),
        .damage = damage_dice(attacker, hand, &fight->settings),
        .times = melee->times[who],
    };
}

int blow_damage(const Blow *blow, int total)
{
    return clamp((int64_t)total * blow->times + blow->damage.adds, 0, MAX_TREASURE);
}

int wound_through_armor(int damage, int sixes, int armor, const Settings *settings)
{
    return max_int(damage - armor, settings->spite ? sixes : 0);
}

static void attack(Play *play, const Melee *melee, int who, int target, int hand)
{
    const Fight *fight = melee->fight;
    const Fighter *attacker = fighter_at(fight, who);
    Blow blow = blow_against(melee, who, target, hand);
    Roll roll;
    if (!play_roll(play, (RollId){who, hand ? ROLL_HIT2 : ROLL_HIT, 0}, target, SAVING_THROW, &roll))
        return;
    Event event = event_of(EVENT_ATTACK, who, target);
    event.text = weapon_in_use(attacker, hand)->name;
    event.level = blow.level;
    event.needed = blow.needed;
    event.roll = roll.total;
    event.doubles = roll.doubles;
    event.faces = play_faces(play, &roll);
    event.hit = roll.total >= blow.needed;
    event.ap = attacker->monster ? 0 : saving_roll_ap(blow.level, blow.needed, roll.total, &fight->settings);
    if (event.hit) {
        if (!play_roll(play, (RollId){who, hand ? ROLL_DAMAGE2 : ROLL_DAMAGE, 0}, target,
                       (Throw){blow.damage, false}, &roll))
            return;
        event.dice = blow.damage.count;
        event.sides = blow.damage.sides;
        event.adds = blow.damage.adds;
        event.times = blow.times;
        event.damage_faces = play_faces(play, &roll);
        event.damage = blow_damage(&blow, roll.total);
        event.armor = fighter_at(fight, target)->derived.armor;
        event.taken = wound_through_armor(event.damage, roll.sixes, event.armor, &fight->settings);
    }
    play_wound(play, event);
}

static void blows(Play *play, const Melee *melee)
{
    for_each (const Fighter, fighter, &melee->fight->fighters)
        for (int hand = 0; attacks(melee->fight, fighter) && hand < weapons_in_use(fighter); hand++)
            attack(play, melee, fighter_index(melee->fight, fighter), fighter->declared.target, hand);
}

static void strike(Play *play, const Melee *melee, int who, int target)
{
    attack(play, melee, who, target, 0);
}

static void prospect(const Melee *melee, int who, Prospect *prospect)
{
    const Fighter *fighter = fighter_at(melee->fight, who);
    if (!attacks(melee->fight, fighter))
        return;
    prospect->blow_count = weapons_in_use(fighter);
    for (int hand = 0; hand < prospect->blow_count; hand++) {
        Blow *blow = &prospect->blow[hand];
        *blow = (Blow){.damage = damage_dice(fighter, hand, &melee->fight->settings), .times = 1};
        if (prospect->target != NOBODY) {
            *blow = blow_against(melee, who, prospect->target, hand);
            blow->hit = saving_roll_chance(blow->needed);
        }
    }
}

static bool throw_for(const Melee *melee, RollId id, Throw *throw, bool *several)
{
    const Fighter *fighter = fighter_at(melee->fight, id.who);
    int hand = id.kind == ROLL_HIT2 || id.kind == ROLL_DAMAGE2;
    *several = false;
    if (id.kind > ROLL_DAMAGE2 || (hand && !fighter->weapon[1].name))
        return false;
    bool to_hit = id.kind == ROLL_HIT || id.kind == ROLL_HIT2;
    *throw = to_hit ? SAVING_THROW : (Throw){damage_dice(fighter, hand, &melee->fight->settings), false};
    return true;
}

/* Doubles roll over without limit, so any attack can hit: only armor can stop it. */
static bool anyone_can_wound(const Melee *melee)
{
    const Fight *fight = melee->fight;
    for_each (const Fighter, fighter, &fight->fighters)
        for (int hand = 0; attacks(fight, fighter) && hand < weapons_in_use(fighter); hand++) {
            Blow blow = blow_against(melee, fighter_index(fight, fighter), fighter->declared.target, hand);
            int armor = fighter_at(fight, fighter->declared.target)->derived.armor;
            if (wound_through_armor(blow_damage(&blow, 6 * blow.damage.count), 1, armor, &fight->settings) >
                0)
                return true;
        }
    return false;
}

bool check_adds_sheet(const Fight *fight, const Fighter *fighter, Error *error)
{
    const char *rules = RULES_NAMES[fight->rules];
    if (!given(fighter->health.max))
        return refuse(error, "%s needs CON, or MR for a monster, under the %s rules", fighter->name, rules);
    if (!fighter->monster && !given(fighter->written.ca) && !has_combat_attributes(fighter))
        return refuse(error, "%s needs CA, or ST, LK and DEX, under the %s rules", fighter->name, rules);
    const Weapon *weapons[] = {&fighter->weapon[0], &fighter->weapon[1], &fighter->missile};
    for (int i = 0; i < COUNT(weapons); i++)
        if (weapons[i]->name && (weapons[i]->damage.count == 0 || weapons[i]->damage.sides != 6))
            return refuse(error, "%s's %s needs six-sided dice, such as 3D+4, under the %s rules",
                          fighter->name, weapons[i]->name, rules);
    if (fighter->weapon[0].damage.count + fighter->weapon[1].damage.count > MAX_DICE)
        return refuse(error, "%s's weapons have more than 1,001 dice, the most in a roll", fighter->name);
    return true;
}

const Mechanism SAVING_ROLL_COMBAT = {
    .check_sheet = check_adds_sheet,
    .prospect = prospect,
    .throw_for = throw_for,
    .blows = blows,
    .strike = strike,
    .anyone_can_wound = anyone_can_wound,
    .choices = saving_roll_choices,
    .chances = saving_roll_upshots,
};
