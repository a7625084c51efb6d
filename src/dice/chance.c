#include "daro/dice/chance.h"

#include <math.h>

#include "daro/base/numbers.h"

/* Of the 30 throws of 2D6 that are not doubles, how many total at least n. */
static const int PLAIN_AT_LEAST[] = {30, 30, 30, 30, 28, 26, 22, 18, 12, 8, 4, 2};

Chances chances_zeroed(int count)
{
    return (Chances){allocate(count, sizeof(double)), count, count};
}

Chances chances_of_sum(const Chances *sparse, const Chances *other, int most)
{
    Chances sum = chances_zeroed(min_int(sparse->count + other->count - 2, most) + 1);
    for (int amount = 0; amount < sparse->count; amount++) {
        double chance = sparse->items[amount];
        if (chance == 0)
            continue;
        int within = clamp(sum.count - amount, 0, other->count);
        add_scaled(sum.items + min_int(amount, most), other->items, within, chance);
        double beyond = 0;
        for (int more = within; more < other->count; more++)
            beyond += other->items[more];
        sum.items[sum.count - 1] += chance * beyond;
    }
    return sum;
}

Chances saving_roll_chances(int highest)
{
    Chances chances = chances_zeroed(highest + 1);
    for (int n = 0; n <= highest; n++) {
        double sum = n < COUNT(PLAIN_AT_LEAST) ? PLAIN_AT_LEAST[n] : 0;
        for (int doubles = 2; doubles <= 12; doubles += 2)
            sum += n > doubles ? chances.items[n - doubles] : 1;
        chances.items[n] = sum / 36 > FAINTEST_CHANCE ? sum / 36 : FAINTEST_CHANCE;
    }
    return chances;
}

double saving_roll_chance(int needed)
{
    enum { FAINT_BY = 2000 };
    Chances chances = saving_roll_chances(clamp(needed, 0, FAINT_BY));
    double chance = chances.items[chances.count - 1];
    array_free(&chances);
    return chance;
}

static void add_die(Chances *chances, int sides)
{
    Chances next = chances_zeroed(chances->count + sides);
    for (int face = 1; face <= sides; face++)
        add_scaled(next.items + face, chances->items, chances->count, 1.0 / sides);
    array_free(chances);
    *chances = next;
}

Chances dice_chances(int count, int sides)
{
    Chances chances = chances_zeroed(1);
    chances.items[0] = 1;
    for (int die = 0; die < count; die++)
        add_die(&chances, sides);
    return chances;
}

static void add_showings(Showings *showings, const Chances *others, int sixes, double chance)
{
    for (int total = 0; total < others->count; total++)
        if (chance * others->items[total] > 0)
            array_push(showings, (Showing){total + 6 * sixes, sixes, chance * others->items[total]});
}

Showings dice_showings(int count, bool by_sixes)
{
    Showings showings = {0};
    Chances others = dice_chances(by_sixes ? 0 : count, 6);
    if (!by_sixes)
        add_showings(&showings, &others, 0, 1);
    /* The sixes are binomial, and the other dice are five-sided. */
    double chance = pow(6, -count);
    for (int sixes = count; by_sixes && sixes >= 0; sixes--) {
        add_showings(&showings, &others, sixes, chance);
        chance *= 5.0 * sixes / (count - sixes + 1);
        add_die(&others, 5);
    }
    array_free(&others);
    return showings;
}
