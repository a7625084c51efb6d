/* Scripts played on a Game, and what came of them. Whatever goes wrong here fails the test. */
#pragma once

#include "daro/game/game.h"
#include "support/testing.h"

/* `SCOPED_GAME game = played("…");` is closed at the end of its block. */
#define SCOPED_GAME __attribute__((cleanup(leave_game))) Game *

/* Opens a campaign for writing, with a pool of its own. A NULL path gives one in memory. */
Game *opened(const char *path) __attribute__((returns_nonnull));
/* A campaign in memory, with the script played as a new fight. Its dice are seeded. */
Game *played(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
/* Closes the game, frees its pool, and leaves NULL. */
void leave_game(Game **game);

/* Each runs the script's lines as one batch. */
void play(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);
bool try_batch(Game *game, const char *script, Batch batch, Error *error);
/* The script is refused in words that hold `part`, and the fight and the tray are as they were. */
void assert_refused(Game *game, const char *script, const char *part);

/* By its whole name, in the present scene. Good until the next command. */
const Fighter *named(const Game *game, const char *name) __attribute__((returns_nonnull));
int health_of(const Game *game, const char *name);

/* The present scene's events that are not undone. The caller frees the array. */
Events events_of(Game *game);
/* In these two, `name` is who acts or else the target of an event with no actor; NULL is anyone. */
int count_events(Game *game, EventKind kind, const char *name);
Event last_event(Game *game, EventKind kind, const char *name);

/* Says which field differs. The fights may be of different pools. */
void assert_same_fight(const Fight *got, const Fight *wanted);
/* The campaign passes `daro check`. */
void assert_sound(Game *game);
