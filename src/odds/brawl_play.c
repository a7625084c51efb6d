/* One draw settles an attack: half of its bits are the saving roll, and half the damage. The draw is keyed by
 * turn, unit and hand, so two ways of playing one fight meet the same luck. Whether an attack hits and who
 * falls cannot be predicted, so neither is a branch. */
#include <string.h>

#include "daro/base/allowance.h"
#include "daro/odds/brawl.h"

static inline int first_of(Units units)
{
    return __builtin_ctzll(units);
}

static inline Units after_first(Units units)
{
    return units & (units - 1);
}

static inline Units units_below(int count)
{
    return ~(Units)0 >> (MOST_UNITS - count);
}

typedef struct {
    const Brawl *brawl;
    Units standing;
    /* By unit: */
    int health[MOST_UNITS];
    int wounds[MOST_UNITS]; /* of this turn */
    int target[MOST_UNITS];
    FighterTally tallies[MOST_UNITS];
} Arena;

static inline const Stance *stance_of(const Arena *arena, int index)
{
    const Unit *unit = &arena->brawl->units[index];
    return &unit->stances[arena->health[index] & unit->stance_mask];
}

/* The shooters who are under melee attack. */
static Units pressed_in(const Arena *arena)
{
    const Brawl *brawl = arena->brawl;
    Units pressed = 0;
    for (Units left = arena->standing & brawl->swinging[0] & ~brawl->shooting; left; left = after_first(left))
        pressed |= (Units)1 << arena->target[first_of(left)];
    return pressed & brawl->shooting;
}

/* Always inlined, so that the usual case, where nothing is `shifting`, has a loop of its own. */
static inline __attribute__((always_inline)) void attack_all(Arena *arena, Random random, int hand,
                                                             bool shifting)
{
    const Brawl *brawl = arena->brawl;
    Units pressed = shifting ? pressed_in(arena) : 0;
    for (Units left = arena->standing & brawl->swinging[hand]; left; left = after_first(left)) {
        int index = first_of(left);
        int target = arena->target[index];
        const Stance *stance = stance_of(arena, index);
        Aim aim = brawl->units[index].aims[(Units)hand | (pressed >> index & 1)][target];
        if (shifting) {
            Reach reach = reach_of(brawl, aim.needed - stance->attack + stance_of(arena, target)->defend);
            aim.chance = reach.chance;
            aim.ap = (uint64_t)reach.ap * (uint64_t)aim.level;
        }
        Random own = random_skip(random, (uint64_t)hand * MOST_UNITS + (uint64_t)index);
        uint64_t bits = random_next(&own);
        const Swing *swing = &stance->hand[hand];
        Shown shown = alias_draw(swing->slots, swing->count, (uint32_t)(bits >> 32));
        int wound = max_int(shown.total + swing->adds - aim.armor, shown.sixes);
        arena->wounds[target] += wound & -(int)((uint32_t)bits < aim.chance);
        arena->tallies[index].ap += aim.ap;
    }
}

static void attack_with_both_hands(Arena *arena, Random random)
{
    if (arena->brawl->shifting) {
        for (int hand = 0; hand < 2; hand++)
            attack_all(arena, random, hand, true);
    } else {
        attack_all(arena, random, 0, false);
        attack_all(arena, random, 1, false);
    }
}

/* Lands the turn's wounds, and drops the fallen from the standing. Returns whether anyone was wounded. */
static bool land(Arena *arena)
{
    Units standing = 0;
    int wounds = 0;
    /* The fallen too: the end of a loop of fixed length can be predicted. */
    for (int index = arena->brawl->count - 1; index >= 0; index--) {
        arena->health[index] -= arena->wounds[index];
        wounds |= arena->wounds[index];
        arena->wounds[index] = 0;
        standing = standing << 1 | (arena->health[index] > 0);
    }
    arena->standing = standing;
    return wounds != 0;
}

/* Each seeker takes the least targeted opponent, and on a tie the first. So the opponents are dealt out in
 * rounds: first those whom no one targets, then those whom at most one did, and so on. */
static inline void deal_targets(Arena *arena, Units seekers, Units opponents, const Units *aimed_at_by_over)
{
    Units round = 0;
    for (; seekers; seekers = after_first(seekers)) {
        while (!round)
            round = opponents & ~*aimed_at_by_over++;
        arena->target[first_of(seekers)] = first_of(round);
        round = after_first(round);
    }
}

/* Finds new targets for those whose own fell. */
static void retarget(Arena *arena, Units heroes)
{
    uint8_t attackers[MOST_UNITS] = {0};
    Units aimed_at_by_over[MOST_UNITS]; /* entry n: those whom more than n target */
    memset(aimed_at_by_over, 0, (size_t)arena->brawl->count * sizeof(Units));
    Units seekers = 0;
    for (Units left = arena->standing; left; left = after_first(left)) {
        int target = arena->target[first_of(left)];
        aimed_at_by_over[attackers[target]++] |= (Units)1 << target;
        seekers |= (Units)(arena->health[target] <= 0) << first_of(left);
    }
    deal_targets(arena, seekers & heroes, arena->standing & ~heroes, aimed_at_by_over);
    deal_targets(arena, seekers & ~heroes, arena->standing & heroes, aimed_at_by_over);
}

static bool is_deadlocked(const Arena *arena)
{
    const Brawl *brawl = arena->brawl;
    for (int hand = 0; hand < 2; hand++)
        for (Units left = arena->standing & brawl->swinging[hand]; left; left = after_first(left)) {
            int index = first_of(left);
            const Swing *swing = &stance_of(arena, index)->hand[hand];
            if (brawl->spite ||
                swing->highest + swing->adds > brawl->units[index].aims[0][arena->target[index]].armor)
                return false;
        }
    return true;
}

static void set_up(Arena *arena)
{
    const Brawl *brawl = arena->brawl;
    arena->standing = units_below(brawl->count);
    memcpy(arena->health, brawl->health, sizeof arena->health);
    memcpy(arena->target, brawl->target, sizeof arena->target);
}

static void play_out(Arena *arena, Random random, Tally *tally)
{
    const Brawl *brawl = arena->brawl;
    Units heroes = units_below(brawl->heroes);
    Ending ending = ENDS_UNFINISHED;
    int turns = 0;
    while (ending == ENDS_UNFINISHED && turns < LONGEST_FIGHT) {
        Units stood = arena->standing;
        attack_with_both_hands(arena, random_skip(random, 2 * (uint64_t)MOST_UNITS * (uint64_t)turns++));
        bool wounded = land(arena);
        ending = brawl->endings[(arena->standing & heroes) != 0][(arena->standing & ~heroes) != 0];
        if (ending == ENDS_UNFINISHED && arena->standing != stood)
            retarget(arena, heroes);
        if (!wounded && is_deadlocked(arena))
            ending = ENDS_STALEMATE;
    }
    tally->steps += (int64_t)turns * brawl->count;
    tally_fight(tally, ending, turns);
}

void brawl_play(const Brawl *brawl, const Batch *batch, Tally *tally)
{
    Arena arena = {.brawl = brawl};
    for (int64_t nth = batch->first; nth < batch->end && !cancelled(batch->cancel); nth++) {
        set_up(&arena);
        play_out(&arena, (Random){seed_of_fight(batch, nth)}, tally);
        for (int i = 0; i < brawl->count; i++) {
            arena.tallies[i].falls += arena.health[i] <= 0;
            arena.tallies[i].wounds += (uint64_t)(brawl->health[i] - max_int(arena.health[i], 0));
        }
    }
    for (int i = 0; i < brawl->count; i++)
        fighter_tally_add(&tally->fighters[brawl->who[i]], &arena.tallies[i]);
}
