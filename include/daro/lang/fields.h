/* The words of a sheet, and the state of reading one; for lang/ alone. */
#pragma once

#include "daro/lang/scan.h"
#include "daro/lang/sheet.h"

typedef enum {
    /* A number follows these, or comes before them. */
    FORM_HEALTH,
    FORM_ATTRIBUTE,
    FORM_WRITTEN,
    FORM_NUMBER,
    FORM_HIT_DICE,
    /* Gear and text follow these. */
    FORM_WEAPON,
    FORM_MISSILE,
    FORM_ARMOR,
    FORM_TAKES,
    FORM_SHIELD,
    FORM_PACK,
    FORM_NAME,
    /* Labels for one of the words below. */
    FORM_TYPE_LABEL,
    FORM_KINDRED_LABEL,
    /* These stand alone, and may as well be part of a name. */
    FORM_TYPE,
    FORM_KINDRED,
    FORM_FLAG,
    FORM_NOT,
    FORM_COUNT
} Form;

typedef struct {
    const char *word;
    size_t offset; /* in a Fighter */
    Form form;
    int low; /* for a type or a kindred, which it is */
    int high;
    bool absolute; /* a sign is never relative */
} SheetField;

/* In the order that they are written, ended by a row with no word. */
extern const SheetField SHEET_FIELDS[];

/* The field whose word is next, or NULL. `end`, which may be NULL, is then set past the word. */
const SheetField *sheet_field_at(const char *at, const char **end);
/* Whether a word is next that means something on a sheet. */
bool at_sheet_word(const char *at);
/* Past what may come between a field's word and its value, as in `Str.: 22`. */
const char *value_start(const char *after_word);

static inline bool takes_number(const SheetField *field)
{
    return field->form <= FORM_HIT_DICE;
}

static inline bool stands_alone(const SheetField *field)
{
    return field->form >= FORM_TYPE;
}

int number_at(const Fighter *fighter, size_t offset);
void set_number_at(Fighter *fighter, size_t offset, int number);
bool flag_at(const Fighter *fighter, size_t offset);
void set_flag_at(Fighter *fighter, size_t offset, bool flag);
/* Whether a written level, CA, adds or dice only repeats what the rules would derive. */
bool repeats_derived(const Fighter *fighter, const SheetField *field, const Settings *settings);

typedef struct {
    Words words;
    const Fight *fight;
    SheetMode mode;
    const char *const *stops;
    Error *error;
    Fighter sheet;
    Amount rolled;
    const char *field_start;
    const char *monster_dice;    /* where dice stood that only a monster has, or NULL */
    bool given[sizeof(Fighter)]; /* by the offset of a field */
    bool fixed[sizeof(Fighter)];
    int weapons;
} Reader;

/* Notes that a field is given, and refuses it the second time. */
bool reader_claim(Reader *reader, size_t offset, const char *what);

/* Each reads what follows a field's word. */
bool reader_health(Reader *reader, const SheetField *field);
bool reader_attribute(Reader *reader, const SheetField *field);
bool reader_written(Reader *reader, const SheetField *field);
bool reader_number(Reader *reader, const SheetField *field);
bool reader_weapon(Reader *reader, const SheetField *field);
bool reader_armor(Reader *reader, const SheetField *field);
/* A field that opens with its number or dice: `22 ST`, `1st level`, `6 dice + 25 adds`, `11/18`. */
bool reader_number_first(Reader *reader);
/* Gear with no keyword: `Dagger (2+2)`, `large shield`. Anything else is refused as unreadable. */
bool reader_bare_gear(Reader *reader);
/* Refuses the next words, and suggests the field that they are nearest to. */
bool refuse_unreadable(Reader *reader);

/* sheet_write, with dice in place of the health if `rolled` has any. */
void sheet_write_rolled(Text *text, const Fight *fight, const Fighter *fighter, Amount rolled);
