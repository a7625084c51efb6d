#include "daro/report/record.h"

#include "daro/store/steps.h"

bool record_load(Store *store, Pool *pool, int scene, int first_step, Record *record, Error *error)
{
    *record = (Record){.fight = fight_blank(pool)};
    store_begin(store, ACCESS_READ);
    if (scene_load(store, scene, &record->scene, &record->fight))
        events_load(store, &record->scene, first_step, INT_MAX, &record->events);
    return store_finish(store, error);
}

void record_free(Record *record)
{
    fight_free(&record->fight);
    array_free(&record->events);
}

Phrase record_title(const Scene *scene, const Fight *fight)
{
    if (scene->title)
        return phrase("%s", scene->title);
    if (in_camp(fight))
        return phrase("Camp");
    return scene->number ? phrase("Fight %d", scene->number) : phrase("Fight");
}
