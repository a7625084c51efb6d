/* The events and dice of a step in the campaign file, for steps.c. */
#pragma once

#include "daro/store/scenes.h"

void story_write(Store *store, const Scene *scene, const Step *step);
void story_read(Store *store, int scene, int number, Step *step);
