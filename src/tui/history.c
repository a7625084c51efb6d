/* The History view. */
#include "daro/tui/views.h"
#include "daro/tui/widgets.h"

static void compose(View *view, Page *page, Size room)
{
    page_rule(page, "", room.width);
    page_add(page, "   The present fight is number %d.", view->app->game->scene.number);
}

static const ViewKind HISTORY = {.manual = "review", .compose = compose};

void history_open(App *app)
{
    app_push(app, &HISTORY, sizeof(View));
}
