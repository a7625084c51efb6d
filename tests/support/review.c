#include "support/review.h"

#include "daro/base/assets.h"
#include "daro/report/ink.h"

void play_at(Game *game, int64_t time, const char *script)
{
    Error error = {0};
    if (!try_batch(game, script, (Batch){.start = START_NEW, .time = time}, &error))
        fail_test("line %d: %s\n%s", error.line, error.message, script);
}

Replay replayed(Game *game, int number)
{
    Replay replay;
    Error error = {0};
    if (!replay_load(game->store, game->fight.pool, number, &replay, &error))
        fail_test("%s", error.message);
    return replay;
}

Text exported(Game *game, int number, Export export)
{
    SCOPED_REPLAY replay = replayed(game, number);
    SCOPED_TEXT inked = {0};
    export_add(&inked, &(Replays){&replay, 1, 1}, &export);
    Text text = {0};
    inked_strip(&text, text_string(&inked));
    return text;
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at += strlen(part))
        count++;
    return count;
}

const char *example_fight(void)
{
    return asset_text("fights/example.fight");
}
