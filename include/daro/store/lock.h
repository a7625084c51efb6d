/* The writer's lock: a file beside the campaign that says who holds it. The system lets go of it when its
 * holder ends, however that happens. */
#pragma once

#include "daro/base/text.h"

/* A zeroed one is not held. */
typedef struct {
    Text path;
    int descriptor;
} Lock;

bool lock_take(Lock *lock, const char *campaign, Error *error);
void lock_release(Lock *lock);
