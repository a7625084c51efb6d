/* The battle screen, shared between its composing and its keys. */
#pragma once

#include "daro/rules/turn.h"
#include "daro/tui/outlook.h"
#include "daro/tui/widgets.h"

typedef struct {
    View view;
    Fight shown; /* the game's, with the tactical foes' splits */
    Prospects prospects;
    bool deadlocked;
    Job *job;
    Outlook outlook;
    Outlook earlier; /* from before the last key */
    int outlook_for; /* the fighter and turn that those are about */
    int outlook_turn;
    bool wants_best; /* `b` was pressed before the advice was in */
    Scroll scroll;
    const char *what_if; /* the sandbox's title, or NULL */
} Battle;

extern const Binding BATTLE_BINDINGS[];

/* Takes the advice, or remembers to once it is in. */
void battle_take_best(Battle *battle);

/* The end of the log, under a rule, in just so many lines. */
void compose_log(Page *page, const App *app, const char *title, Size room);
