/* Saving-roll fighters as tables, for the tuned solver and the tuned sampler. They need a fight in which only
 * health and targets change. */
#pragma once

#include "daro/dice/chance.h"
#include "daro/rules/melee.h"

enum { MOST_TUNED_DICE = 256 };

/* What a fighter brings to a turn that it begins with some health. */
typedef struct {
    int adds; /* that it may split */
    int attack;
    int defend;
    Dice damage[2]; /* by hand */
} Form;

/* Whether the rules are those of saving rolls, with no surprise, spell, flight or running mark to come, and
 * no one has more dice than the tables are made for. */
bool has_forms(const Fight *fight);
Form form_at(const Fight *fight, int who, int health);
/* How many attacks it makes in a turn. */
int hands_of(const Fight *fight, int who);

/* How each count of dice can fall, worked out when it is first asked for. A zeroed one is empty. */
typedef struct {
    Showings by_count[MOST_TUNED_DICE + 1];
} DiceBook;

const Showings *dice_book_page(DiceBook *book, int count, const Settings *settings);
void dice_book_free(DiceBook *book);
