/* The terminal: its modes, and painting a page on it. The only file that knows ncurses. */
#pragma once

#include "daro/report/ink.h"

typedef struct Terminal Terminal;

typedef struct {
    int width;
    int height;
} Size;

/* Whether there is a terminal that can hold a screen. */
bool terminal_check(Error *error);
/* NULL on failure. Without `ascii`, it is still ASCII where the locale is not UTF-8. */
Terminal *terminal_open(bool ascii, Error *error);
/* Leaves the terminal as it was found. */
void terminal_close(Terminal *terminal);
/* Gives the terminal back for a while, and takes it again. */
void terminal_leave(Terminal *terminal);
void terminal_return(Terminal *terminal);

/* Asks the terminal; the next paint is whole. */
Size terminal_resize(Terminal *terminal);
/* Takes the page over. What passes an edge is cut. */
void terminal_paint(Terminal *terminal, Page *page);
