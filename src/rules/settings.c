#include "daro/rules/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "daro/base/assets.h"
#include "daro/base/numbers.h"
#include "daro/rules/rules.h"

const SettingInfo SETTINGS[] = {
    {"ap", WITH_ADDS,
     "What a saving roll earns, times its level. needed: the roll, up to the number needed, as in "
     "the article's example. rolled: the whole roll, as is usual in Tunnels & Trolls."},
    {"fewer-dice", WITH_ADDS,
     "Every weapon and monster has one die fewer, but at least one. Fights last longer."},
    {"minimum-roll", WITH_ADDS, "The least that a saving roll ever needs. Many tables use 5."},
    {"monster-dice", WITH_ADDS,
     "fixed: a monster keeps the dice of its starting MR. shrink: they follow its wounds."},
    {"speed", WITH_ADDS, "SPD counts in CA and adds, on sheets that have it."},
    {"negative-adds", WITH_ADDS,
     "Each point of an attribute under 9 costs an add. The Deluxe edition has this off."},
    {"warrior-adds", WITH_ADDS, "A warrior adds its level to its adds, as in the 7th edition."},
    {"spite", WITH_ADDS, "Each 6 on the damage dice takes off at least a point, whatever the armor."},
    {"outnumber", WITH_CLASH,
     "side: the side with more standing adds the difference. engagement: only those who "
     "target the two in a clash are counted. off: numbers give nothing."},
    {"outnumber-cap", WITH_CLASH, "The most that outnumbering can add."},
    {"criticals", WITH_CLASH, "The best roll always hits, for double damage. The worst always loses."},
    {"doubles", WITH_ABILITY, "Winning with doubles does a point more."},
    {"armor-cut", WITH_CLASH,
     "fixed: an armor save takes off the armor's points. half: it halves the wound."},
    {"wear", WITH_CLASH, "A 1 on a save makes that piece one worse, until it is repaired."},
    {"luck-in-combat", WITH_CLASH, "A hero may stake a Luck Roll on a wound that it deals or takes."},
    {NULL, 0, NULL},
};

static const char *const SWITCH_NAMES[] = {"off", "on", NULL};

/* NULL for a number. */
static const char *const *choices_of(const Field *field)
{
    return field->type == FIELD_FLAG ? SWITCH_NAMES : field->choices;
}

/* Of the two numbers, the cap may be `none`; the minimum roll keeps a total of 3 a miss. */
static bool may_be_none(const Field *field)
{
    return field->offset == offsetof(Fight, settings.outnumber_cap);
}

static int lowest(const Field *field)
{
    return may_be_none(field) ? 0 : 4;
}

static bool read_number(const Field *field, const char *word, Value *value, Error *error)
{
    char *end = NULL;
    value->number = strtoll(word, &end, 10);
    if (may_be_none(field) && strcasecmp(word, "none") == 0)
        value->number = UNSET;
    else if (end == word || *end || value->number < lowest(field) || value->number > MAX_NUMBER)
        return refuse(error, "%s cannot be \"%s\"; it is %sa number from %d to %s", field->name, word,
                      may_be_none(field) ? "none or " : "", lowest(field), grouped(MAX_NUMBER).text);
    return true;
}

static bool read_choice(const Field *field, const char *word, Value *value, Error *error)
{
    const char *const *choices = choices_of(field);
    value->number = choice_named(choices, word);
    if (value->number >= 0)
        return true;
    error_set(error, "%s cannot be \"%s\"; it is %s", field->name, word, choices[0]);
    for (int i = 1; choices[i]; i++)
        error_set(error, "%s%s %s", error->message, choices[i + 1] ? "," : " or", choices[i]);
    return false;
}

bool setting_set(Fight *fight, const char *name, const char *value, Error *error)
{
    const SettingInfo *setting = SETTINGS;
    while (setting->name && strcasecmp(setting->name, name) != 0)
        setting++;
    if (!setting->name) {
        error_set(error, "there is no setting \"%s\"; these rules have", name);
        for (setting = SETTINGS; setting->name; setting++)
            if (plays(fight, setting->traits))
                error_set(error, "%s %s", error->message, setting->name);
        return false;
    }
    const Field *field = field_named(&FIGHT_FIELDS, setting->name);
    Value read = {0};
    if (!(choices_of(field) ? read_choice : read_number)(field, value, &read, error))
        return false;
    fight_set(fight, NOBODY, field, read);
    return true;
}

static void apply_preset(Fight *fight, const char *name)
{
    const char *line = asset_text(phrase("rules/%s.txt", name).text);
    for (; line && *line; line += strcspn(line, "\n") + 1) {
        char setting[32];
        char value[32];
        Error error = {0};
        if (*line != '#' && sscanf(line, "%31s %31s", setting, value) == 2 &&
            !setting_set(fight, setting, value, &error))
            abort();
    }
}

void settings_reset(Fight *fight)
{
    apply_preset(fight, "defaults");
    apply_preset(fight, RULES_NAMES[fight->rules]);
}

static Phrase value_phrase(const Field *field, int value)
{
    if (choices_of(field))
        return phrase("%s", choices_of(field)[value]);
    return given(value) ? phrase("%d", value) : phrase("none");
}

Phrase setting_value(const Fight *fight, const SettingInfo *setting)
{
    const Field *field = field_named(&FIGHT_FIELDS, setting->name);
    return value_phrase(field, (int)fight_get(fight, NOBODY, field).number);
}

Phrase setting_step(const Fight *fight, const SettingInfo *setting, int direction)
{
    const Field *field = field_named(&FIGHT_FIELDS, setting->name);
    int value = (int)fight_get(fight, NOBODY, field).number;
    const char *const *choices = choices_of(field);
    if (choices) {
        int count = 1;
        while (choices[count])
            count++;
        return value_phrase(field, (value + direction + count) % count);
    }
    int next = given(value) ? value + direction : direction;
    return value_phrase(field,
                        may_be_none(field) && next < 1 ? UNSET : clamp(next, lowest(field), MAX_NUMBER));
}
