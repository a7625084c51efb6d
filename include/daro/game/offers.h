/* What undone turns had, to be offered again: mending one slip should mean retyping one number. */
#pragma once

#include "daro/fight/step.h"
#include "daro/lang/lines.h"
#include "daro/store/store.h"

typedef struct {
    int turn;
    Tray typed;
    ARRAY(Fighter) fighters; /* as the turn began, for their declarations; none if it was never played */
} Offer;

typedef ARRAY(Offer) Offers;

/* Keeps what an undone step had. `before` is the fight that it started from. */
void offers_keep(Offers *offers, const Step *step, const Fight *before);
/* For the fight's coming turn, or NULL. */
const Offer *offer_for(const Offers *offers, const Fight *fight);
/* Adds the lines that would bring the declarations back to the offer's. Some may no longer be possible. */
void offer_declarations(const Offer *offer, const Fight *fight, Lines *lines);
Offers offers_copy(const Offers *offers);
/* Drops those of turns up to and including this one. */
void offers_drop(Offers *offers, int turn);
/* The file keeps their dice, but not their declarations. Loading adds those of the turns after this one. */
void offers_save(const Offers *offers, Store *store, int scene);
void offers_load(Offers *offers, Store *store, int scene, int turn);
