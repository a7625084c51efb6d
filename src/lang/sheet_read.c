/* A sheet, field by field. Its numbers are read in sheet_numbers.c, and its gear in sheet_gear.c. */
#include <string.h>

#include "daro/lang/fields.h"
#include "daro/lang/nearest.h"

bool reader_claim(Reader *reader, size_t offset, const char *what)
{
    if (reader->given[offset])
        return refuse(reader->error, "%s is given twice, the second time as \"%s\"; keep one", what,
                      scan_excerpt(reader->field_start).text);
    reader->given[offset] = true;
    return true;
}

bool refuse_unreadable(Reader *reader)
{
    const char *start = reader->field_start;
    Phrase word = phrase("%.*s", (int)(scan_letters(start) - start), start);
    Nearest nearest = {.typed = word.text};
    for (const SheetField *field = SHEET_FIELDS; field->word; field++)
        nearest_offer(&nearest, field->word);
    if (nearest.best)
        return refuse(reader->error, "cannot read \"%s\"; did you mean %s?", scan_excerpt(start).text,
                      nearest.best);
    return refuse(reader->error,
                  "cannot read \"%s\"; a sheet has fields such as MR 20, CON 12, stamina 8, armor 4 or "
                  "weapon saber 3D+4",
                  scan_excerpt(start).text);
}

static bool read_choice(Reader *reader, const SheetField *field)
{
    set_number_at(&reader->sheet, field->offset, field->low);
    return reader_claim(reader, field->offset, field->form == FORM_TYPE ? "the type" : "the kindred");
}

static bool read_label(Reader *reader, const SheetField *label)
{
    bool typed = label->form == FORM_TYPE_LABEL;
    int choice = words_choice(&reader->words, typed ? TYPE_NAMES : KINDRED_NAMES);
    if (choice < 0)
        return words_expected(&reader->words,
                              typed ? "warrior, wizard, rogue or none" : "human, dwarf, elf or hobbit",
                              reader->error);
    set_number_at(&reader->sheet, label->offset, choice);
    return reader_claim(reader, label->offset, typed ? "the type" : "the kindred");
}

static bool read_flag(Reader *reader, const SheetField *field)
{
    set_flag_at(&reader->sheet, field->offset, true);
    return reader_claim(reader, field->offset, field->word);
}

static bool read_not(Reader *reader, const SheetField *negation)
{
    if (words_take(&reader->words, "monster")) {
        reader->sheet.monster = false;
        return reader_claim(reader, negation->offset, "whether it is a monster");
    }
    const char *end = NULL;
    const SheetField *field = sheet_field_at(reader->words.at, &end);
    if (!field || (field->form != FORM_FLAG && field->form != FORM_TYPE))
        return words_expected(&reader->words, "skilled, tactical, strong, monster or a type after \"not\"",
                              reader->error);
    reader->words.at = end;
    if (field->form == FORM_FLAG)
        set_flag_at(&reader->sheet, field->offset, false);
    else if ((int)reader->sheet.type == field->low)
        reader->sheet.type = TYPE_NONE;
    return field->form == FORM_TYPE || reader_claim(reader, field->offset, field->word);
}

/* In quotes, or up to the next comma. */
static bool read_text(Reader *reader, const char *what, Text *text)
{
    const char *start = reader->words.at;
    const char *end = scan_quoted(start, text);
    if (!end && !scan_is(start, "\"")) {
        for (end = start; *end && !scan_is(scan_spaces(end), ",;") && !scan_at_stop(end, reader->stops);)
            end = scan_until(scan_spaces(end), " ,;");
        scan_add_words(text, start, end);
    }
    if (!end || text->count == 0)
        return words_expected(&reader->words, what, reader->error);
    reader->words.at = end;
    return true;
}

static bool read_name(Reader *reader, const SheetField *field)
{
    if (reader->mode != SHEET_EDIT)
        return refuse(reader->error,
                      "\"%s\" renames a fighter in an edit; a new one's name goes before the colon",
                      scan_excerpt(reader->field_start).text);
    Text name = {0};
    bool read =
        reader_claim(reader, field->offset, "the name") && read_text(reader, "the new name", &name) &&
        name_keep(text_string(&name), "the name", reader->fight->pool, &reader->sheet.name, reader->error);
    array_free(&name);
    return read;
}

static bool read_pack(Reader *reader, const SheetField *field)
{
    if (!reader->given[field->offset])
        reader->sheet.pack = NULL;
    reader->given[field->offset] = true;
    if (words_take(&reader->words, "none"))
        return true;
    Text item = {0};
    Text pack = {0};
    bool read = read_text(reader, "an item for the pack", &item);
    text_add(&pack, or_empty(reader->sheet.pack));
    text_join(&pack, "\n", "%s", text_string(&item));
    reader->sheet.pack = pool_keep(reader->fight->pool, text_string(&pack));
    array_free(&item);
    array_free(&pack);
    return read;
}

static bool (*const READERS[FORM_COUNT])(Reader *, const SheetField *) = {
    [FORM_HEALTH] = reader_health,   [FORM_ATTRIBUTE] = reader_attribute,
    [FORM_WRITTEN] = reader_written, [FORM_NUMBER] = reader_number,
    [FORM_HIT_DICE] = reader_number, [FORM_WEAPON] = reader_weapon,
    [FORM_MISSILE] = reader_weapon,  [FORM_ARMOR] = reader_armor,
    [FORM_TAKES] = reader_armor,     [FORM_SHIELD] = reader_armor,
    [FORM_PACK] = read_pack,         [FORM_NAME] = read_name,
    [FORM_TYPE_LABEL] = read_label,  [FORM_KINDRED_LABEL] = read_label,
    [FORM_TYPE] = read_choice,       [FORM_KINDRED] = read_choice,
    [FORM_FLAG] = read_flag,         [FORM_NOT] = read_not,
};

static bool read_field(Reader *reader)
{
    const char *at = reader->words.at;
    const char *end = NULL;
    reader->field_start = at;
    if (scan_number(at, NULL) || scan_at_short_dice(at))
        return reader_number_first(reader);
    const SheetField *field = sheet_field_at(at, &end);
    if (!field)
        return reader_bare_gear(reader);
    reader->words.at = value_start(end);
    return READERS[field->form](reader, field);
}

/* `STR 60 (30)` may be a maximum and what is left of it, or a doubled number and the plain one. */
static bool check_one_reading(const Reader *reader)
{
    const char *open = scan_mark(reader->words.at, '(');
    const char *number = open ? scan_number(open, NULL) : NULL;
    const char *end = number ? scan_mark(number, ')') : NULL;
    if (!end)
        return true;
    return refuse(
        reader->error,
        "\"%s\" has two readings; give the one number that is meant, or current/maximum as in ST 8/14",
        scan_excerpt(phrase("%.*s", (int)(end - reader->field_start), reader->field_start).text).text);
}

static const char *skip_separators(const char *at, const char *const *stops)
{
    for (;;) {
        at = scan_over(at, " ,;|()[]*");
        const char *next = scan_step(at);
        const char *word = scan_at_stop(at, stops) ? NULL : scan_word(at, "and");
        if (word)
            at = word;
        else if (scan_is(at, ".-/") && !scan_is_digit(next))
            at = next;
        else
            return at;
    }
}

static bool finish(Reader *reader, bool may_roll)
{
    Fighter *sheet = &reader->sheet;
    if (reader->monster_dice && !sheet->monster)
        return refuse(reader->error,
                      "\"%s\" would be a monster's dice; give an MR, or name the weapon: saber 3D+4",
                      scan_excerpt(reader->monster_dice).text);
    if (sheet->monster && sheet->health.max > MAX_MR)
        return refuse(reader->error, "MR must be from 1 to %s, not %s", grouped(MAX_MR).text,
                      grouped(sheet->health.max).text);
    /* What rolled health will derive is not yet known, so nothing can be said to repeat it. */
    if (reader->rolled.dice.count > 0)
        return may_roll ||
               refuse(reader->error, "%s cannot be rolled here; give a number", health_name(sheet));
    for (const SheetField *field = SHEET_FIELDS; field->word; field++)
        if (field->form == FORM_WRITTEN && reader->given[field->offset] && !reader->fixed[field->offset] &&
            repeats_derived(sheet, field, &reader->fight->settings))
            set_number_at(sheet, field->offset, UNSET);
    return true;
}

bool sheet_read(Words *words, const Fight *fight, SheetMode mode, const char *const *stops, Fighter *fighter,
                Amount *rolled, Error *error)
{
    Reader reader = {.words = *words, .fight = fight, .mode = mode, .stops = stops, .error = error};
    reader.sheet = *fighter;
    for (;;) {
        reader.words.at = skip_separators(reader.words.at, stops);
        if (words_done(&reader.words) || scan_at_stop(reader.words.at, stops))
            break;
        if (!read_field(&reader) || !check_one_reading(&reader))
            return false;
    }
    if (!finish(&reader, rolled != NULL))
        return false;
    if (rolled)
        *rolled = reader.rolled;
    *fighter = reader.sheet;
    *words = reader.words;
    return true;
}
