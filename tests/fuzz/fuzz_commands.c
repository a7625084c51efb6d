/* Any bytes as a file of commands. Each line is played or refused; then all can be shown, and is sound. */
#include "daro/game/game.h"
#include "daro/report/transcript.h"
#include "daro/store/verify.h"
#include "fuzz/fuzzing.h"

/* Beyond these a fight is only slow. */
enum { MOST_FIGHTERS = 30, MOST_TURNS = 100 };

static void play_line(Game *game, const Line *line)
{
    Lines one = {0};
    Error error = {0};
    lines_add(&one, "%s", line->text);
    if (!game_run(game, &one, (Batch){.time = 1}, &error)) {
        promise_explained(&error);
        promise(store_ok(game->store, &error), "the campaign takes what the rules allow", error.message);
    }
    lines_free(&one);
}

static void show(Game *game, Audience audience)
{
    Record record;
    Error error = {0};
    Page page = {0};
    promise(record_load(game->store, game->fight.pool, game->scene.id, 1, &record, &error), "it reads back",
            error.message);
    promise(fight_equal(&record.fight, &game->fight), "it reads back the same", "");
    transcript_add(&page, &record, audience, true);
    for (int i = 0; i < page.count; i++) {
        Text line = {0};
        inked_strip(&line, page.items[i]);
        promise_tame(text_string(&line));
        array_free(&line);
    }
    page_free(&page);
    record_free(&record);
}

static void play_all(const Lines *lines)
{
    Pool *pool = pool_new();
    Error error = {0};
    Game *game = game_open(NULL, ACCESS_WRITE, pool, &error);
    promise(game && game_run(game, &(Lines){0}, (Batch){.start = START_NEW, .time = 1}, &error),
            "a game starts", error.message);
    play_line(game, &(Line){.text = (char[]){"seed 1"}});
    for_each (const Line, line, lines)
        if (game->fight.fighters.count <= MOST_FIGHTERS && game->fight.turns <= MOST_TURNS)
            play_line(game, line);
    show(game, FOR_GM);
    show(game, FOR_PLAYERS);
    promise(store_verify(game->store, &(Verified){0}, &error), "the campaign is sound", error.message);
    game_close(game);
    pool_free(pool);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Lines lines = {0};
    Error error = {0};
    if (lines_split(&lines, (const char *)data, size, &error))
        play_all(&lines);
    else
        promise_explained(&error);
    lines_free(&lines);
    return 0;
}
