#include "daro/rules/deeds.h"

#include "daro/base/numbers.h"
#include "daro/rules/saving_roll.h"

static bool check_split(const Fight *fight, const Fighter *fighter, int attack, int defend, Error *error)
{
    const char *name = fighter->name;
    int adds = adds_to_split(fight, fighter);
    int asked = max_int(attack, 0) + max_int(defend, 0);
    if (asked <= adds)
        return true;
    if (!plays(fight, WITH_SPLIT))
        return refuse(error, "no adds are declared under the %s rules", RULES_NAMES[fight->rules]);
    if (fighter->monster && !fighter->tactical)
        return refuse(error, "%s is a monster, and cannot split its adds unless its sheet says `tactical`",
                      name);
    if (given(attack) && given(defend))
        return refuse(error, "%s has %d adds; attack %d and defend %d make %d", name, fighter->derived.adds,
                      attack, defend, asked);
    return refuse(error, "%s has %d adds, too few for %s %d", name, fighter->derived.adds,
                  given(attack) ? "attack" : "defend", asked);
}

bool declare_split(Play *play, int who, int attack, int defend)
{
    Fighter *fighter = fighter_at(play->fight, who);
    Declared *declared = &fighter->declared;
    int adds = adds_to_split(play->fight, fighter);
    if (!check_split(play->fight, fighter, attack, defend, play->error))
        return false;
    if (given(attack)) {
        declared->attack = attack;
        declared->defend = min_int(declared->defend, adds - attack);
    }
    if (given(defend)) {
        declared->defend = defend;
        declared->attack = min_int(declared->attack, adds - defend);
    }
    return true;
}

bool declare_target(Play *play, int who, int target)
{
    Fighter *fighter = fighter_at(play->fight, who);
    const Fighter *other = fighter_at(play->fight, target);
    if (other->side == fighter->side)
        return refuse(play->error, "%s is on %s's own side; a target must be an opponent", other->name,
                      fighter->name);
    if (!stands(other))
        return refuse(play->error, "%s is not standing; choose a target who is", other->name);
    fighter->declared.target = target;
    return true;
}

bool declare_action(Play *play, int who, Action action)
{
    Fighter *fighter = fighter_at(play->fight, who);
    if (action == ACTION_SHOOT && plays(play->fight, WITH_ADDS) && !fighter->missile.name)
        return refuse(play->error, "%s has nothing to shoot; give one with `edit %s: missile bow 3D`",
                      fighter->name, label_phrase(fighter->label).text);
    fighter->declared.action = action;
    return true;
}

void deed_hurt(Play *play, int who, int points, const char *why)
{
    Event event = event_of(EVENT_HURT, NOBODY, who);
    event.taken = points;
    event.text = why;
    play_wound(play, event);
}

void deed_heal(Play *play, Event event, int points)
{
    const Gauge *health = &fighter_at(play->fight, event.target)->health;
    event.taken = -min_int(points, health->max - health->now);
    play_wound(play, event);
}

void deed_rest(Play *play, int who)
{
    static const Attribute RESTORED[] = {ST, WIZ, LK};
    Fighter *fighter = fighter_at(play->fight, who);
    bool tired = fighter->health.now < fighter->health.max;
    for (int i = 0; i < COUNT(RESTORED); i++) {
        Gauge *gauge = &fighter->attribute[RESTORED[i]];
        tired |= gauge->now < gauge->max;
        gauge->now = max_int(gauge->now, gauge->max);
    }
    if (tired)
        deed_heal(play, event_of(EVENT_REST, NOBODY, who), INT_MAX);
}

bool deed_save(Play *play, int who, const char *attribute, int value, int level)
{
    const Fight *fight = play->fight;
    const Fighter *fighter = fighter_at(fight, who);
    if (!given(value))
        return refuse(play->error, "%s's sheet has no %s to roll on", fighter->name, attribute);
    Roll roll;
    if (!play_roll(play, (RollId){who, ROLL_SAVE, 0}, NOBODY, SAVING_THROW, &roll))
        return !play->failed;
    Event event = event_of(EVENT_SAVE, who, NOBODY);
    event.text = attribute;
    event.level = level;
    event.needed = saving_roll_needed(level, value, &fight->settings);
    event.roll = roll.total;
    event.doubles = roll.doubles;
    event.faces = play_faces(play, &roll);
    event.hit = roll.total >= event.needed;
    if (plays(fight, WITH_ADDS) && !fighter->monster)
        event.ap = saving_roll_ap(level, event.needed, roll.total, &fight->settings);
    play_tell(play, event);
    return true;
}

int deed_roll(Play *play, Dice dice, int times, int nth)
{
    if (dice.count == 0)
        return clamp((int64_t)dice.adds * times, -MAX_TREASURE, MAX_TREASURE);
    Random random = play_random(play, (uint64_t)nth);
    Roll roll;
    roll_dice(&random, (Throw){dice, false}, &roll);
    Event event = event_of(EVENT_ROLL, NOBODY, NOBODY);
    event.dice = dice.count;
    event.sides = dice.sides;
    event.adds = dice.adds;
    event.times = times;
    event.roll = roll.total;
    event.faces = play_faces(play, &roll);
    event.amount = clamp((int64_t)(roll.total + dice.adds) * times, -MAX_TREASURE, MAX_TREASURE);
    play_tell(play, event);
    return event.amount;
}
