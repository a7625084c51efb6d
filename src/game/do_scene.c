#include "daro/game/call.h"
#include "daro/game/stage.h"

static bool do_camp(Call *call)
{
    return call->fight->camp || stage_camp(call->game, call->error);
}

static bool do_new(Call *call)
{
    Game *game = call->game;
    const char *title = words_rest(&call->words, call->fight->pool);
    if (!do_camp(call))
        return false;
    Fight next = stage_next(&game->fight, true);
    next.title = title;
    stage_open(game, &next);
    return true;
}

/* A fight that began in this batch has no number until it is saved. */
static Store *up_to_date(Game *game)
{
    scene_save(game->store, &game->scene, &game->fight);
    return game->store;
}

static bool read_fight(Call *call, Scene *scene)
{
    Store *store = up_to_date(call->game);
    int number = 0;
    if (!words_number(&call->words, "a fight's number", 1, MAX_TREASURE, &number, call->error))
        return false;
    return scene_load(store, scene_numbered(store, number), scene, NULL) ||
           refuse(call->error, "there is no fight %d; `daro fights`, or History, lists them", number);
}

static bool do_resume(Call *call)
{
    Game *game = call->game;
    Scene scene = {0};
    if (!words_done(&call->words) && !read_fight(call, &scene))
        return false;
    if (scene.id == 0 && !scene_load(game->store, scene_of_last_fight(up_to_date(game)), &scene, NULL))
        return refuse(call->error, "there is no fight to resume");
    if (scene.closed)
        return refuse(call->error, "fight %d is closed; only a paused one can be resumed", scene.number);
    return scene.id == game->scene.id || stage_resume(game, scene.id, call->error);
}

static bool do_rename(Call *call)
{
    Scene scene = {0};
    if (!read_fight(call, &scene))
        return false;
    scene_rename(call->game->store, scene.id, words_rest(&call->words, call->fight->pool));
    return true;
}

static bool do_annotate(Call *call)
{
    Scene scene = {0};
    if (!read_fight(call, &scene))
        return false;
    scene_annotate(call->game->store, scene.id, words_rest(&call->words, call->fight->pool));
    return true;
}

static bool do_discard(Call *call)
{
    Game *game = call->game;
    if (!game->scene.example)
        return refuse(call->error,
                      "only the opening example can be discarded; `undo` takes back anything else");
    Scene example = game->scene;
    scene_delete(game->store, example.id);
    stage_load(game, 0);
    game->scene.touched = example.touched;
    game->scene.last_evening = example.last_evening;
    return stage_camp(game, call->error);
}

const Command SCENE_COMMANDS[] = {
    {"camp", "", "closes a finished fight, or pauses an unfinished one", do_camp, ON_CAMPAIGN},
    {"new", "[TITLE]", "the same, and starts the next with those who stand", do_new, ON_CAMPAIGN},
    {"resume", "[N]", "goes back to a paused fight", do_resume, ON_CAMPAIGN},
    {"rename", "N TITLE", "renames a past fight", do_rename, ON_CAMPAIGN},
    {"annotate", "N TEXT", "writes a remark on a past fight", do_annotate, ON_CAMPAIGN},
    {"discard", "", "drops the opening example, with its hero", do_discard, ON_CAMPAIGN},
    {0},
};
