#include "daro/store/verify.h"

#include <string.h>

#include "daro/store/sql.h"
#include "daro/store/steps.h"

static void verify_pages(Store *store)
{
    Rows rows = sql_query(store, "PRAGMA integrity_check(1)", NOTHING);
    while (sql_next(&rows))
        if (strcmp(sql_peek(&rows, 0), "ok") != 0)
            sql_damaged(store, "%s", sql_peek(&rows, 0));
    rows = sql_query(store, "PRAGMA foreign_key_check", NOTHING);
    while (sql_next(&rows))
        sql_damaged(store, "a row of %s belongs to no row of %s", sql_peek(&rows, 0), sql_peek(&rows, 2));
}

static Phrase scene_name(const Scene *scene)
{
    return scene->number ? phrase("fight %d", scene->number) : phrase("camp (scene %d)", scene->id);
}

/* Applies the step, which must start from the fight as it is, and adds its AP to `earned`. */
static void verify_step(Store *store, const Scene *scene, int number, Fight *fight, int64_t *earned)
{
    Step step = {0};
    step_load(store, scene->id, number, &step);
    for_each (const Change, change, &step.changes) {
        Value was = change->who < fight->fighters.count ? fight_get(fight, change->who, change->field)
                                                        : fighter_get(&BLANK_FIGHTER, change->field);
        if (!value_equal(was, change->before))
            sql_damaged(store, "in %s, step %d changes %s from what it never was", scene_name(scene).text,
                        number, change->field->name);
    }
    step_apply(&step, fight);
    for_each (const Event, event, &step.events)
        if (event->who < NOBODY || event->who >= fight->fighters.count || event->target < NOBODY ||
            event->target >= fight->fighters.count)
            sql_damaged(store, "in %s, step %d tells of a fighter who is not there", scene_name(scene).text,
                        number);
        else if (event->who != NOBODY && event->kind != EVENT_BROUGHT)
            earned[event->who] += event->ap;
    step_free(&step);
}

static void verify_scene(Store *store, int id, Verified *verified)
{
    Scene scene = {0};
    Fight stored = fight_blank(store->pool);
    Fight replayed = fight_blank(store->pool);
    int64_t earned[MAX_FIGHTERS] = {0};
    scene_load(store, id, &scene, &stored);
    int number = 1;
    for (; number <= scene.cursor && !store->failed; number++)
        verify_step(store, &scene, number, &replayed, earned);
    if (!fight_equal(&stored, &replayed))
        sql_damaged(store, "the steps of %s do not add up to its stored state", scene_name(&scene).text);
    for_each (const Fighter, fighter, &stored.fighters)
        if (fighter->ap != earned[fighter_index(&stored, fighter)])
            sql_damaged(store, "in %s, %s has %d AP, but the ledger gives %lld", scene_name(&scene).text,
                        or_empty(fighter->name), fighter->ap,
                        (long long)earned[fighter_index(&stored, fighter)]);
    for (; number <= scene.last && !store->failed; number++)
        verify_step(store, &scene, number, &replayed, earned);
    verified->fights += scene.number > 0;
    verified->steps += scene.cursor;
    fight_free(&stored);
    fight_free(&replayed);
}

static void verify_ledger(Store *store, Verified *verified)
{
    Rows rows =
        sql_query(store,
                  "SELECT name, ap, coalesce(paid, 0), lines FROM roster LEFT JOIN"
                  " (SELECT character, sum(ap) AS paid, count(*) AS lines FROM ledger GROUP BY character)"
                  " ON character = id",
                  NOTHING);
    while (sql_next(&rows)) {
        if (sql_wide(&rows, 1) != sql_wide(&rows, 2))
            sql_damaged(store, "%s has %d AP, but the ledger gives %d", sql_peek(&rows, 0), sql_int(&rows, 1),
                        sql_int(&rows, 2));
        verified->characters++;
        verified->ledger_lines += sql_int(&rows, 3);
    }
    if (verified->characters != sql_number(store, "SELECT count(DISTINCT character) FROM members", NOTHING))
        sql_damaged(store, "a character who has played is missing from the roster");
}

bool store_verify(Store *store, Verified *verified, Error *error)
{
    *verified = (Verified){0};
    store_begin(store, ACCESS_READ);
    verify_pages(store);
    Rows rows = sql_query(store, "SELECT id FROM scenes ORDER BY id", NOTHING);
    while (sql_next(&rows))
        verify_scene(store, sql_int(&rows, 0), verified);
    verify_ledger(store, verified);
    return store_finish(store, error);
}
