#include "daro/dice/chance.h"

#include <float.h>

/* Of the 30 throws of 2D6 that are not doubles, how many total at least n. */
static const int PLAIN_AT_LEAST[] = {30, 30, 30, 30, 28, 26, 22, 18, 12, 8, 4, 2};

double saving_roll_chance(int needed)
{
    /* Doubles are worth at most 12, so each chance needs only the twelve before it. */
    enum { KEPT = 16 };
    double recent[KEPT];
    double chance = 1;
    for (int n = 0; n <= needed; n++) {
        double sum = n < COUNT(PLAIN_AT_LEAST) ? PLAIN_AT_LEAST[n] : 0;
        for (int doubles = 2; doubles <= 12; doubles += 2)
            sum += n > doubles ? recent[(n - doubles) % KEPT] : 1;
        chance = recent[n % KEPT] = sum / 36;
        if (chance < DBL_MIN)
            return 0;
    }
    return chance;
}

Chances dice_chances(int count, int sides)
{
    int size = count * sides + 1;
    Chances chances = {allocate(size, sizeof(double)), size, size};
    double *chance = chances.items;
    chance[0] = 1;
    for (int die = 1; die <= count; die++)
        for (int total = die * sides; total >= 0; total--) {
            double sum = 0;
            for (int face = 1; face <= sides && face <= total; face++)
                sum += chance[total - face];
            chance[total] = sum / sides;
        }
    return chances;
}
