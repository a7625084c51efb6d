#include "daro/odds/form.h"

#include "daro/rules/derive.h"
#include "daro/rules/saving_roll.h"

/* With spite the table for n dice has 2n² rows, not 5n. */
enum { MOST_SPITEFUL_DICE = 64 };

static bool is_steady(const Fight *fight, const Fighter *fighter)
{
    for (int slot = 0; slot < mark_count(fighter); slot++)
        if (fighter->mark[slot].hurt > 0 || fighter->mark[slot].turns > 0)
            return false;
    int most_dice = fight->settings.spite ? MOST_SPITEFUL_DICE : MOST_TUNED_DICE;
    for (int hand = 0; hand < weapons_in_use(fighter); hand++)
        if (weapon_dice(fighter, hand, &fight->settings).count > most_dice)
            return false;
    return fighter->declared.action != ACTION_FLEE && fighter->declared.action != ACTION_CAST;
}

bool has_forms(const Fight *fight)
{
    if (!plays(fight, WITH_SPLIT) || fight->surprised != SURPRISED_NONE)
        return false;
    for_each (const Fighter, fighter, &fight->fighters)
        if (stands(fighter) && !is_steady(fight, fighter))
            return false;
    return true;
}

/* Adds only shrink, so cutting the split once gives what cutting it turn after turn would. */
Form form_at(const Fight *fight, int who, int health)
{
    Fighter fighter = *fighter_at(fight, who);
    fighter.health.now = health;
    fighter.derived = derive(&fighter, &fight->settings);
    cut_split(fight, &fighter);
    Form form = {.adds = adds_to_split(fight, &fighter),
                 .attack = fighter.declared.attack,
                 .defend = fighter.declared.defend};
    for (int hand = 0; hand < weapons_in_use(&fighter); hand++)
        form.damage[hand] = damage_dice(&fighter, hand, &fight->settings);
    return form;
}

int hands_of(const Fight *fight, int who)
{
    return attacks(fight, fighter_at(fight, who)) ? weapons_in_use(fighter_at(fight, who)) : 0;
}

const Showings *dice_book_page(DiceBook *book, int count, const Settings *settings)
{
    if (!book->by_count[count].items)
        book->by_count[count] = dice_showings(count, settings->spite);
    return &book->by_count[count];
}

void dice_book_free(DiceBook *book)
{
    for (int count = 0; count < COUNT(book->by_count); count++)
        array_free(&book->by_count[count]);
}
