/* A way of resolving blows. Each has one of these; turn.h is how they are called. */
#pragma once

#include "daro/rules/melee.h"
#include "daro/rules/play.h"
#include "daro/rules/rules.h"
#include "daro/rules/upshot.h"

/* One attack that a fighter is about to make. */
typedef struct {
    int level;   /* of the saving roll */
    int needed;  /* the least roll that hits */
    double hit;  /* the chance of that */
    Dice damage; /* with every add that counts */
    int times;   /* a spell's multiplier on the dice */
} Blow;

/* What the coming turn holds for one fighter. */
typedef struct {
    int target;
    int attack; /* as cut to the adds */
    int defend;
    int blow_count;
    Blow blow[2];
    /* Under the clash rules: */
    bool rolls;    /* it rolls for its clash */
    bool idle;     /* it is in no clash */
    int bonus;     /* all that it adds to its roll; for one who never rolls, its combat total */
    int outnumber; /* the part of that from outnumbering */
    int beat;      /* the target's combat total, or in a Duel its bonus */
    int beat_outnumber;
    double draw; /* the chances, beside blow[0].hit */
    double lose;
} Prospect;

typedef ARRAY(Declared) Choices;

struct Mechanism {
    bool (*check_sheet)(const Fight *fight, const Fighter *fighter, Error *error);
    /* Fills in what is its own, for a standing fighter. */
    void (*prospect)(const Melee *melee, int who, Prospect *prospect);
    /* What a fighter would roll for this kind; false if it never makes such a roll. Sets `several` where each
     * hit has one of its own. */
    bool (*throw_for)(const Melee *melee, RollId id, Throw *throw, bool *several);
    /* Rolls and lands every blow of a turn. Statuses and derived numbers are left as they were. */
    void (*blows)(Play *play, const Melee *melee);
    /* One attack outside the turn. NULL where there is none. */
    void (*strike)(Play *play, const Melee *melee, int who, int target);
    bool (*anyone_can_wound)(const Melee *melee);
    /* Adds what a fighter may declare against its present target, least attack and then least defend first.
     * False if they are more than `most`; then it adds an even spread of the useful ones. */
    bool (*choices)(const Melee *melee, int who, int most, Choices *choices);
    /* Fills an empty `upshots` with all that `blows` can do to the watched. False if the allowance runs out.
     */
    bool (*chances)(const Melee *melee, const Watch *watch, Upshots *upshots);
    /* May be NULL. */
    void (*on_victory)(Play *play);
};

extern const Mechanism SAVING_ROLL_COMBAT, CLASSIC_COMBAT, CLASH_COMBAT;

static inline const Mechanism *mechanism_of(const Fight *fight)
{
    return RULE_SETS[fight->rules].mechanism;
}
