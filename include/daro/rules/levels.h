/* Making a character, and its levels, under Tunnels & Trolls. */
#pragma once

#include "daro/rules/play.h"

enum { TOP_LEVEL = 20 };

typedef enum {
    RAISE_ST_CON,
    RAISE_ST,
    RAISE_CON,
    RAISE_LK,
    RAISE_IQ,
    RAISE_DEX,
    RAISE_CHR,
    RAISE_COUNT
} Raise;

/* Ended by NULL. */
extern const char *const RAISE_NAMES[];

/* The AP at which a level from 1 to TOP_LEVEL comes. */
int ap_for_level(int level);
int level_for_ap(int ap);
/* Whether its sheet is a Tunnels & Trolls character's. */
bool has_levels(const Fighter *fighter);
/* Whether it has the AP for a level that it has not taken. */
bool level_is_due(const Fighter *fighter);
/* The points that the choice gives on taking a level. */
int raise_points(Raise raise, int level);
bool level_advance(Play *play, int who, Raise raise);

/* The six attributes of a new character: ST, IQ, LK, CON, DEX and CHR. */
enum { ROLLED_ATTRIBUTES = 6 };
extern const char *const ROLLED_NAMES[];
/* What a kindred makes of the 3D6 rolled for the nth of those. */
int kindred_attribute(Kindred kindred, int nth, int rolled);
