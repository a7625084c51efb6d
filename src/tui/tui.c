#include "daro/tui/tui.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "daro/tui/frame.h"
#include "daro/tui/signals.h"

enum { FOLLOW_MILLISECONDS = 100 };

typedef struct {
    App app;
    Terminal *terminal;
    Keyboard *keyboard;
    Size size;
    int fatal_signal;
    bool repaint;
} Screen;

static void take_signals(Screen *screen)
{
    for (int number = signals_next(); number != SIGNAL_NONE; number = signals_next()) {
        screen->repaint = true;
        if (number == SIGNAL_WAKE) {
            app_answered(&screen->app);
        } else if (number == SIGTSTP) {
            terminal_leave(screen->terminal);
            signals_obey(number);
            terminal_return(screen->terminal);
        } else if (number == SIGWINCH || number == SIGCONT) {
            screen->size = terminal_resize(screen->terminal);
        } else {
            screen->fatal_signal = number;
            screen->app.quitting = true;
        }
    }
}

/* All that have come, before one repaint. */
static void take_keys(Screen *screen, bool impatient)
{
    Key key;
    while (!screen->app.quitting && keyboard_next(screen->keyboard, impatient, &key)) {
        screen->repaint = true;
        if (key.code == KEY_CONTROL('l'))
            screen->size = terminal_resize(screen->terminal);
        else
            app_key(&screen->app, key);
    }
}

static void wait_for_news(Screen *screen, int signals)
{
    App *app = &screen->app;
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = signals, .events = POLLIN}};
    int patience = keyboard_patience(screen->keyboard);
    bool follows = !app_can_write(app);
    int ready = poll(sources, COUNT(sources), patience < 0 && follows ? FOLLOW_MILLISECONDS : patience);
    take_signals(screen);
    bool ended = sources[0].revents & POLLIN ? !keyboard_read(screen->keyboard) : sources[0].revents != 0;
    take_keys(screen, ready == 0);
    app->quitting |= ended;
    screen->repaint |= follows && app_follow(app);
}

static void run(Screen *screen, int signals)
{
    screen->size = terminal_resize(screen->terminal);
    screen->repaint = true;
    while (!screen->app.quitting) {
        if (screen->repaint) {
            Page page = {0};
            app_settle(&screen->app);
            frame_compose(&screen->app, &page, screen->size);
            terminal_paint(screen->terminal, &page);
        }
        screen->repaint = false;
        wait_for_news(screen, signals);
    }
}

bool tui_run(Game *game, Opening opening, Error *error)
{
    /* Before ncurses starts, or it would put in handlers of its own. */
    int signals = signals_open();
    if (signals < 0) {
        game_close(game);
        return refuse(error, "cannot start the screen: %s", strerror(errno));
    }
    Screen screen = {.terminal = terminal_open(opening.ascii, error)};
    if (screen.terminal) {
        screen.keyboard = keyboard_open();
        app_open(&screen.app, game, opening.audience, signals_wake);
        if (opening.greeting)
            app_say(&screen.app, "%s", opening.greeting);
        run(&screen, signals);
        keyboard_close(screen.keyboard);
        terminal_close(screen.terminal);
        app_close(&screen.app);
    } else {
        game_close(game);
    }
    if (screen.fatal_signal != 0)
        signals_obey(screen.fatal_signal);
    signals_close();
    return screen.terminal != NULL;
}
