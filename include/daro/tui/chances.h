/* The party's chance of victory in fights that have not begun, with sensible play, in the background. */
#pragma once

#include "daro/tui/app.h"

typedef ARRAY(Fight) Fights;

/* Takes the fights over. */
Job *chances_ask(App *app, Fights *fights);
/* Inked: "92.7%" or "≈64%" in the ink of its danger; "…" until it is known; empty where a side is empty. */
Phrase chances_phrase(Job *job, int nth);
Phrase victory_phrase(Estimate victory);
