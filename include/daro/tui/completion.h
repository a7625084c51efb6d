/* What Tab offers at the command prompt. */
#pragma once

#include "daro/tui/app.h"

/* Adds the words that could finish the line, and gives the offset at which they would start. */
int complete(App *app, const char *line, Page *candidates);
