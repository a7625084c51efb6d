#include "daro/rules/wounds.h"

#include <string.h>

#include "daro/base/numbers.h"

static const Throw ONE_DIE = {{1, 6, 0}, false};
static const Throw TWO_DICE = {{2, 6, 0}, false};

void hits_begin(Hits *hits, const Fight *fight)
{
    memset(hits->of, 0, (size_t)fight->fighters.count * sizeof *hits->of);
}

static bool test_luck(Play *play, int who, bool *lucky)
{
    Roll roll;
    if (!play_roll(play, (RollId){who, ROLL_LUCK, 0}, NOBODY, TWO_DICE, &roll))
        return false;
    int *luck = &fighter_at(play->fight, who)->attribute[LK].now;
    Event event = event_of(EVENT_LUCK, who, NOBODY);
    event.needed = *luck;
    event.roll = roll.total;
    event.faces = play_faces(play, &roll);
    event.hit = *lucky = roll.total <= *luck;
    event.amount = *luck -= *luck > 0;
    play_tell(play, event);
    return true;
}

/* Each stakes at most once: the striker on its first hit, the victim if its Luck is not spoken for. */
static bool stake_luck(Play *play, Hits *hits, Event *event, bool first_dealt)
{
    const Fight *fight = play->fight;
    bool dealing = first_dealt && clash_stakes(fight, fighter_at(fight, event->who), STAKE_DEALING);
    bool taking = !hits->of[event->target].luck_spoken_for &&
                  clash_stakes(fight, fighter_at(fight, event->target), STAKE_TAKING);
    if (!dealing && !taking)
        return true;
    int staker = dealing ? event->who : event->target;
    bool lucky = false;
    hits->of[staker].luck_spoken_for = true;
    if (!test_luck(play, staker, &lucky))
        return false;
    event->damage = clash_after_luck(event->damage, dealing ? STAKE_DEALING : STAKE_TAKING, lucky);
    return true;
}

static bool roll_save(Play *play, RollId id, int striker, const Protection *piece, int *die)
{
    Roll roll;
    if (!piece->name)
        return true;
    if (!play_roll(play, id, striker, ONE_DIE, &roll))
        return false;
    *die = roll.total;
    return true;
}

static int points_saved(const Fight *fight, const Fighter *victim, const Protection *piece, int die,
                        DamageType type, int damage)
{
    bool saves = piece->name && die >= clash_save_needed(piece, type);
    return saves ? damage - clash_after_save(victim, piece, damage, &fight->settings) : 0;
}

static void save_and_wound(Play *play, Hits *hits, Event event, DamageType type, int nth)
{
    const Fight *fight = play->fight;
    int who = event.target;
    const Fighter *victim = fighter_at(fight, who);
    bool shield =
        roll_save(play, (RollId){who, ROLL_SHIELD, nth}, event.who, &victim->shield, &event.shield_die);
    bool armor = roll_save(play, (RollId){who, ROLL_ARMOR, nth}, event.who, &victim->body, &event.armor_die);
    if (!shield || !armor)
        return;
    event.shield = points_saved(fight, victim, &victim->shield, event.shield_die, type, event.damage);
    event.armor =
        points_saved(fight, victim, &victim->body, event.armor_die, type, event.damage - event.shield);
    event.taken = event.damage - event.shield - event.armor;
    if (fight->settings.wear && event.shield_die == 1)
        hits->of[who].shield_wear++;
    if (fight->settings.wear && event.armor_die == 1)
        hits->of[who].body_wear++;
    play_wound(play, event);
}

void hits_land(Play *play, Hits *hits, int striker, int victim, Edge edge)
{
    Weapon weapon = clash_weapon(play->fight, fighter_at(play->fight, striker));
    int dealt = hits->of[striker].dealt++;
    int taken = hits->of[victim].taken++;
    Event event = event_of(EVENT_WOUND, striker, victim);
    Roll roll;
    roll.total = 0;
    if (weapon.damage.count > 0) {
        if (!play_roll(play, (RollId){striker, ROLL_DAMAGE, dealt}, victim, (Throw){weapon.damage, false},
                       &roll))
            return;
        event.damage_faces = play_faces(play, &roll);
    }
    event.text = weapon.name;
    event.dice = weapon.damage.count;
    event.sides = weapon.damage.sides;
    event.adds = weapon.damage.adds;
    event.critical = edge.critical;
    event.doubles = edge.doubles;
    event.damage = clash_damage(&weapon, roll.total, edge);
    if (stake_luck(play, hits, &event, dealt == 0))
        save_and_wound(play, hits, event, weapon.type, taken);
}

static void wear_down(Play *play, int who, Protection *piece, int ones)
{
    if (ones == 0)
        return;
    Event event = event_of(EVENT_WEAR, who, NOBODY);
    event.text = piece->name;
    event.amount = piece->wear = min_int(piece->wear + ones, MAX_NUMBER);
    play_tell(play, event);
}

void hits_end(Play *play, const Hits *hits)
{
    for (int who = 0; who < play->fight->fighters.count; who++) {
        Fighter *fighter = fighter_at(play->fight, who);
        wear_down(play, who, &fighter->shield, hits->of[who].shield_wear);
        wear_down(play, who, &fighter->body, hits->of[who].body_wear);
    }
}

bool luck_roll(Play *play, int who)
{
    const Fighter *fighter = fighter_at(play->fight, who);
    if (!plays(play->fight, WITH_CLASH))
        return refuse(play->error, "Luck Rolls belong to Hit or Be Hit; here, try `save %s LK 1`",
                      label_phrase(fighter->label).text);
    if (!given(fighter->attribute[LK].now))
        return refuse(play->error, "%s has no Luck; give it some with `edit %s: luck 7`", fighter->name,
                      label_phrase(fighter->label).text);
    bool lucky = false;
    test_luck(play, who, &lucky);
    return !play->failed;
}

bool volley(Play *play, int damage, const Ints *group)
{
    if (!plays(play->fight, WITH_CLASH))
        return refuse(play->error, "a volley belongs to Hit or Be Hit; here, try `save` and `hurt`");
    Hits hits;
    hits_begin(&hits, play->fight);
    for_each (const int, who, group) {
        bool lucky = false;
        bool has_luck = given(fighter_at(play->fight, *who)->attribute[LK].now);
        if ((has_luck && !test_luck(play, *who, &lucky)) || lucky)
            continue;
        Event event = event_of(EVENT_WOUND, NOBODY, *who);
        event.damage = event.adds = damage;
        save_and_wound(play, &hits, event, IMPALING, 0);
    }
    hits_end(play, &hits);
    return !play->failed;
}

void repair(Play *play, int who)
{
    Fighter *fighter = fighter_at(play->fight, who);
    if (fighter->shield.wear == 0 && fighter->body.wear == 0)
        return;
    fighter->shield.wear = fighter->body.wear = 0;
    play_tell(play, event_of(EVENT_REPAIR, who, NOBODY));
}
