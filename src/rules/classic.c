/* Tunnels & Trolls by the book.
 *
 * Everyone rolls all its dice and adds. The side with the lower total shares the difference, and each takes
 * its armor off its share. The victors share the foes' ratings as AP. */
#include "daro/rules/classic.h"

#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/derive.h"
#include "daro/rules/saving_roll.h"

typedef struct {
    int64_t total;
    int sixes;
} SideTotal;

Dice classic_dice(const Fighter *fighter, const Settings *settings)
{
    Dice all = {0, 6, fighter->derived.adds};
    for (int hand = 0; hand < weapons_in_use(fighter); hand++) {
        Dice dice = weapon_dice(fighter, hand, settings);
        all.count += dice.count;
        all.adds += dice.adds;
    }
    return all;
}

int classic_share(int64_t points, int count, int nth)
{
    return clamp(points / count + (nth < points % count), 0, MAX_TREASURE);
}

int classic_wound(int share, int spite, int armor)
{
    return max_int(share - armor, spite);
}

static bool swing(Play *play, const Melee *melee, int who, SideTotal *side)
{
    Dice dice = classic_dice(fighter_at(play->fight, who), &play->fight->settings);
    Roll roll;
    if (!play_roll(play, (RollId){who, ROLL_DAMAGE, 0}, NOBODY, (Throw){dice, false}, &roll))
        return false;
    Event event = event_of(EVENT_SWING, who, NOBODY);
    event.dice = dice.count;
    event.sides = dice.sides;
    event.adds = dice.adds;
    event.roll = roll.total;
    event.times = melee->times[who];
    event.damage = clamp((int64_t)roll.total * event.times + dice.adds, -MAX_TREASURE, MAX_TREASURE);
    event.damage_faces = play_faces(play, &roll);
    play_tell(play, event);
    side->total += event.damage;
    side->sixes += play->fight->settings.spite ? roll.sixes : 0;
    return true;
}

static void share_out(Play *play, const Melee *melee, Side side, int64_t hits, int sixes)
{
    int nth = 0;
    for_each (const Fighter, fighter, &play->fight->fighters) {
        if (!stands(fighter) || fighter->side != side)
            continue;
        Event event = event_of(EVENT_SHARE, NOBODY, fighter_index(play->fight, fighter));
        event.damage = classic_share(hits > 0 ? hits : 0, melee->standing[side], nth);
        event.amount = classic_share(sixes, melee->standing[side], nth++);
        event.armor = fighter->derived.armor;
        event.taken = classic_wound(event.damage, event.amount, event.armor);
        if (event.damage > 0 || event.taken > 0)
            play_wound(play, event);
    }
}

static void blows(Play *play, const Melee *melee)
{
    SideTotal sides[SIDE_COUNT] = {{0}};
    bool all_rolled = true;
    for_each (const Fighter, fighter, &play->fight->fighters)
        if (attacks(play->fight, fighter))
            all_rolled &= swing(play, melee, fighter_index(play->fight, fighter), &sides[fighter->side]);
    if (!all_rolled)
        return;
    Event event = event_of(EVENT_TOTALS, NOBODY, NOBODY);
    event.roll = clamp(sides[SIDE_HEROES].total, -MAX_TREASURE, MAX_TREASURE);
    event.against = clamp(sides[SIDE_FOES].total, -MAX_TREASURE, MAX_TREASURE);
    play_tell(play, event);
    int64_t lead = sides[SIDE_HEROES].total - sides[SIDE_FOES].total;
    share_out(play, melee, SIDE_HEROES, -lead, sides[SIDE_FOES].sixes);
    share_out(play, melee, SIDE_FOES, lead, sides[SIDE_HEROES].sixes);
}

static void prospect(const Melee *melee, int who, Prospect *prospect)
{
    const Fighter *fighter = fighter_at(melee->fight, who);
    prospect->blow_count = attacks(melee->fight, fighter);
    prospect->blow[0] =
        (Blow){.damage = classic_dice(fighter, &melee->fight->settings), .times = melee->times[who]};
}

static bool throw_for(const Melee *melee, RollId id, Throw *throw, bool *several)
{
    *several = false;
    *throw = (Throw){classic_dice(fighter_at(melee->fight, id.who), &melee->fight->settings), false};
    return id.kind == ROLL_DAMAGE;
}

static bool anyone_can_wound(const Melee *melee)
{
    const Fight *fight = melee->fight;
    int64_t least[SIDE_COUNT] = {0};
    int64_t most[SIDE_COUNT] = {0};
    for_each (const Fighter, fighter, &fight->fighters) {
        if (!attacks(fight, fighter))
            continue;
        if (fight->settings.spite)
            return true;
        Dice dice = classic_dice(fighter, &fight->settings);
        least[fighter->side] += dice.count + dice.adds;
        most[fighter->side] += 6 * dice.count + dice.adds;
    }
    int nth[SIDE_COUNT] = {0};
    for_each (const Fighter, fighter, &fight->fighters) {
        Side side = fighter->side;
        int64_t hits = most[other_side(side)] - least[side];
        if (stands(fighter) && hits > 0 &&
            classic_share(hits, melee->standing[side], nth[side]++) > fighter->derived.armor)
            return true;
    }
    return false;
}

/* Clearing the fallen off the board forfeits nothing. */
static bool was_beaten(const Fighter *foe)
{
    Status status = foe->status == STATUS_GONE ? foe->former : foe->status;
    return (status == STATUS_DOWN || status == STATUS_FLED) && !is_offstage(foe);
}

static void pay_the_victors(Play *play)
{
    int victors = 0;
    for_each (const Fighter, fighter, &play->fight->fighters)
        victors += stands(fighter) && earns_ap(fighter);
    if (victors == 0)
        return;
    int spoils = 0;
    for_each (Fighter, foe, &play->fight->fighters)
        if (foe->side == SIDE_FOES && !foe->paid && was_beaten(foe)) {
            spoils += foe->health.max;
            foe->paid = true;
        }
    for_each (const Fighter, fighter, &play->fight->fighters)
        if (stands(fighter) && earns_ap(fighter) && spoils >= victors) {
            Event event = event_of(EVENT_AWARD, fighter_index(play->fight, fighter), NOBODY);
            event.ap = spoils / victors;
            event.text = "victory";
            play_tell(play, event);
        }
}

const Mechanism CLASSIC_COMBAT = {
    .check_sheet = check_adds_sheet,
    .prospect = prospect,
    .throw_for = throw_for,
    .blows = blows,
    .anyone_can_wound = anyone_can_wound,
    .choices = classic_choices,
    .chances = classic_upshots,
    .on_victory = pay_the_victors,
};
