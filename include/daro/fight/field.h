/* Every part of a fight and of a fighter, by name. Steps, the campaign file and marks reach state only
 * through these tables. A name is part of the file format: never change one, or its meaning. */
#pragma once

#include "daro/fight/fight.h"

typedef enum { FIELD_NUMBER, FIELD_WIDE, FIELD_FLAG, FIELD_CHOICE, FIELD_TEXT, FIELD_WHO } FieldType;

typedef enum {
    SCOPE_FIGHT,
    SCOPE_SETTING, /* of the fight, and changed by `set` */
    SCOPE_PLACE,   /* of a fighter, in this fight only */
    SCOPE_SHEET,   /* of a fighter, and carried to the next fight */
} Scope;

/* Gear, whose fields are swapped together. */
typedef enum { PIECE_NONE, PIECE_WEAPONS, PIECE_MISSILE, PIECE_SHIELD, PIECE_BODY } Piece;

typedef struct {
    const char *name;
    Scope scope;
    FieldType type;
    size_t offset;
    const char *const *choices; /* for FIELD_CHOICE */
    Piece piece;
} Field;

typedef struct {
    const Field *items;
    int count;
} Fields;

extern const Fields FIGHT_FIELDS, FIGHTER_FIELDS;

/* `text` for FIELD_TEXT, else `number`; the other is zero. */
typedef struct {
    int64_t number;
    const char *text;
} Value;

/* NULL if there is none. */
const Field *field_named(const Fields *fields, const char *name);
/* The place of a word in a list of names that ends in NULL, in any case; −1 if it is not there. */
int choice_named(const char *const *names, const char *word);

bool value_equal(Value one, Value other);

/* A text that is set must be from the fight's pool. */
Value fighter_get(const Fighter *fighter, const Field *field);
void fighter_set(Fighter *fighter, const Field *field, Value value);
/* `who` is a fighter's index, or NOBODY for a field of the fight. */
Value fight_get(const Fight *fight, int who, const Field *field);
void fight_set(Fight *fight, int who, const Field *field, Value value);

/* These two compare and copy the fields of SCOPE_SHEET. */
bool same_sheet(const Fighter *one, const Fighter *other);
void copy_sheet(Fighter *to, const Fighter *from);

bool fight_equal(const Fight *one, const Fight *other);
