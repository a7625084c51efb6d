/* Bytes from the terminal, as keys. The only file that knows libtermkey. */
#pragma once

#include "daro/base/text.h"

/* A key is a character, or one of these. */
enum {
    KEY_NONE = 0,
    KEY_ENTER = -1,
    KEY_ESCAPE = -2,
    KEY_TAB = -3,
    KEY_BACK_TAB = -4,
    KEY_BACKSPACE = -5,
    KEY_DELETE = -6,
    KEY_UP = -7,
    KEY_DOWN = -8,
    KEY_LEFT = -9,
    KEY_RIGHT = -10,
    KEY_HOME = -11,
    KEY_END = -12,
    KEY_PAGE_UP = -13,
    KEY_PAGE_DOWN = -14,
    KEY_PASTE = -15,
    KEY_CONTROLS = -1000,
};

#define KEY_CONTROL(letter) (KEY_CONTROLS + (letter))

typedef struct {
    int code;
    /* For KEY_PASTE, until the next key. Its only control character is the line end. NULL if it was too long.
     */
    const char *pasted;
} Key;

typedef struct Keyboard Keyboard;

Keyboard *keyboard_open(void);
void keyboard_close(Keyboard *keyboard);
/* Reads what is waiting on standard input. False at its end. */
bool keyboard_read(Keyboard *keyboard);
/* False when no whole key is left. With `impatient`, the start of one counts as it is: a lone Escape. */
bool keyboard_next(Keyboard *keyboard, bool impatient, Key *key);
/* How many milliseconds to wait for the rest of a key before being impatient; −1 if none has begun. */
int keyboard_patience(const Keyboard *keyboard);

/* "Enter", "→", "Ctrl-R" or "q". */
Phrase key_name(int code);
