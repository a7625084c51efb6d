/* A stored scene, read to be shown. */
#pragma once

#include "daro/store/scenes.h"

typedef struct {
    Scene scene;
    Fight fight; /* as it stands now */
    Events events;
} Record;

/* With the events from `first_step` on. A scene that is not there has the id 0. Free it even on failure. */
bool record_load(Store *store, Pool *pool, int scene, int first_step, Record *record, Error *error);
void record_free(Record *record);
/* Its title, else "Camp" or "Fight 12". */
Phrase record_title(const Scene *scene, const Fight *fight);
