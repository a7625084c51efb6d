/* The roster. A character is its fighter in the scene that it was last in; the roster only points there. */
#pragma once

#include "daro/store/scenes.h"

typedef ARRAY(Fighter) Roster;

/* Adds the characters last seen outside a scene, oldest first, retired ones too. For all of them, give 0. */
void roster_load(Store *store, int outside, Roster *roster);
int roster_next_number(Store *store);

/* A character has come into a scene at a step, or that step is undone. */
void roster_enter(Store *store, int scene, int step, int who, int character);
void roster_leave(Store *store, int scene, int who);
/* Points each character of the scene back to it. Gives the last step at which one of those that had been
 * elsewhere first came in, or 0. */
int roster_reclaim(Store *store, int scene);
