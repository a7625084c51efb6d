/* One draw settles an attack: half of its bits are the saving roll, and half the damage. The draw is keyed by
 * turn, unit and hand, so two ways of playing one fight meet the same luck. Whether an attack hits and who
 * falls cannot be predicted, so neither is a branch. */
#include <string.h>

#include "daro/base/allowance.h"
#include "daro/base/numbers.h"
#include "daro/odds/brawl.h"

typedef struct {
    int count;
    int items[MOST_UNITS];
} Rank;

typedef struct {
    const Brawl *brawl;
    Unit units[MOST_UNITS];
    Rank standing[SIDE_COUNT];
    bool pressed[MOST_UNITS];
} Arena;

static inline const Stance *stance_of(const Unit *unit)
{
    return &unit->stances[unit->health & unit->stance_mask];
}

static inline void attack(Arena *arena, Unit *unit, int hand, int way, uint64_t bits)
{
    Unit *target = &arena->units[unit->target];
    const Stance *stance = stance_of(unit);
    const Swing *swing = &stance->hand[hand];
    Aim aim = unit->pairings[unit->target].way[way];
    int needed = aim.needed - stance->attack + stance_of(target)->defend;
    Reach reach = arena->brawl->reach[min_int(max_int(needed, 0), OUT_OF_REACH)];
    Shown shown = alias_draw(swing->slots, swing->count, (uint32_t)(bits >> 32));
    int wound = max_int(shown.total + swing->adds - target->armor, shown.sixes);
    target->wounds += wound & -(int)((uint32_t)bits < reach.chance);
    unit->ap += (uint64_t)reach.ap * (uint64_t)aim.level;
}

static inline void attack_all(Arena *arena, const Rank *rank, Random turn)
{
    for (int i = 0; i < rank->count; i++) {
        int index = rank->items[i];
        Unit *unit = &arena->units[index];
        Random random = random_skip(turn, 2 * (uint64_t)index);
        if (unit->hands > 0)
            attack(arena, unit, 0, arena->pressed[index], random_next(&random));
        if (unit->hands > 1)
            attack(arena, unit, 1, 1, random_next(&random));
    }
}

/* Lands the turn's wounds, and takes the fallen out of the rank. Returns whether anyone was wounded. */
static inline bool land(Arena *arena, Rank *rank)
{
    int kept = 0;
    int wounds = 0;
    for (int i = 0; i < rank->count; i++) {
        int index = rank->items[i];
        Unit *unit = &arena->units[index];
        wounds |= unit->wounds;
        unit->health -= unit->wounds;
        unit->wounds = 0;
        rank->items[kept] = index;
        kept += unit->health > 0;
    }
    rank->count = kept;
    return wounds != 0;
}

/* Each whose target fell takes the least targeted opponent. A count sits above its opponent's index in one
 * number, so the least of those numbers also settles a tie. */
static inline void retarget(Arena *arena, const Rank *rank, const Rank *opponents)
{
    int aimed_at[MOST_UNITS];
    int seekers[MOST_UNITS];
    int count = 0;
    memset(aimed_at, 0, (size_t)arena->brawl->count * sizeof *aimed_at);
    for (int i = 0; i < rank->count; i++) {
        int target = arena->units[rank->items[i]].target;
        aimed_at[target] += MOST_UNITS;
        seekers[count] = rank->items[i];
        count += arena->units[target].health <= 0;
    }
    for (int i = 0; i < count; i++) {
        int least = INT_MAX;
        for (int j = 0; j < opponents->count; j++)
            least = min_int(least, aimed_at[opponents->items[j]] + opponents->items[j]);
        int target = least & (MOST_UNITS - 1);
        arena->units[seekers[i]].target = target;
        aimed_at[target] += MOST_UNITS;
    }
}

static void press_shooters(Arena *arena)
{
    memset(arena->pressed, 0, (size_t)arena->brawl->count);
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < arena->standing[side].count; i++) {
            const Unit *unit = &arena->units[arena->standing[side].items[i]];
            arena->pressed[unit->target] |= unit->presses && arena->units[unit->target].shoots;
        }
}

static bool can_wound(const Arena *arena, const Unit *unit)
{
    for (int hand = 0; hand < unit->hands; hand++) {
        const Swing *swing = &stance_of(unit)->hand[hand];
        if (arena->brawl->spite || swing->highest + swing->adds > arena->units[unit->target].armor)
            return true;
    }
    return false;
}

static bool is_deadlocked(const Arena *arena)
{
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < arena->standing[side].count; i++)
            if (can_wound(arena, &arena->units[arena->standing[side].items[i]]))
                return false;
    return true;
}

static void set_up(Arena *arena)
{
    const Brawl *brawl = arena->brawl;
    arena->standing[SIDE_HEROES].count = brawl->heroes;
    arena->standing[SIDE_FOES].count = brawl->count - brawl->heroes;
    for (int i = 0; i < brawl->heroes; i++)
        arena->standing[SIDE_HEROES].items[i] = i;
    for (int i = brawl->heroes; i < brawl->count; i++)
        arena->standing[SIDE_FOES].items[i - brawl->heroes] = i;
    for (int i = 0; i < brawl->count; i++) {
        arena->units[i].health = brawl->units[i].health;
        arena->units[i].target = brawl->units[i].target;
    }
}

static void play_out(Arena *arena, Random random, Tally *tally)
{
    Rank *heroes = &arena->standing[SIDE_HEROES];
    Rank *foes = &arena->standing[SIDE_FOES];
    int turns = 0;
    int quiet = 0;
    while (turns < LONGEST_FIGHT) {
        int had[SIDE_COUNT] = {heroes->count, foes->count};
        if (arena->brawl->has_shooters)
            press_shooters(arena);
        Random turn = random_skip(random, 2 * (uint64_t)MOST_UNITS * (uint64_t)turns++);
        attack_all(arena, heroes, turn);
        attack_all(arena, foes, turn);
        tally->steps += heroes->count + foes->count;
        bool heroes_hurt = land(arena, heroes);
        bool foes_hurt = land(arena, foes);
        if (heroes->count == 0 || foes->count == 0)
            break;
        if (foes->count < had[SIDE_FOES])
            retarget(arena, heroes, foes);
        if (heroes->count < had[SIDE_HEROES])
            retarget(arena, foes, heroes);
        quiet = heroes_hurt || foes_hurt ? 0 : quiet + 1;
        if (quiet == QUIET_TURNS && is_deadlocked(arena)) {
            tally_fight(tally, ENDS_STALEMATE, turns - quiet);
            return;
        }
    }
    tally_fight(tally, arena->brawl->endings[heroes->count > 0][foes->count > 0], turns);
}

void brawl_play(const Brawl *brawl, const Batch *batch, Tally *tally)
{
    Arena arena;
    arena.brawl = brawl;
    memcpy(arena.units, brawl->units, (size_t)brawl->count * sizeof(Unit));
    memset(arena.pressed, 0, sizeof arena.pressed);
    for (int64_t nth = batch->first; nth < batch->end && !cancelled(batch->cancel); nth++) {
        set_up(&arena);
        play_out(&arena, (Random){seed_of_fight(batch, nth)}, tally);
        for (int i = 0; i < brawl->count; i++) {
            FighterTally *fighter = &tally->fighters[brawl->who[i]];
            fighter->falls += arena.units[i].health <= 0;
            fighter->wounds += (uint64_t)(brawl->units[i].health - max_int(arena.units[i].health, 0));
        }
    }
    for (int i = 0; i < brawl->count; i++)
        tally->fighters[brawl->who[i]].ap += arena.units[i].ap;
}
