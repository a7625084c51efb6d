/* The end of the log, for the views that show it. */
#pragma once

#include "daro/tui/app.h"

/* Under a rule, in at most so many lines. */
void compose_log(Page *page, const App *app, const char *title, Size room);
