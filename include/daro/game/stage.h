/* Moving between scenes. For game/ alone; the caller holds the transaction. */
#pragma once

#include "daro/game/game.h"

/* Leaves the present scene, and starts one as `fight` stands, which it takes over. */
void stage_open(Game *game, Fight *fight);
/* No fighters, under the house rules or the defaults. */
bool stage_empty(Game *game, Error *error);
/* Everyone on the roster. */
bool stage_camp(Game *game, Error *error);
bool stage_resume(Game *game, int scene, Error *error);
/* Reads a scene into the game. */
void stage_load(Game *game, int scene);

/* Whether a foe must start a new scene rather than come into this one. */
bool stage_is_camp(const Fight *fight);
/* The fight that would follow, under the same rules: empty, or with those who would come along. */
Fight stage_next(const Fight *fight, bool with_party);
/* The same, for a command that cannot be played in camp. A waiting wave or surprise comes with the party. */
Fight stage_start(const Fight *camp, bool with_party);
/* Adds a character with its sheet as it is, and gives its index. */
int stage_bring(Fight *fight, const Fighter *character);
/* Puts a new sheet on a fighter. AP written on it go through the ledger. */
void stage_take_sheet(Play *play, int who, const Fighter *sheet);
