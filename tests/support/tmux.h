/* The real screen, in a tmux server of its own. Any that a failed test leaves behind is ended at exit. */
#pragma once

#include "support/scratch.h"

typedef struct {
    Phrase folder; /* holds the socket, and how the program ended */
    int keys;      /* how many have been sent */
} Tmux;

/* Starts build/asan/daro. `arguments` and `environment` ("NAME=value …", or "") are read by the shell. */
Tmux tmux_start(int width, int height, const char *environment, const char *arguments);
/* At 80×24, in UTF-8. */
Tmux tmux_play(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, on these lines and with seed 1, in the folder's campaign "a.daro". */
Tmux tmux_play_lines(const Phrase *folder, const char *lines);
/* Waits for the program to end, ends the server, and gives the exit status. What a sanitizer found fails the
 * test. */
int tmux_finish(Tmux *tmux);
/* Presses q, and fails unless the program then ends with status 0. */
void tmux_quit(Tmux *tmux);

/* Each character is a key, and so is each of tmux's names in angle brackets: "n6 gob<Enter><C-r>". */
void tmux_keys(Tmux *tmux, const char *keys);
/* Types a line at the `:` prompt. */
void tmux_command(Tmux *tmux, const char *line);
void tmux_paste(Tmux *tmux, const char *text);
void tmux_resize(Tmux *tmux, int width, int height);

/* The screen as it is now; with `colours`, with its escape sequences. The caller frees it. */
Text tmux_capture(const Tmux *tmux, bool colours);
/* These wait until the text is on the screen, or is not, and fail with the screen if that never comes. Any
 * run of spaces and line ends matches one space. */
void tmux_expect(const Tmux *tmux, const char *text);
void tmux_expect_gone(const Tmux *tmux, const char *text);
