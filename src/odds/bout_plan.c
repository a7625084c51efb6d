/* Best play in a bout, from the lowest healths up.
 *
 * The wounds dealt and taken in a turn are independent, so they are summed one after the other. What a hit
 * does depends only on how many adds are spent, and whether it lands only on where they go; so the sums are
 * made once for each pattern of hits and each number spent, and a split is then a few multiplications. */
#include <string.h>

#include "daro/base/numbers.h"
#include "daro/odds/bout.h"
#include "daro/odds/ending.h"
#include "daro/odds/plan.h"
#include "daro/rules/chances.h"

enum { MOST_ADDS = 500, MOST_STEPS = 600000000 };

typedef struct {
    short attack;
    short defend;
} Split;

/* The tables are by the chooser's health, and then by the other's. */
struct BoutPlan {
    int who;
    int other;
    int stride;
    double victory;
    Split *splits;
};

typedef double Weights[MOST_PATTERNS];

/* What follows from spending so many adds on attack and defend. */
typedef struct {
    Hurts dealt;
    double worth[MOST_PATTERNS][MOST_PATTERNS]; /* in the present state, by the patterns taken and dealt */
} Spending;

typedef struct {
    Bout *bout;
    Side side;
    const Corner *own;
    const Corner *other;
    BoutPlan *plan;
    Allowance allowance;
    UsefulSplits useful; /* at full health */
    double *victory;     /* 0 where it is not yet solved, so that a turn without a wound adds nothing */
    double *after;       /* by the pattern taken, and then by the other's health after the turn */
    Spending *spendings; /* by adds spent; those that no useful split spends are empty */
    int most_dealt;
    Weights *dealing; /* by lead, from −`leads` */
    Weights *taking;
    int leads;
} Planner;

static bool is_spent(const Planner *planner, int spent)
{
    return spent <= planner->useful.most_attack || spent >= planner->useful.least_defend;
}

static void ready_spendings(Planner *planner, const Form *form)
{
    planner->most_dealt = 0;
    for (int spent = 0; spent <= form->adds; spent++) {
        Hurts *dealt = &planner->spendings[spent].dealt;
        if (!is_spent(planner, spent))
            continue;
        hurts_free(dealt);
        *dealt = bout_hurts(planner->bout, planner->side, form, spent, &planner->allowance);
        planner->most_dealt =
            max_int(planner->most_dealt, dealt->of[patterns_of(planner->own) - 1].chances.count - 1);
    }
}

/* The chance of victory after the wound taken, for each health that the other may be left with. */
static int64_t sum_taken(Planner *planner, const Wounds *taken, int health, int left, double *after)
{
    int stride = planner->plan->stride;
    int from = max_int(left - planner->most_dealt, 0);
    int count = left - from + 1;
    int end = min_int(taken->chances.count, health);
    const double *row = planner->victory + (ptrdiff_t)health * stride + from;
    memset(after + from, 0, (size_t)count * sizeof *after);
    if (taken->chances.items[0] > 0)
        add_scaled(after + from, row, count, taken->chances.items[0]);
    for (int lost = taken->least; lost < end; lost++)
        add_scaled(after + from, row - (ptrdiff_t)lost * stride, count, taken->chances.items[lost]);
    return (int64_t)count * max_int(end - taken->least, 1);
}

static double sum_dealt(const Wounds *dealt, const double *after, int left)
{
    const double *chance = dealt->chances.items;
    double sum = chance[0] * after[left];
    if (dealt->least >= left)
        return sum + dealt->any * after[0];
    for (int lost = dealt->least; lost < dealt->chances.count; lost++)
        sum += chance[lost] * after[max_int(left - lost, 0)];
    return sum;
}

static int64_t sum_worths(Planner *planner, int health, int left)
{
    const Hurts *taken = hurts_at(planner->other, left);
    int64_t sums = 0;
    for (int their = 0; their < patterns_of(planner->other); their++) {
        sums += sum_taken(planner, &taken->of[their], health, left, planner->after);
        for (int spent = 0; spent <= planner->own->forms.items[health].adds; spent++) {
            Spending *spending = &planner->spendings[spent];
            if (!is_spent(planner, spent))
                continue;
            spending->worth[their][MISS] = planner->after[left];
            for (int ours = 1; ours < patterns_of(planner->own); ours++) {
                const Wounds *dealt = &spending->dealt.of[ours];
                spending->worth[their][ours] = sum_dealt(dealt, planner->after, left);
                sums += 2 * (dealt->chances.count - dealt->least + 1);
            }
        }
    }
    return sums;
}

/* The chance of victory with one split, as a fraction: a turn without a wound is a loop, so the rest is
 * divided by the chance of leaving. */
typedef struct {
    double sum;
    double leave;
} Worth;

static inline Worth worth_of(const Spending *spending, const Hurts *taken, const double *dealing,
                             const double *taking, int ours, int theirs)
{
    Worth worth = {0, 0};
    double no_wound = dealing[MISS];
    double wounded = 0;
    for (int our = 1; our < ours; our++) {
        worth.leave += dealing[our] * spending->dealt.of[our].any;
        no_wound += dealing[our] * spending->dealt.of[our].chances.items[0];
    }
    for (int their = 0; their < theirs; their++) {
        double sum = dealing[MISS] * spending->worth[their][MISS];
        for (int our = 1; our < ours; our++)
            sum += dealing[our] * spending->worth[their][our];
        worth.sum += taking[their] * sum;
        wounded += their == MISS ? 0 : taking[their] * taken->of[their].any;
    }
    worth.leave += no_wound * wounded;
    return worth;
}

/* Always inlined, so that the loops over patterns unroll where their counts are constants. */
static inline __attribute__((always_inline)) int choose(Planner *planner, int health, int left, int ours,
                                                        int theirs)
{
    const Form *other = &planner->other->forms.items[left];
    const Hurts *taken = hurts_at(planner->other, left);
    int adds = planner->own->forms.items[health].adds;
    int state = health * planner->plan->stride + left;
    int tried = 0;
    double best = 0;
    double to_beat = 0;
    for (int attack = 0; attack <= min_int(planner->useful.most_attack, adds); attack++) {
        const double *dealing = planner->dealing[planner->leads + attack - other->defend];
        for (int defend = 0; attack + defend <= adds;
             defend = defend ? defend + 1 : planner->useful.least_defend, tried++) {
            Worth worth = worth_of(&planner->spendings[attack + defend], taken, dealing,
                                   planner->taking[planner->leads + other->attack - defend], ours, theirs);
            if (worth.sum > to_beat * worth.leave && worth.leave > 0) {
                best = worth.sum / worth.leave;
                to_beat = best * CLEARLY_BETTER;
                planner->plan->splits[state] = (Split){(short)attack, (short)defend};
            }
        }
    }
    planner->victory[state] = best;
    return tried * ours * theirs;
}

static bool solve_state(Planner *planner, int health, int left)
{
    int ours = patterns_of(planner->own);
    int theirs = patterns_of(planner->other);
    int64_t sums = sum_worths(planner, health, left);
    int tried = ours == 2 && theirs == 2   ? choose(planner, health, left, 2, 2)
                : ours == 4 && theirs == 2 ? choose(planner, health, left, 4, 2)
                                           : choose(planner, health, left, ours, theirs);
    return spend_sums(&planner->allowance, sums + 2 * (int64_t)tried);
}

/* To be reached, a state must be at least one wound below the start, and that wound was dealt when the other
 * had at least the health that it has now. This is the least such health for a chooser who has lost `lost`.
 */
static int highest_reached(const Planner *planner, int lost)
{
    int left = planner->other->health;
    int highest = 0;
    for (; lost > 0 && left > 0 && highest == 0; left--)
        for (int pattern = 1; pattern < patterns_of(planner->other); pattern++) {
            const Wounds *taken = &hurts_at(planner->other, left)->of[pattern];
            highest = taken->any > 0 && taken->least <= lost ? left : highest;
        }
    return lost > 0 ? highest : left;
}

static bool solve_states(Planner *planner)
{
    bool monster = fighter_at(&planner->bout->fight, planner->own->who)->monster;
    for (int health = 1; health <= planner->own->health; health++) {
        if (health == 1 || monster)
            ready_spendings(planner, &planner->own->forms.items[health]);
        planner->victory[(ptrdiff_t)health * planner->plan->stride] = 1;
        int highest = highest_reached(planner, planner->own->health - health);
        for (int left = 1; left <= highest; left++)
            if (!solve_state(planner, health, left))
                return false;
    }
    return true;
}

/* Leaving out the useless splits assumes that a deeper wound is never worse to deal. That holds unless the
 * other is a monster whose adds are below 0, since those rise as it is wounded. */
static UsefulSplits splits_to_try(Bout *bout, int who, int other)
{
    Melee melee;
    melee_count(&melee, &bout->fight);
    UsefulSplits useful = useful_splits(&melee, who);
    const Fighter *opponent = fighter_at(&bout->fight, other);
    return opponent->monster && opponent->derived.adds < 0 ? (UsefulSplits){useful.adds, useful.adds, 1}
                                                           : useful;
}

static Weights *weights_by_lead(const Planner *planner, Side side)
{
    Weights *weights = allocate(2 * planner->leads + 1, sizeof *weights);
    for (int lead = -planner->leads; lead <= planner->leads; lead++)
        bout_weights(planner->bout, side, lead, weights[planner->leads + lead]);
    return weights;
}

static BoutPlan *make_plan(Planner *planner)
{
    int stride = planner->other->health + 1;
    int states = (planner->own->health + 1) * stride;
    BoutPlan *plan = planner->plan = allocate(1, sizeof *plan);
    *plan = (BoutPlan){planner->own->who, planner->other->who, stride, 0, allocate(states, sizeof(Split))};
    planner->victory = allocate(states, sizeof(double));
    planner->after = allocate(stride, sizeof(double));
    planner->spendings = allocate(planner->useful.adds + 1, sizeof(Spending));
    planner->dealing = weights_by_lead(planner, planner->side);
    planner->taking = weights_by_lead(planner, other_side(planner->side));
    bool solved = solve_states(planner);
    plan->victory = planner->victory[states - 1];
    for (int spent = 0; spent <= planner->useful.adds; spent++)
        hurts_free(&planner->spendings[spent].dealt);
    free(planner->spendings);
    free(planner->victory);
    free(planner->after);
    free(planner->dealing);
    free(planner->taking);
    if (solved)
        return plan;
    bout_plan_free(plan);
    return NULL;
}

BoutPlan *bout_plan_new(const Fight *fight, int who, const atomic_bool *cancel)
{
    Planner planner = {.side = fighter_at(fight, who)->side, .allowance = {MOST_STEPS, cancel}};
    /* The table has no place for a win by one who falls, which someone's earlier flight can give the foes. */
    if (planner.side == SIDE_FOES && ending_with(fight, false, false) != ENDS_BOTH_FELL)
        return NULL;
    planner.bout = bout_new(fight, who, &planner.allowance);
    if (!planner.bout)
        return NULL;
    planner.own = &planner.bout->corner[planner.side];
    planner.other = &planner.bout->corner[other_side(planner.side)];
    planner.useful = splits_to_try(planner.bout, who, planner.other->who);
    const Form *other = &planner.other->forms.items[planner.other->health];
    planner.leads = max_int(planner.useful.adds, max_int(other->attack, other->defend));
    BoutPlan *plan = planner.useful.adds <= MOST_ADDS ? make_plan(&planner) : NULL;
    bout_free(planner.bout);
    return plan;
}

void bout_plan_free(BoutPlan *plan)
{
    if (plan)
        free(plan->splits);
    free(plan);
}

double bout_plan_victory(const BoutPlan *plan)
{
    return plan->victory;
}

Declared bout_plan_choice(const BoutPlan *plan, const Fight *fight)
{
    const Fighter *fighter = fighter_at(fight, plan->who);
    Split split =
        plan->splits[fighter->health.now * plan->stride + fighter_at(fight, plan->other)->health.now];
    Declared choice = fighter->declared;
    choice.attack = split.attack;
    choice.defend = split.defend;
    choice.target = plan->other;
    return choice;
}
