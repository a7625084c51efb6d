/* In a Duel one roll serves several clashes, so hits are not independent. They become so once the rolls that
 * they share are fixed: those of the watched, and those that decide where a hero's one Luck Roll goes. So
 * each way that these pivots can fall is taken in turn, and the hits are added one after another. */
#include "daro/base/numbers.h"
#include "daro/rules/chances.h"
#include "daro/rules/clash.h"

typedef struct {
    Effort effort;
    double chance;
} Fall;

/* The distinct ways that the dice of a clash can fall. */
typedef struct {
    int count;
    Fall items[20];
} Falls;

typedef struct {
    const Melee *melee;
    const Watch *watch;
    Falls falls;
    Ints pivots;
    int *fixed;     /* by fighter: a pivot's place in `falls`, else −1 */
    Ints clashers;  /* those whose clash can wound one of the watched */
    Upshots so_far; /* with the pivots as they are fixed */
    Upshots next;   /* scratch */
    Upshots hit[2]; /* scratch: one clash, by whether its victim's Luck is spoken for */
    Dice last_dice; /* whose totals are in `totals` */
    Chances totals;
} Reckoning;

bool clash_choices(const Melee *melee, int who, int most, Choices *choices)
{
    Fighter fighter = *fighter_at(melee->fight, who);
    int count = may_stake_luck(melee->fight, &fighter) ? STAKE_BOTH + 1 : 1;
    for (int stake = 0; stake < min_int(count, most); stake++) {
        fighter.declared.stake = count > 1 ? (Stake)stake : fighter_at(melee->fight, who)->declared.stake;
        array_push(choices, fighter.declared);
    }
    return count <= most;
}

static Falls falls_of(Dice dice)
{
    Falls falls = {0};
    for (int roll = dice.count; roll <= dice.count * dice.sides; roll++) {
        bool doubles = dice.count == 2 && roll % 2 == 0;
        double plain = dice.count == 2 ? (6 - abs(roll - 7) - doubles) / 36.0 : 1.0 / dice.sides;
        if (plain > 0)
            falls.items[falls.count++] = (Fall){{.roll = roll}, plain};
        if (doubles)
            falls.items[falls.count++] = (Fall){{.roll = roll, .doubles = true}, 1.0 / 36};
    }
    return falls;
}

static bool rolls_now(const Melee *melee, int who)
{
    return clash_needs_roll(melee, who) && clash_rolls(melee->fight, fighter_at(melee->fight, who));
}

static Effort fixed_effort(const Reckoning *reckoning, int who)
{
    int fall = reckoning->fixed[who];
    return fall < 0 ? (Effort){0} : reckoning->falls.items[fall].effort;
}

static Hit hit_of(const Reckoning *reckoning, int who, Effort effort)
{
    int target = fighter_at(reckoning->melee->fight, who)->declared.target;
    return clash_foresee(reckoning->melee, who, effort, fixed_effort(reckoning, target));
}

/* Whether one who stakes Luck on its first wound dealt has dealt one in the clashes before the nth. */
static bool deals_before(const Reckoning *reckoning, int striker, int nth)
{
    const Fight *fight = reckoning->melee->fight;
    for (int who = 0; who < nth; who++) {
        const Fighter *fighter = fighter_at(fight, who);
        bool parts = fighter->declared.action == ACTION_FLEE && fighter->declared.target == striker;
        if (stands(fighter) && (who == striker || parts) &&
            hit_of(reckoning, who, fixed_effort(reckoning, who)).striker == striker)
            return true;
    }
    return false;
}

typedef struct {
    bool saves;
    bool wears;
    double chance;
} Save;

/* A 1, the other faces that fail, and those that save. */
static int saves_of(const Reckoning *reckoning, const Protection *piece, DamageType type,
                    Save saves[static 3])
{
    if (!piece->name) {
        saves[0] = (Save){.chance = 1};
        return 1;
    }
    int needed = clash_save_needed(piece, type);
    int saving = clamp(7 - needed, 0, 5);
    bool wears = reckoning->melee->fight->settings.wear && !reckoning->watch->health_only;
    saves[0] = (Save){needed <= 1, wears, 1.0 / 6};
    saves[1] = (Save){false, false, (5 - saving) / 6.0};
    saves[2] = (Save){true, false, saving / 6.0};
    return 3;
}

/* A wound on its way to the victim's shield. */
typedef struct {
    int victim;
    DamageType type;
    int damage;
    bool spends_luck;
    double chance;
} Coming;

static void add_saved(const Reckoning *reckoning, Coming coming, Upshots *upshots)
{
    const Fight *fight = reckoning->melee->fight;
    const Fighter *victim = fighter_at(fight, coming.victim);
    Save shields[3];
    Save bodies[3];
    int shield_count = saves_of(reckoning, &victim->shield, coming.type, shields);
    int body_count = saves_of(reckoning, &victim->body, coming.type, bodies);
    for (const Save *shield = shields; shield < shields + shield_count; shield++)
        for (const Save *body = bodies; body < bodies + body_count; body++) {
            int left = coming.damage;
            left = shield->saves ? clash_after_save(victim, &victim->shield, left, &fight->settings) : left;
            left = body->saves ? clash_after_save(victim, &victim->body, left, &fight->settings) : left;
            Losses losses = {0};
            losses.of[watch_place(reckoning->watch, coming.victim)] =
                (Loss){left, coming.spends_luck, shield->wears, body->wears, false};
            upshots_add(upshots, &losses, coming.chance * shield->chance * body->chance);
        }
}

static void add_staked(const Reckoning *reckoning, Coming coming, int staker, Stake when, Upshots *upshots)
{
    int luck = fighter_at(reckoning->melee->fight, staker)->attribute[LK].now;
    int ways = 0;
    for (int roll = 2; roll <= min_int(luck, 12); roll++)
        ways += 6 - abs(roll - 7);
    for (int lucky = 0; lucky <= 1; lucky++) {
        Coming staked = coming;
        staked.damage = clash_after_luck(coming.damage, when, lucky);
        staked.spends_luck = when == STAKE_TAKING;
        staked.chance *= (lucky ? ways : 36 - ways) / 36.0;
        add_saved(reckoning, staked, upshots);
    }
}

static bool know_totals(Reckoning *reckoning, Dice dice)
{
    if (reckoning->totals.items && dice.count == reckoning->last_dice.count &&
        dice.sides == reckoning->last_dice.sides)
        return true;
    int64_t highest = (int64_t)dice.count * dice.sides;
    if (highest > 6 * (int64_t)MAX_DICE || !spend_sums(reckoning->watch->allowance, highest * highest))
        return false;
    array_free(&reckoning->totals);
    reckoning->totals = dice_chances(dice.count, dice.sides);
    reckoning->last_dice = dice;
    return true;
}

/* Adds one way that the nth fighter's clash can go to both of `reckoning->hit`. */
static bool add_hit(Reckoning *reckoning, int nth, Hit hit, double chance)
{
    const Fight *fight = reckoning->melee->fight;
    const Watch *watch = reckoning->watch;
    if (hit.striker == NOBODY || watch_place(watch, hit.victim) < 0 ||
        (watch->striker != NOBODY && watch->striker != hit.striker)) {
        upshots_add(&reckoning->hit[0], &(Losses){0}, chance);
        upshots_add(&reckoning->hit[1], &(Losses){0}, chance);
        return true;
    }
    Weapon weapon = clash_weapon(fight, fighter_at(fight, hit.striker));
    if (!know_totals(reckoning, weapon.damage))
        return false;
    bool dealing = clash_stakes(fight, fighter_at(fight, hit.striker), STAKE_DEALING) &&
                   !deals_before(reckoning, hit.striker, nth);
    bool taking = clash_stakes(fight, fighter_at(fight, hit.victim), STAKE_TAKING);
    for (int total = weapon.damage.count; total < reckoning->totals.count; total++) {
        Coming coming = {hit.victim, weapon.type, clash_damage(&weapon, total, hit.edge), false,
                         chance * reckoning->totals.items[total]};
        for (int spoken_for = 0; spoken_for <= 1; spoken_for++)
            if (dealing)
                add_staked(reckoning, coming, hit.striker, STAKE_DEALING, &reckoning->hit[spoken_for]);
            else if (taking && !spoken_for)
                add_staked(reckoning, coming, hit.victim, STAKE_TAKING, &reckoning->hit[spoken_for]);
            else
                add_saved(reckoning, coming, &reckoning->hit[spoken_for]);
    }
    return spend(watch->allowance, 8 * (int64_t)reckoning->totals.count);
}

static Losses sum_of(const Watch *watch, Losses sum, const Losses *more)
{
    for (int place = 0; place < watch->count; place++) {
        Loss *loss = &sum.of[place];
        loss->health = min_int(loss->health + more->of[place].health, watch->most[place]);
        loss->luck |= more->of[place].luck;
        loss->shield_wear = (uint8_t)min_int(loss->shield_wear + more->of[place].shield_wear, WORN_OUT);
        loss->body_wear = (uint8_t)min_int(loss->body_wear + more->of[place].body_wear, WORN_OUT);
    }
    return sum;
}

static bool add_clash(Reckoning *reckoning, int who)
{
    bool free_roll = reckoning->fixed[who] < 0 && rolls_now(reckoning->melee, who);
    int place = -1;
    upshots_clear(&reckoning->hit[0]);
    upshots_clear(&reckoning->hit[1]);
    for (int i = 0; i < (free_roll ? reckoning->falls.count : 1); i++) {
        Fall fall = free_roll ? reckoning->falls.items[i] : (Fall){fixed_effort(reckoning, who), 1};
        Hit hit = hit_of(reckoning, who, fall.effort);
        if (hit.striker != NOBODY)
            place = max_int(place, watch_place(reckoning->watch, hit.victim));
        if (!add_hit(reckoning, who, hit, fall.chance))
            return false;
    }
    if (place < 0)
        return true;
    upshots_clear(&reckoning->next);
    for (int i = 0; i < reckoning->so_far.chances.count; i++) {
        const Losses *before = &reckoning->so_far.set.list.items[i];
        const Upshots *hit = &reckoning->hit[before->of[place].luck];
        if (!spend(reckoning->watch->allowance, hit->chances.count))
            return false;
        for (int j = 0; j < hit->chances.count; j++) {
            Losses sum = sum_of(reckoning->watch, *before, &hit->set.list.items[j]);
            upshots_add(&reckoning->next, &sum, reckoning->so_far.chances.items[i] * hit->chances.items[j]);
        }
    }
    upshots_swap(&reckoning->so_far, &reckoning->next);
    return true;
}

static bool add_fixed(Reckoning *reckoning, Upshots *upshots)
{
    const Fight *fight = reckoning->melee->fight;
    const Watch *watch = reckoning->watch;
    double chance = 1;
    for_each (const int, pivot, &reckoning->pivots)
        chance *= reckoning->falls.items[reckoning->fixed[*pivot]].chance;
    Losses start = {0};
    for (int place = 0; place < watch->count; place++) {
        int who = watch->who[place];
        start.of[place].fumbled =
            !watch->health_only && clash_fumbles(fight, fixed_effort(reckoning, who).roll);
        start.of[place].luck = clash_stakes(fight, fighter_at(fight, who), STAKE_DEALING) &&
                               deals_before(reckoning, who, fight->fighters.count);
    }
    upshots_clear(&reckoning->so_far);
    upshots_add(&reckoning->so_far, &start, chance);
    for_each (const int, who, &reckoning->clashers)
        if (!add_clash(reckoning, *who))
            return false;
    for (int i = 0; i < reckoning->so_far.chances.count; i++)
        upshots_add(upshots, &reckoning->so_far.set.list.items[i], reckoning->so_far.chances.items[i]);
    return spend(watch->allowance, reckoning->so_far.chances.count + 4 * reckoning->clashers.count);
}

static void add_pivot(Reckoning *reckoning, int who)
{
    if (reckoning->fixed[who] >= 0 || !rolls_now(reckoning->melee, who))
        return;
    reckoning->fixed[who] = 0;
    array_push(&reckoning->pivots, who);
}

static void find_pivots(Reckoning *reckoning)
{
    const Fight *fight = reckoning->melee->fight;
    const Watch *watch = reckoning->watch;
    for (int who = 0; who < fight->fighters.count; who++) {
        const Fighter *fighter = fighter_at(fight, who);
        reckoning->fixed[who] = -1;
        if (stands(fighter) &&
            (watch_place(watch, who) >= 0 || watch_place(watch, fighter->declared.target) >= 0))
            array_push(&reckoning->clashers, who);
    }
    for (int place = 0; place < watch->count; place++) {
        const Declared *declared = &fighter_at(fight, watch->who[place])->declared;
        int dealer = declared->action == ACTION_FLEE ? declared->target : watch->who[place];
        add_pivot(reckoning, watch->who[place]);
        if (clash_stakes(fight, fighter_at(fight, dealer), STAKE_DEALING)) {
            add_pivot(reckoning, dealer);
            add_pivot(reckoning, fighter_at(fight, dealer)->declared.target);
        }
    }
}

/* Counts on, like an odometer. False once it is back at the start. */
static bool next_falls(Reckoning *reckoning)
{
    for_each (const int, pivot, &reckoning->pivots) {
        if (++reckoning->fixed[*pivot] < reckoning->falls.count)
            return true;
        reckoning->fixed[*pivot] = 0;
    }
    return false;
}

bool clash_upshots(const Melee *melee, const Watch *watch, Upshots *upshots)
{
    Reckoning reckoning = {.melee = melee, .watch = watch, .falls = falls_of(clash_dice(melee->fight))};
    reckoning.fixed = allocate(melee->fight->fighters.count, sizeof(int));
    find_pivots(&reckoning);
    bool afforded = add_fixed(&reckoning, upshots);
    while (afforded && next_falls(&reckoning))
        afforded = add_fixed(&reckoning, upshots);
    array_free(&reckoning.pivots);
    free(reckoning.fixed);
    array_free(&reckoning.clashers);
    array_free(&reckoning.totals);
    upshots_free(&reckoning.so_far);
    upshots_free(&reckoning.next);
    upshots_free(&reckoning.hit[0]);
    upshots_free(&reckoning.hit[1]);
    return afforded;
}
