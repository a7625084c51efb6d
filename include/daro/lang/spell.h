/* SPELL in `cast WHO SPELL`: one from the list, such as `Poor Baby heal 3`, or one spelled out, such as
 * `Frost cost 8 damage 15`; either with `target WHO`. */
#pragma once

#include "daro/fight/fight.h"
#include "daro/lang/words.h"

/* Reads to the end of the line. */
bool spell_read(Words *words, const Fight *fight, Spell *spell, Error *error);
/* Spelled out, so that it reads back the same whatever the list holds. */
void spell_write(Text *text, const Fight *fight, const Spell *spell);
