/* The players' screen. All that it shows is built for their audience. */
#include "daro/report/board.h"
#include "daro/report/log.h"
#include "daro/report/party.h"
#include "daro/report/record.h"
#include "daro/tui/log.h"
#include "daro/tui/views.h"
#include "daro/tui/widgets.h"

static Phrase title(const View *view)
{
    const Fight *fight = app_fight(view->app);
    if (in_camp(fight))
        return phrase(STRONG "Camp");
    Phrase state = fight->outcome == OUTCOME_ONGOING ? phrase("turn %d", fight->turns + 1)
                                                     : phrase("%s", outcome_words(fight->outcome));
    return phrase(STRONG "%s" PLAIN " · %s", record_title(&view->app->game->scene, fight).text, state.text);
}

static void add_party(Page *table, const Fight *fight, int width)
{
    Roster heroes = {0};
    for (int down = 0; down <= 1; down++)
        for_each (const Fighter, fighter, &fight->fighters)
            if (fighter->character && is_shown(fighter, FOR_PLAYERS) && (fighter->health.now <= 0) == down)
                array_push(&heroes, *fighter);
    if (heroes.count > 0)
        party_table(table, &heroes, width);
    else
        page_add(table, "The heroes have yet to gather.");
    array_free(&heroes);
}

static void compose(View *view, Page *page, Size room)
{
    const App *app = view->app;
    const Fight *fight = app_fight(app);
    Prospects prospects = turn_prospects(fight);
    Board board = {0};
    if (in_camp(fight))
        add_party(&board.lines, fight, room.width - 3);
    else
        board = board_build(
            &(BoardRequest){fight, &prospects, &app->story, FOR_PLAYERS, room.width - 3, true, NOBODY});
    if (board.lines.count + 3 < room.height)
        page_rule(page, "", room.width);
    scroll_compose(&(Scroll){.chosen = -1}, page, &board.lines, room);
    compose_log(page, app, "Log", (Size){room.width, room.height - page->count});
    board_free(&board);
    array_free(&prospects);
}

static const ViewKind WATCH = {.compose = compose, .title = title};

void watch_open(App *app)
{
    app_push(app, &WATCH, sizeof(View));
}
