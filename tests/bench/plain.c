/* Saving-roll odds the plain way: default settings, one weapon each.
 * The benchmark of the odds measures daro against this, so it is never to be tuned.
 * `sim` plays whole fights one die at a time. `best` solves one against one, summing over every pair of
 * wounds. Each `armor` is the final value, after a warrior's doubling. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FIGHTERS = 1000, MAX_TURNS = 1000, MINIMUM_ROLL = 4 };
typedef enum { VICTORY, DEFEAT, BOTH_FELL, STALEMATE } Outcome;
typedef struct {
    bool monster;
    int level, ca, health, adds, dice, weapon_adds, armor, attack, defend, target;
} Fighter;

static int max_int(int a, int b)
{
    return a > b ? a : b;
}
static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}
static void *zeroed(int count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    if (!memory) {
        fputs("plain: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static Fighter read_hero(char **v)
{
    return (Fighter){.level = number(v[0]),
                     .ca = number(v[1]),
                     .health = number(v[2]),
                     .adds = number(v[3]),
                     .dice = number(v[4]),
                     .weapon_adds = number(v[5]),
                     .armor = number(v[6]),
                     .target = -1};
}
static Fighter read_monster(char **v)
{
    int mr = number(v[0]);
    return (Fighter){.monster = true,
                     .level = max_int(mr / 10, 1),
                     .ca = number(v[1]),
                     .health = mr,
                     .dice = mr / 10 + 1,
                     .armor = number(v[2]),
                     .target = -1};
}

static int needed_to_hit(const Fighter *by, const Fighter *target)
{
    int level = max_int(target->level - by->level + 1, 1);
    return max_int(15 + 5 * level - by->ca - by->attack + target->defend, MINIMUM_ROLL);
}
static int wound(const Fighter *by, const Fighter *target, int dice_total)
{
    int adds = by->monster ? (by->health + 1) / 2 : by->adds - by->attack - by->defend;
    return max_int(dice_total + by->weapon_adds + adds - target->armor, 0);
}

/* ---- Sampling: xoshiro256**, seeded by splitmix64 ---- */
static uint64_t state[4];
static void seed_dice(uint64_t seed)
{
    for (int i = 0; i < 4; i++) {
        uint64_t z = seed += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        state[i] = z ^ z >> 31;
    }
}
static inline uint64_t rotate(uint64_t x, int k)
{
    return x << k | x >> (64 - k);
}
static inline int d6(void)
{
    uint64_t result = rotate(state[1] * 5, 7) * 9;
    uint64_t t = state[1] << 17;
    state[2] ^= state[0], state[3] ^= state[1], state[1] ^= state[2], state[0] ^= state[3];
    state[2] ^= t, state[3] = rotate(state[3], 45);
    return 1 + (int)((result >> 32) * 6 >> 32);
}
/* Doubles add and roll over. */
static int saving_roll(void)
{
    int total = 0;
    int a;
    int b;
    do {
        a = d6(), b = d6(), total += a + b;
    } while (a == b);
    return total;
}

/* The standing opponent whom the fewest standing fighters target; on a tie, the first. */
static int choose_target(const Fighter *all, int count, const Fighter *by)
{
    int choice = -1;
    int fewest = count;
    for (int i = 0; i < count; i++) {
        if (all[i].monster == by->monster || all[i].health <= 0)
            continue;
        int attackers = 0;
        for (int j = 0; j < count; j++)
            attackers += all[j].health > 0 && all[j].target == i;
        if (attackers < fewest)
            fewest = attackers, choice = i;
    }
    return choice;
}

static Outcome play_fight(Fighter *all, int count, long long *turns)
{
    for (int turn = 0; turn < MAX_TURNS; turn++) {
        int taken[MAX_FIGHTERS];
        int heroes = 0;
        int foes = 0;
        memset(taken, 0, (size_t)count * sizeof *taken);
        for (Fighter *f = all; f < all + count; f++) {
            if (f->health <= 0)
                continue;
            if (f->target < 0 || all[f->target].health <= 0)
                f->target = choose_target(all, count, f);
            if (saving_roll() < needed_to_hit(f, &all[f->target]))
                continue;
            int total = 0;
            for (int die = 0; die < f->dice; die++)
                total += d6();
            taken[f->target] += wound(f, &all[f->target], total);
        }
        for (int i = 0; i < count; i++) { /* all at once: a fighter who falls has still struck */
            all[i].health -= taken[i];
            if (all[i].health > 0)
                all[i].monster ? foes++ : heroes++;
        }
        ++*turns;
        if (!heroes || !foes)
            return heroes ? VICTORY : foes ? DEFEAT : BOTH_FELL;
    }
    return STALEMATE;
}

static void sim(long long n, Fighter hero, int heroes, Fighter monster, int foes)
{
    static Fighter all[MAX_FIGHTERS];
    long long ended[4] = {0};
    long long turns = 0;
    for (long long fight = 0; fight < n; fight++) {
        for (int i = 0; i < heroes + foes; i++)
            all[i] = i < heroes ? hero : monster;
        ended[play_fight(all, heroes + foes, &turns)]++;
    }
    printf("{\"n\": %lld, \"victory\": %.9f, \"defeat\": %.9f, \"both_fell\": %.9f, \"stalemate\": %.9f, "
           "\"mean_turns\": %.6f}\n",
           n, (double)ended[VICTORY] / (double)n, (double)ended[DEFEAT] / (double)n,
           (double)ended[BOTH_FELL] / (double)n, (double)ended[STALEMATE] / (double)n,
           (double)turns / (double)n);
}

/* ---- Solving ---- */
/* What one attack can take off, in rising order. Entry 0 is no wound; `any` is the sum of the other chances.
 */
typedef struct {
    int count, *amount;
    double *chance, any;
} Wounds;

/* Entry n is the chance that a saving roll totals at least n. */
static double *saving_roll_chances(int highest)
{
    double *chance = zeroed(highest + 1, sizeof *chance);
    for (int n = 0; n <= highest; n++) {
        if (n < 4) {
            chance[n] = 1;
            continue;
        }
        for (int a = 1; a <= 6; a++)
            for (int b = 1; b <= 6; b++)
                chance[n] += (a == b ? chance[max_int(n - a - b, 0)] : a + b >= n) / 36.0;
    }
    return chance;
}
/* Entry n is the chance that the dice total n. */
static double *dice_chances(int dice)
{
    double *chance = zeroed(6 * dice + 1, sizeof *chance);
    chance[0] = 1;
    for (int die = 1; die <= dice; die++)
        for (int n = 6 * die; n >= 0; n--) {
            chance[n] = 0;
            for (int face = 1; face <= 6 && face <= n; face++)
                chance[n] += chance[n - face] / 6;
        }
    return chance;
}
static Wounds wounds_of(const Fighter *by, const Fighter *target, const double *reach, const double *dice)
{
    double hit = reach[needed_to_hit(by, target)];
    Wounds w = {1, zeroed(5 * by->dice + 2, sizeof(int)), zeroed(5 * by->dice + 2, sizeof(double)), 0};
    w.chance[0] = 1 - hit;
    for (int total = by->dice; total <= 6 * by->dice; total++) {
        int amount = wound(by, target, total);
        int i = amount > 0 ? w.count++ : 0;
        w.amount[i] = amount;
        w.chance[i] += hit * dice[total];
        if (amount > 0)
            w.any += hit * dice[total];
    }
    return w;
}

/* victory[mr * stride + con] is known for every lower state. A turn without a wound is a loop, so it is left
 * out and the rest is divided by the chance of leaving. */
static double chance_of(const double *victory, int stride, int con, int mr, const Wounds *dealt,
                        const Wounds *taken)
{
    double sum = 0;
    double leave = dealt->any + dealt->chance[0] * taken->any;
    int survivable = 0;
    while (survivable < taken->count && taken->amount[survivable] < con)
        survivable++;
    for (int i = 0; i < dealt->count; i++) {
        const double *row = victory + (ptrdiff_t)max_int(mr - dealt->amount[i], 0) * stride;
        for (int j = i == 0; j < survivable; j++)
            sum += dealt->chance[i] * taken->chance[j] * row[con - taken->amount[j]];
    }
    return leave > 0 ? sum / leave : 0;
}

static void best(Fighter hero, Fighter monster)
{
    int adds = max_int(hero.adds, 0);
    int stride = hero.health + 1;
    int full_mr = monster.health;
    int attack = 0;
    int defend = 0;
    double *reach =
        saving_roll_chances(max_int(needed_to_hit(&hero, &monster), needed_to_hit(&monster, &hero) + adds));
    double *hero_dice = dice_chances(hero.dice);
    double *monster_dice = dice_chances(monster.dice);
    double *victory = zeroed((full_mr + 1) * stride, sizeof *victory);
    Wounds *dealt = zeroed((adds + 1) * (adds + 1), sizeof *dealt);
    Wounds *taken = zeroed(adds + 1, sizeof *taken);
    for (hero.attack = 0; hero.attack <= adds; hero.attack++)
        for (hero.defend = 0; hero.attack + hero.defend <= adds; hero.defend++)
            dealt[hero.attack * (adds + 1) + hero.defend] = wounds_of(&hero, &monster, reach, hero_dice);
    for (int con = 1; con < stride; con++)
        victory[con] = 1;

    for (int mr = 1; mr <= full_mr; mr++) {
        monster.health = mr;
        for (hero.defend = 0; hero.defend <= adds; hero.defend++)
            taken[hero.defend] = wounds_of(&monster, &hero, reach, monster_dice);
        for (int con = 1; con < stride; con++) {
            double highest = -1;
            for (int a = 0; a <= adds; a++)
                for (int d = 0; a + d <= adds; d++) {
                    double value = chance_of(victory, stride, con, mr, &dealt[a * (adds + 1) + d], &taken[d]);
                    if (value > highest)
                        highest = value, attack = a, defend = d;
                }
            victory[mr * stride + con] = highest;
        }
        for (int d = 0; d <= adds; d++)
            free(taken[d].amount), free(taken[d].chance);
    }
    printf("{\"victory\": %.12f, \"attack\": %d, \"defend\": %d}\n", victory[full_mr * stride + hero.health],
           attack, defend);
    for (int i = 0; i < (adds + 1) * (adds + 1); i++)
        free(dealt[i].amount), free(dealt[i].chance);
    free(dealt), free(taken), free(victory), free(hero_dice), free(monster_dice), free(reach);
}

int main(int argc, char **argv)
{
    if (argc == 18 && !strcmp(argv[1], "sim")) {
        Fighter hero = read_hero(argv + 5);
        Fighter monster = read_monster(argv + 15);
        hero.attack = number(argv[12]), hero.defend = number(argv[13]);
        long long n = strtoll(argv[2], NULL, 10);
        int heroes = number(argv[4]);
        int foes = number(argv[14]);
        if (n > 0 && heroes > 0 && foes > 0 && heroes <= MAX_FIGHTERS - foes && hero.health > 0 &&
            monster.health > 0 && hero.attack >= 0 && hero.defend >= 0 &&
            hero.attack + hero.defend <= max_int(hero.adds, 0)) {
            seed_dice(strtoull(argv[3], NULL, 10));
            sim(n, hero, heroes, monster, foes);
            return 0;
        }
    } else if (argc == 12 && !strcmp(argv[1], "best")) {
        Fighter hero = read_hero(argv + 2);
        Fighter monster = read_monster(argv + 9);
        if (hero.health > 0 && hero.dice > 0 && monster.health > 0) {
            best(hero, monster);
            return 0;
        }
    }
    fputs("usage: plain sim N SEED  HEROES level CA CON adds dice weapon_adds armor attack defend  FOES MR "
          "CA armor\n"
          "       plain best level CA CON adds dice weapon_adds armor  MR CA armor\n",
          stderr);
    return 2;
}
