/* Foes, written as the commands that would bring them in. */
#pragma once

#include "daro/fight/fight.h"
#include "daro/report/ink.h"

/* The `foe` lines that give the fight's standing foes, as plain text. */
void foe_lines_add(Page *page, const Fight *fight);
