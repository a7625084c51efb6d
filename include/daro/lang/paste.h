/* Stat blocks as they are pasted, or typed in the new-foe box. */
#pragma once

#include "daro/fight/fight.h"
#include "daro/lang/lines.h"

/* Adds a clean `hero` or `foe` line for each fighter in the text, as it was understood: `3 orcs MR 20` gives
 * `foe 3 Orc: MR 20`. A name with no sheet gives a line with none. Lines that already start with `hero`,
 * `foe` or `ally` keep that word. A sheet with no health, or for a hero who is present, stays as it was
 * typed, since it will be read as an edit. On failure nothing is added. */
bool paste_read(const char *text, const Fight *fight, Side side, Lines *lines, Error *error);
