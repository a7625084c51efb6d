#include "daro/lang/fields.h"

#include <string.h>

#include "daro/rules/derive.h"

_Static_assert(sizeof(CharacterType) == sizeof(int) && sizeof(Kindred) == sizeof(int),
               "both are set as ints");

#define AT(member) offsetof(Fighter, member)

const SheetField SHEET_FIELDS[] = {
    {"name", AT(name), FORM_NAME, 0, 0, false},
    {"kindred", AT(kindred), FORM_KINDRED_LABEL, 0, 0, false},
    {"human", AT(kindred), FORM_KINDRED, KINDRED_HUMAN, 0, false},
    {"dwarf", AT(kindred), FORM_KINDRED, KINDRED_DWARF, 0, false},
    {"elf", AT(kindred), FORM_KINDRED, KINDRED_ELF, 0, false},
    {"hobbit", AT(kindred), FORM_KINDRED, KINDRED_HOBBIT, 0, false},
    {"type", AT(type), FORM_TYPE_LABEL, 0, 0, false},
    {"warrior", AT(type), FORM_TYPE, TYPE_WARRIOR, 0, false},
    {"wizard", AT(type), FORM_TYPE, TYPE_WIZARD, 0, false},
    {"rogue", AT(type), FORM_TYPE, TYPE_ROGUE, 0, false},
    {"not", AT(monster), FORM_NOT, 0, 0, false},
    {"MR", AT(health), FORM_HEALTH, 1, MAX_MR, false},
    {"level", AT(written.level), FORM_WRITTEN, 1, MAX_NUMBER, false},
    {"ability", AT(ability), FORM_NUMBER, 0, MAX_NUMBER, false},
    {"trait", AT(trait), FORM_NUMBER, -MAX_NUMBER, MAX_NUMBER, true},
    {"total", AT(total), FORM_NUMBER, 0, MAX_NUMBER, false},
    {"bonus", AT(bonus), FORM_NUMBER, -MAX_NUMBER, MAX_NUMBER, true},
    {"score", AT(score), FORM_NUMBER, 0, MAX_NUMBER, false},
    {"HD", AT(score), FORM_HIT_DICE, 0, MAX_NUMBER - 10, false},
    {"stamina", AT(health), FORM_HEALTH, 1, MAX_NUMBER, false},
    {"hp", AT(health), FORM_HEALTH, 1, MAX_NUMBER, false},
    {"ST", AT(attribute[ST]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"IQ", AT(attribute[IQ]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"LK", AT(attribute[LK]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"CON", AT(health), FORM_HEALTH, 1, MAX_NUMBER, false},
    {"DEX", AT(attribute[DEX]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"CHR", AT(attribute[CHR]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"SPD", AT(attribute[SPD]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"WIZ", AT(attribute[WIZ]), FORM_ATTRIBUTE, 0, MAX_NUMBER, false},
    {"CA", AT(written.ca), FORM_WRITTEN, 0, MAX_NUMBER, false},
    {"dice", AT(written.dice), FORM_WRITTEN, 1, MAX_DICE, false},
    {"adds", AT(written.adds), FORM_WRITTEN, -MAX_NUMBER, MAX_NUMBER, true},
    {"skilled", AT(skilled), FORM_FLAG, 0, 0, false},
    {"tactical", AT(tactical), FORM_FLAG, 0, 0, false},
    {"strong", AT(strong), FORM_FLAG, 0, 0, false},
    {"weapon", AT(weapon), FORM_WEAPON, 0, 0, false},
    {"missile", AT(missile), FORM_MISSILE, 0, 0, false},
    {"armor", AT(body), FORM_ARMOR, 0, 0, false},
    {"takes", AT(body), FORM_TAKES, 0, 0, false},
    {"shield", AT(shield), FORM_SHIELD, 0, 0, false},
    {"AP", AT(ap_total), FORM_NUMBER, -MAX_TREASURE, MAX_TREASURE, false},
    {"gold", AT(gold), FORM_NUMBER, 0, MAX_TREASURE, false},
    {"pack", AT(pack), FORM_PACK, 0, 0, false},
    {NULL, 0, FORM_COUNT, 0, 0, false},
};

const SheetField *sheet_field_at(const char *at, const char **end)
{
    if (!scan_is_letter(scan_spaces(at)))
        return NULL;
    for (const SheetField *field = SHEET_FIELDS; field->word; field++) {
        const char *after = scan_keyword(at, field->word);
        if (!after)
            continue;
        if (end)
            *end = after;
        return field;
    }
    return NULL;
}

bool at_sheet_word(const char *at)
{
    return sheet_field_at(at, NULL) || scan_keyword(at, "and|none|cuts|wear|large shield") ||
           scan_at_stop(at, DAMAGE_TYPE_NAMES);
}

const char *value_start(const char *after_word)
{
    bool abbreviated = *after_word == '.' && scan_is(after_word + 1, " :");
    return scan_over(after_word + abbreviated, " :=*");
}

int number_at(const Fighter *fighter, size_t offset)
{
    int number = 0;
    memcpy(&number, (const char *)fighter + offset, sizeof number);
    return number;
}

void set_number_at(Fighter *fighter, size_t offset, int number)
{
    memcpy((char *)fighter + offset, &number, sizeof number);
}

bool flag_at(const Fighter *fighter, size_t offset)
{
    bool flag = false;
    memcpy(&flag, (const char *)fighter + offset, sizeof flag);
    return flag;
}

void set_flag_at(Fighter *fighter, size_t offset, bool flag)
{
    memcpy((char *)fighter + offset, &flag, sizeof flag);
}

bool repeats_derived(const Fighter *fighter, const SheetField *field, const Settings *settings)
{
    Fighter unwritten = {.written = derive_unwritten(fighter, settings)};
    return number_at(fighter, field->offset) == number_at(&unwritten, field->offset);
}
