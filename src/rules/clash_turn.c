/* A turn of Fray or Duel. All the clashes are decided before any wound, since a hero who both deals one and
 * takes one stakes its Luck on the first. */
#include "daro/rules/wounds.h"

/* One fighter's dice, rolled once for all its clashes. */
typedef struct {
    bool ready;
    bool doubles;
    int total;
    const char *faces;
} Rolled;

typedef struct {
    int who;
    int other;
    bool parting; /* a blow at one who flees: there is nothing to compare */
    Effort effort;
    Effort against;
    const char *faces;
    const char *other_faces;
    int striker; /* NOBODY if no one is wounded */
    int victim;
} Clash;

typedef struct {
    int count;
    Clash items[MAX_FIGHTERS];
} Clashes;

static Rolled roll_for(Play *play, const Melee *melee, int who, int other)
{
    if (!clash_rolls(melee->fight, fighter_at(melee->fight, who)))
        return (Rolled){.ready = true};
    Throw throw = {clash_dice(melee->fight), false};
    throw.dice.adds = clash_bonus(melee, who, other);
    Roll roll;
    if (!play_roll(play, (RollId){who, ROLL_HIT, 0}, other, throw, &roll))
        return (Rolled){0};
    return (Rolled){true, roll.doubles, roll.total, play_faces(play, &roll)};
}

/* With `either`, losing is being hit; without, it is only not hitting. */
static Clash compare(const Melee *melee, int who, Rolled own, int other, Rolled others, bool either)
{
    const Fight *fight = melee->fight;
    Clash clash = {
        .who = who,
        .other = other,
        .effort = {own.total, clash_bonus(melee, who, other), own.doubles},
        .against = {others.total, clash_bonus(melee, other, who), others.doubles},
        .faces = own.faces,
        .other_faces = others.faces,
    };
    Verdict verdict = clash_verdict(fight, clash.effort, clash.against);
    clash.striker = verdict == CLASH_WON ? who : other;
    clash.victim = verdict == CLASH_WON ? other : who;
    bool decided = verdict == CLASH_WON || (verdict == CLASH_LOST && either);
    if (!decided || !clash_hurts(fight, fighter_at(fight, clash.striker), fighter_at(fight, clash.victim)))
        clash.striker = NOBODY;
    return clash;
}

static void tell_clash(Play *play, const Clash *clash)
{
    Verdict verdict = clash_verdict(play->fight, clash->effort, clash->against);
    Event event = event_of(EVENT_CLASH, clash->who, clash->other);
    event.roll = clash->effort.roll;
    event.bonus = clash->effort.bonus;
    event.doubles = clash->effort.doubles;
    event.faces = clash->faces;
    event.amount = clash->against.roll;
    event.against = clash->against.roll + clash->against.bonus;
    event.damage_faces = clash->other_faces;
    event.hit = verdict == CLASH_WON;
    event.lost = verdict == CLASH_LOST;
    event.critical = clash_natural(play->fight, clash->effort) != NATURAL_PLAIN ||
                     clash_natural(play->fight, clash->against) != NATURAL_PLAIN;
    play_tell(play, event);
}

static Hit hit_in(const Fight *fight, const Clash *clash)
{
    Edge edge = clash->striker == clash->who ? clash_edge(fight, clash->effort, clash->against)
                                             : clash_edge(fight, clash->against, clash->effort);
    return (Hit){clash->striker, clash->victim, edge};
}

static void land(Play *play, const Clashes *clashes)
{
    const Fight *fight = play->fight;
    Hits hits;
    hits_begin(&hits, fight);
    for_each (const Clash, clash, clashes)
        if (clash->striker != NOBODY && clash_stakes(fight, fighter_at(fight, clash->striker), STAKE_DEALING))
            hits.of[clash->striker].luck_spoken_for = true;
    for_each (const Clash, clash, clashes) {
        if (!clash->parting)
            tell_clash(play, clash);
        if (clash->striker != NOBODY)
            hits_land(play, &hits, clash->striker, clash->victim, hit_in(fight, clash).edge);
    }
    hits_end(play, &hits);
}

bool clash_fumbles(const Fight *fight, int roll)
{
    return plays(fight, WITH_FOE_ROLLS) && clash_natural(fight, (Effort){.roll = roll}) == NATURAL_WORST;
}

static void note_fumble(Play *play, int who, Rolled rolled)
{
    if (!clash_fumbles(play->fight, rolled.total))
        return;
    fighter_at(play->fight, who)->fumbled = true;
    play_tell(play, event_of(EVENT_FUMBLE, who, NOBODY));
}

static bool flees(const Fight *fight, int who)
{
    return fighter_at(fight, who)->declared.action == ACTION_FLEE;
}

bool clash_needs_roll(const Melee *melee, int who)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, who);
    return stands(fighter) && !flees(fight, who) &&
           (!flees(fight, fighter->declared.target) || !clash_rolls(fight, fighter) ||
            plays(fight, WITH_FOE_ROLLS));
}

/* The clash that is told in this fighter's place, if there is one. */
static bool find_clash(const Melee *melee, int who, Rolled own, Rolled targets, Clash *clash)
{
    const Fight *fight = melee->fight;
    const Fighter *fighter = fighter_at(fight, who);
    int target = fighter->declared.target;
    if (flees(fight, who)) {
        *clash = (Clash){.who = target, .other = who, .parting = true, .striker = target, .victim = who};
        return attacks(fight, fighter_at(fight, target));
    }
    if (!clash_rolls(fight, fighter) || !own.ready || !targets.ready)
        return false;
    bool duel = plays(fight, WITH_FOE_ROLLS);
    *clash = compare(melee, who, own, target, targets, !duel);
    /* Two who target each other have one clash, told from the winner's side. */
    Verdict verdict = clash_verdict(fight, clash->effort, clash->against);
    bool mutual = duel && fighter_at(fight, target)->declared.target == who;
    return !mutual || verdict == CLASH_WON || (verdict == CLASH_DRAWN && who < target);
}

static Rolled as_rolled(const Melee *melee, int who, Effort effort)
{
    return (Rolled){clash_needs_roll(melee, who), effort.doubles, effort.roll, NULL};
}

Hit clash_foresee(const Melee *melee, int who, Effort own, Effort targets)
{
    int target = fighter_at(melee->fight, who)->declared.target;
    Clash clash;
    if (!find_clash(melee, who, as_rolled(melee, who, own), as_rolled(melee, target, targets), &clash))
        return (Hit){.striker = NOBODY, .victim = NOBODY};
    return hit_in(melee->fight, &clash);
}

void clash_blows(Play *play, const Melee *melee)
{
    Fight *fight = play->fight;
    int count = fight->fighters.count;
    Rolled rolled[MAX_FIGHTERS];
    for (int who = 0; who < count; who++)
        rolled[who] = clash_needs_roll(melee, who)
                          ? roll_for(play, melee, who, fighter_at(fight, who)->declared.target)
                          : (Rolled){0};
    Clashes clashes;
    clashes.count = 0;
    for (int who = 0; who < count; who++)
        if (stands(fighter_at(fight, who)))
            clashes.count +=
                find_clash(melee, who, rolled[who], rolled[fighter_at(fight, who)->declared.target],
                           &clashes.items[clashes.count]);
    land(play, &clashes);
    for (int who = 0; who < count; who++) {
        fighter_at(fight, who)->fumbled = false;
        note_fumble(play, who, rolled[who]);
    }
}

void clash_strike(Play *play, const Melee *melee, int who, int target)
{
    /* A clash is told from the side of one who rolls. */
    bool rolls = clash_rolls(melee->fight, fighter_at(melee->fight, who));
    int first = rolls ? who : target;
    int second = rolls ? target : who;
    Rolled own = roll_for(play, melee, first, second);
    Rolled others = roll_for(play, melee, second, first);
    if (!own.ready || !others.ready)
        return;
    Clashes clashes;
    clashes.count = 1;
    clashes.items[0] = compare(melee, first, own, second, others, true);
    land(play, &clashes);
    note_fumble(play, first, own);
    note_fumble(play, second, others);
}
