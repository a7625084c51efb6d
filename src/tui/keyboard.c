#include "daro/tui/keyboard.h"

#include <errno.h>
#include <termkey.h>
#include <unistd.h>

#include "daro/base/limits.h"
#include "daro/base/unicode.h"

enum { PATIENCE = 25, PASTE_BEGINS = 200, PASTE_ENDS = 201, MOST_PASTED = 64 * MAX_LINE };

struct Keyboard {
    TermKey *termkey;
    bool begun;  /* the start of a key is waiting for its rest */
    int pending; /* a key to give next */
    bool pasting;
    bool after_return;
    Text pasted;
};

/* Keypad Enter, and tmux's Find and Select, are folded into their usual keys. */
static const struct {
    TermKeySym symbol;
    int code;
    const char *name;
} SYMBOLS[] = {
    {TERMKEY_SYM_ENTER, KEY_ENTER, "Enter"},
    {TERMKEY_SYM_KPENTER, KEY_ENTER, NULL},
    {TERMKEY_SYM_ESCAPE, KEY_ESCAPE, "Esc"},
    {TERMKEY_SYM_TAB, KEY_TAB, "Tab"},
    {TERMKEY_SYM_NONE, KEY_BACK_TAB, "Shift-Tab"},
    {TERMKEY_SYM_BACKSPACE, KEY_BACKSPACE, "Backspace"},
    {TERMKEY_SYM_DELETE, KEY_DELETE, "Del"},
    {TERMKEY_SYM_UP, KEY_UP, "↑"},
    {TERMKEY_SYM_DOWN, KEY_DOWN, "↓"},
    {TERMKEY_SYM_LEFT, KEY_LEFT, "←"},
    {TERMKEY_SYM_RIGHT, KEY_RIGHT, "→"},
    {TERMKEY_SYM_HOME, KEY_HOME, "Home"},
    {TERMKEY_SYM_FIND, KEY_HOME, NULL},
    {TERMKEY_SYM_END, KEY_END, "End"},
    {TERMKEY_SYM_SELECT, KEY_END, NULL},
    {TERMKEY_SYM_PAGEUP, KEY_PAGE_UP, "PgUp"},
    {TERMKEY_SYM_PAGEDOWN, KEY_PAGE_DOWN, "PgDn"},
    {TERMKEY_SYM_SPACE, ' ', "Space"},
};

Phrase key_name(int code)
{
    for (int i = 0; i < COUNT(SYMBOLS); i++)
        if (SYMBOLS[i].code == code)
            return phrase("%s", SYMBOLS[i].name);
    return code < 0 ? phrase("Ctrl-%c", code - KEY_CONTROL('a') + 'A') : phrase("%c", code);
}

Keyboard *keyboard_open(void)
{
    Keyboard *keyboard = allocate(1, sizeof *keyboard);
    int flags = TERMKEY_FLAG_NOTERMIOS | TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP;
    keyboard->termkey = termkey_new_abstract(getenv("TERM"), flags);
    if (!keyboard->termkey)
        abort();
    termkey_set_canonflags(keyboard->termkey, TERMKEY_CANON_DELBS);
    termkey_set_buffer_size(keyboard->termkey, MAX_LINE);
    return keyboard;
}

void keyboard_close(Keyboard *keyboard)
{
    termkey_destroy(keyboard->termkey);
    array_free(&keyboard->pasted);
    free(keyboard);
}

bool keyboard_read(Keyboard *keyboard)
{
    char bytes[MAX_LINE / 2];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0)
        termkey_push_bytes(keyboard->termkey, bytes, (size_t)count);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

int keyboard_patience(const Keyboard *keyboard)
{
    return keyboard->begun && !keyboard->pasting ? PATIENCE : -1;
}

static int code_of(const TermKeyKey *key)
{
    bool control = key->modifiers & TERMKEY_KEYMOD_CTRL;
    for (int i = 0; key->type == TERMKEY_TYPE_KEYSYM && i < COUNT(SYMBOLS); i++)
        if (SYMBOLS[i].symbol == key->code.sym)
            return SYMBOLS[i].code == KEY_TAB && key->modifiers & TERMKEY_KEYMOD_SHIFT ? KEY_BACK_TAB
                                                                                       : SYMBOLS[i].code;
    if (key->type != TERMKEY_TYPE_UNICODE)
        return KEY_NONE;
    int character = (int)key->code.codepoint;
    if (!control)
        return character < 0 || character > 0x10FFFF || unicode_is_control(character) ? KEY_NONE : character;
    if (character == 'h' || character == 'j')
        return character == 'h' ? KEY_BACKSPACE : KEY_ENTER;
    return character >= 'a' && character <= 'z' ? KEY_CONTROL(character) : KEY_NONE;
}

static long bracket_of(Keyboard *keyboard, const TermKeyKey *key)
{
    long arguments[16];
    size_t count = COUNT(arguments);
    unsigned long command = 0;
    bool read = key->type == TERMKEY_TYPE_UNKNOWN_CSI &&
                termkey_interpret_csi(keyboard->termkey, key, arguments, &count, &command) == TERMKEY_RES_KEY;
    return read && command == '~' && count > 0 ? arguments[0] : 0;
}

static void add_pasted(Keyboard *keyboard, const TermKeyKey *key)
{
    int code = code_of(key);
    bool line_feed = code == KEY_ENTER && key->type == TERMKEY_TYPE_UNICODE;
    bool repeats_line_end = line_feed && keyboard->after_return;
    keyboard->after_return = code == KEY_ENTER && !line_feed;
    if (keyboard->pasted.count > MOST_PASTED || repeats_line_end)
        return;
    if (code == KEY_ENTER || code == KEY_TAB)
        text_add(&keyboard->pasted, code == KEY_ENTER ? "\n" : " ");
    else if (code > 0)
        unicode_add(&keyboard->pasted, code);
}

/* True if the key, or the paste that it ends, is one to give. */
static bool translate(Keyboard *keyboard, const TermKeyKey *read, Key *key)
{
    long bracket = bracket_of(keyboard, read);
    if (bracket == PASTE_BEGINS && !keyboard->pasting) {
        keyboard->pasting = true;
        text_cut(&keyboard->pasted, 0);
        return false;
    }
    if (bracket == PASTE_ENDS && keyboard->pasting) {
        keyboard->pasting = false;
        *key = (Key){KEY_PASTE, keyboard->pasted.count > MOST_PASTED ? NULL : text_string(&keyboard->pasted)};
        return true;
    }
    if (keyboard->pasting) {
        add_pasted(keyboard, read);
        return false;
    }
    *key = (Key){.code = code_of(read)};
    /* No key has Alt, so this was Escape with another key hard on its heels. */
    if (read->modifiers & TERMKEY_KEYMOD_ALT) {
        keyboard->pending = key->code;
        key->code = KEY_ESCAPE;
    }
    return key->code != KEY_NONE;
}

bool keyboard_next(Keyboard *keyboard, bool impatient, Key *key)
{
    if (keyboard->pending != KEY_NONE) {
        *key = (Key){.code = keyboard->pending};
        keyboard->pending = KEY_NONE;
        return true;
    }
    for (;;) {
        TermKeyKey read;
        bool jammed = termkey_get_buffer_remaining(keyboard->termkey) < MAX_LINE / 2;
        TermKeyResult result = termkey_getkey(keyboard->termkey, &read);
        if (result == TERMKEY_RES_AGAIN && (impatient || jammed))
            result = termkey_getkey_force(keyboard->termkey, &read);
        keyboard->begun = result == TERMKEY_RES_AGAIN;
        if (result != TERMKEY_RES_KEY)
            return false;
        if (translate(keyboard, &read, key))
            return true;
    }
}
