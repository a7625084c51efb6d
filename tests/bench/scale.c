/* Ten times the fighters, or the turns, cost at most 15 times the time and memory.
 *
 * Each figure is the least of several runs of `daro run`, less that of an empty file: what every run pays to
 * start would flatter the ratio. */
#include <math.h>
#include <stdio.h>

#include "support/child.h"

enum { RUNS = 5, GOAL = 15 };

typedef struct {
    const char *rules;
    const char *hero;
    const char *foe;
} Sheets;

/* No one falls, so every turn is as much work as the first. */
static const Sheets SAVING_ROLL = {"saving-roll", "CA 14, CON 100000, weapon dirk", "CA 14, CON 100000"};
static const Sheets CLASSIC = {"classic", "CA 14, CON 100000, weapon dirk", "CA 14, CON 100000"};
static const Sheets DUEL = {"duel", "ability 8, stamina 100000, armor mail",
                            "ability 8, stamina 100000, shield"};

typedef struct {
    double seconds;
    double megabytes;
} Cost;

static Cost cost_of(const char *script)
{
    Cost least = {INFINITY, INFINITY};
    for (int run = 0; run < RUNS; run++) {
        Launch launch = {.input = script, .release = true, .output = "/dev/null"};
        SCOPED_RAN ran = DARO_WITH(launch, "run", "-");
        if (ran.status != 0) {
            fputs(text_string(&ran.err), stderr);
            exit(EXIT_FAILURE);
        }
        least = (Cost){fmin(least.seconds, ran.seconds), fmin(least.megabytes, (double)ran.peak_kb / 1024)};
    }
    return least;
}

/* Half are heroes, each on a line of its own, and half are one mob. */
static Cost cost_of_fight(const Sheets *sheets, int fighters, int turns, Cost empty)
{
    SCOPED_TEXT script = {0};
    text_addf(&script, "seed 1\nrules %s\nfoe %d Rat: %s\n", sheets->rules, fighters / 2, sheets->foe);
    for (int nth = 0; nth < fighters / 2; nth++)
        text_addf(&script, "hero Number%d: %s\n", nth, sheets->hero);
    while (turns-- > 0)
        text_add(&script, "turn\n");
    Cost cost = cost_of(text_string(&script));
    return (Cost){cost.seconds - empty.seconds, cost.megabytes - empty.megabytes};
}

static bool compare(const char *rules, const char *what, Cost small, Cost large)
{
    double time = large.seconds / small.seconds;
    double memory = large.megabytes / small.megabytes;
    bool met = time <= GOAL && memory <= GOAL;
    printf("%-12s %-32s time %4.1f× (%4.0f ms)  memory %4.1f× (%3.0f MB)%s\n", rules, what, time,
           1000 * large.seconds, memory, large.megabytes, met ? "" : "  MISSED");
    return met;
}

int main(void)
{
    const Sheets *all[] = {&SAVING_ROLL, &CLASSIC, &DUEL};
    Cost empty = cost_of("");
    bool met = true;
    for (int i = 0; i < COUNT(all); i++) {
        met &= compare(all[i]->rules, "100 to 1,000 fighters, 20 turns",
                       cost_of_fight(all[i], 100, 20, empty), cost_of_fight(all[i], 1000, 20, empty));
        met &= compare(all[i]->rules, "300 to 3,000 turns, 10 fighters",
                       cost_of_fight(all[i], 10, 300, empty), cost_of_fight(all[i], 10, 3000, empty));
    }
    printf("The goal is at most %d× for each.\n", GOAL);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
