/* `daro check`. */
#pragma once

#include "daro/store/store.h"

typedef struct {
    int fights;
    int steps;
    int characters;
    int ledger_lines;
} Verified;

/* Whether the file is sound, each scene's steps add up to its state and AP, and each character's AP to its
 * ledger. The error is the first fault. */
bool store_verify(Store *store, Verified *verified, Error *error);
