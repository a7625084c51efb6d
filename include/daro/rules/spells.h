/* Spells, under Tunnels & Trolls. */
#pragma once

#include "daro/rules/melee.h"
#include "daro/rules/play.h"

/* Declares a spell for the coming turn; with no turn to come, it works at once. */
bool spell_declare(Play *play, int who, Spell spell);
/* Casts those declared: healing first. Each caster returns to melee. */
void spells_resolve(Play *play, Melee *melee);
/* Only sets the multipliers that spells_resolve would. */
void spells_foresee(Melee *melee);
/* WIZ if the sheet has it, else ST. */
Attribute spell_source(const Fighter *caster);
