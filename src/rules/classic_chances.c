/* A classic turn depends only on the heroes' lead and, with spite, on each side's sixes. */
#include <string.h>

#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/classic.h"

enum { MOST_CELLS = 250000 };

/* The chances of a side's roll: a row for each count of sixes, a column for each total from `least`. */
typedef struct {
    int64_t least;
    int rows;
    int columns;
    Chances chances;
} SideRoll;

bool classic_choices(const Melee *melee, int who, int most, Choices *choices)
{
    array_push(choices, fighter_at(melee->fight, who)->declared);
    return most > 0;
}

static double *row_of(const SideRoll *roll, int sixes)
{
    return roll->chances.items + (ptrdiff_t)sixes * roll->columns;
}

static bool add_die(SideRoll *roll, int times, bool spite, Allowance *allowance)
{
    int64_t cells = (roll->rows + spite) * (roll->columns + 5 * (int64_t)times);
    if (cells > MOST_CELLS || !spend_sums(allowance, 6 * cells))
        return false;
    SideRoll next = {roll->least + times, roll->rows + spite, roll->columns + 5 * times,
                     chances_zeroed((int)cells)};
    for (int sixes = 0; sixes < roll->rows; sixes++)
        for (int face = 1; face <= 6; face++)
            add_scaled(row_of(&next, sixes + (spite && face == 6)) + (ptrdiff_t)(face - 1) * times,
                       row_of(roll, sixes), roll->columns, 1.0 / 6);
    array_free(&roll->chances);
    *roll = next;
    return true;
}

static bool roll_side(const Melee *melee, const Watch *watch, Side side, SideRoll *roll)
{
    const Fight *fight = melee->fight;
    bool spite = false;
    for (int place = 0; place < watch->count; place++)
        spite |= fight->settings.spite && fighter_at(fight, watch->who[place])->side != side;
    *roll = (SideRoll){0, 1, 1, chances_zeroed(1)};
    roll->chances.items[0] = 1;
    for_each (const Fighter, fighter, &fight->fighters) {
        if (fighter->side != side || !attacks(fight, fighter))
            continue;
        Dice dice = classic_dice(fighter, &fight->settings);
        roll->least += dice.adds;
        for (int die = 0; die < dice.count; die++)
            if (!add_die(roll, melee->times[fighter_index(fight, fighter)], spite, watch->allowance))
                return false;
    }
    return true;
}

/* Its place among the standing of its side, which decides who gets the odd points. */
static int rank_of(const Fight *fight, int who)
{
    int rank = 0;
    for (int other = 0; other < who; other++)
        rank += stands(fighter_at(fight, other)) &&
                fighter_at(fight, other)->side == fighter_at(fight, who)->side;
    return rank;
}

/* Entry n of `leads` is the chance of these sixes and of a lead of `least` + n. */
static void share_leads(const Melee *melee, const Watch *watch, const Chances *leads, int64_t least,
                        const int sixes[SIDE_COUNT], Upshots *upshots)
{
    int ranks[MAX_WATCHED];
    for (int place = 0; place < watch->count; place++)
        ranks[place] = rank_of(melee->fight, watch->who[place]);
    for (int i = 0; i < leads->count; i++) {
        Losses losses = {0};
        for (int place = 0; leads->items[i] > 0 && place < watch->count; place++) {
            const Fighter *fighter = fighter_at(melee->fight, watch->who[place]);
            int sharers = melee->standing[fighter->side];
            int64_t hits = fighter->side == SIDE_FOES ? least + i : -(least + i);
            int wound = classic_wound(classic_share(hits > 0 ? hits : 0, sharers, ranks[place]),
                                      classic_share(sixes[other_side(fighter->side)], sharers, ranks[place]),
                                      fighter->derived.armor);
            losses.of[place].health = min_int(wound, watch->most[place]);
        }
        upshots_add(upshots, &losses, leads->items[i]);
    }
}

static bool compare(const Melee *melee, const Watch *watch, const SideRoll *heroes, const SideRoll *foes,
                    Upshots *upshots)
{
    Chances leads = chances_zeroed(heroes->columns + foes->columns - 1);
    int64_t least = heroes->least - (foes->least + foes->columns - 1);
    bool afforded = true;
    for (int pair = 0; afforded && pair < heroes->rows * foes->rows; pair++) {
        int sixes[SIDE_COUNT] = {pair / foes->rows, pair % foes->rows};
        memset(leads.items, 0, (size_t)leads.count * sizeof *leads.items);
        for (int total = 0; afforded && total < foes->columns; total++) {
            add_scaled(leads.items + foes->columns - 1 - total, row_of(heroes, sixes[SIDE_HEROES]),
                       heroes->columns, row_of(foes, sixes[SIDE_FOES])[total]);
            afforded = spend_sums(watch->allowance, heroes->columns);
        }
        share_leads(melee, watch, &leads, least, sixes, upshots);
        afforded = spend(watch->allowance, leads.count);
    }
    array_free(&leads);
    return afforded;
}

bool classic_upshots(const Melee *melee, const Watch *watch, Upshots *upshots)
{
    SideRoll heroes = {0};
    SideRoll foes = {0};
    bool afforded = roll_side(melee, watch, SIDE_HEROES, &heroes) &&
                    roll_side(melee, watch, SIDE_FOES, &foes) &&
                    compare(melee, watch, &heroes, &foes, upshots);
    array_free(&heroes.chances);
    array_free(&foes.chances);
    return afforded;
}
