/* `daro roster` and `daro check` */
#include "daro/cli/common.h"
#include "daro/cli/subcommands.h"
#include "daro/report/json.h"
#include "daro/report/party.h"

static void print_roster(const Options *options, Roster *roster)
{
    bool retired = has_option(options, OPTION_RETIRED);
    int kept = 0;
    for_each (const Fighter, character, roster)
        if (character->retired == retired)
            roster->items[kept++] = *character;
    roster->count = kept;
    Page page = {0};
    if (has_option(options, OPTION_JSON))
        json_write_roster(stdout, roster);
    else if (kept == 0)
        page_add(&page, "%s",
                 retired ? "The hall of heroes is empty." : "The roster is empty; `daro play` makes heroes.");
    else
        party_table(&page, roster, 250);
    cli_print(options, &page);
}

Exit cli_roster(const Options *options, Pool *pool)
{
    Error error = {0};
    Roster roster = {0};
    Game *game = cli_open_campaign(options, ACCESS_READ, pool, &error);
    bool done = game && game_roster(game, &roster, &error);
    if (done)
        print_roster(options, &roster);
    array_free(&roster);
    game_close(game);
    return done ? EXIT_DONE : cli_fail(NULL, &error);
}

Exit cli_check(const Options *options, Pool *pool)
{
    Error error = {0};
    Verified verified;
    const char *path =
        options->argument ? options->argument : cli_campaign_path(options, ACCESS_READ, pool, &error);
    Store *store = path ? store_open(path, ACCESS_READ, pool, &error) : NULL;
    bool sound = store && store_verify(store, &verified, &error);
    store_close(store);
    if (!sound)
        return cli_fail(NULL, &error);
    if (has_option(options, OPTION_JSON))
        json_write_verified(stdout, &verified);
    else
        printf("The campaign is sound: %d fight%s, %d step%s, %d character%s and %d ledger line%s agree.\n",
               verified.fights, plural(verified.fights), verified.steps, plural(verified.steps),
               verified.characters, plural(verified.characters), verified.ledger_lines,
               plural(verified.ledger_lines));
    return EXIT_DONE;
}
