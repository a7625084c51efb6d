/* A mark's `undo` has a line for each field that it changed: "st +4" adds, "weapon_dice =3" sets a number,
 * and "weapon 'saber" sets a text. Amounts are added back rather than set, so that wounds and levels gained
 * meanwhile stay. This is part of the file format. */
#include "daro/rules/marks.h"

#include <string.h>

#include "daro/base/numbers.h"
#include "daro/base/unicode.h"
#include "daro/rules/deeds.h"

int mark_find(const Fighter *fighter, const char *name)
{
    for (int slot = 0; slot < mark_count(fighter); slot++)
        if (unicode_same(fighter->mark[slot].name, name))
            return slot;
    return -1;
}

/* Which piece of gear the field is part of, from 1; else 0. */
static int piece_of(const Field *field)
{
    static const size_t STARTS[] = {offsetof(Fighter, weapon), offsetof(Fighter, missile),
                                    offsetof(Fighter, shield), offsetof(Fighter, body),
                                    offsetof(Fighter, ap_total)};
    for (int piece = 0; piece < COUNT(STARTS); piece++)
        if (field->offset < STARTS[piece])
            return piece;
    return 0;
}

/* Gear is swapped whole; every other number is an amount. */
static bool is_amount(const Field *field)
{
    return field->type == FIELD_NUMBER && piece_of(field) == 0;
}

/* A bit for each piece. */
static unsigned changed_pieces(const Fighter *before, const Fighter *after)
{
    unsigned pieces = 0;
    for_each (const Field, field, &FIGHTER_FIELDS)
        if (piece_of(field) > 0 && !value_equal(fighter_get(before, field), fighter_get(after, field)))
            pieces |= 1U << piece_of(field);
    return pieces;
}

static const char *undo_text(Pool *pool, const Fighter *before, const Fighter *after)
{
    Text undo = {0};
    unsigned pieces = changed_pieces(before, after);
    for_each (const Field, field, &FIGHTER_FIELDS) {
        Value was = fighter_get(before, field);
        Value now = fighter_get(after, field);
        if (value_equal(was, now) && !(pieces & 1U << piece_of(field)))
            continue;
        if (field->type == FIELD_TEXT)
            text_addf(&undo, "%s '%s\n", field->name, or_empty(was.text));
        else if (is_amount(field) && given((int)was.number) && given((int)now.number))
            text_addf(&undo, "%s +%lld\n", field->name, (long long)(was.number - now.number));
        else
            text_addf(&undo, "%s =%lld\n", field->name, (long long)was.number);
    }
    const char *kept = pool_keep(pool, text_string(&undo));
    array_free(&undo);
    return kept;
}

bool mark_add(Play *play, int who, Mark mark, const Fighter *changed)
{
    Fighter *fighter = fighter_at(play->fight, who);
    int slot = mark_count(fighter);
    if (slot == MAX_MARKS)
        return refuse(play->error, "%s has %d marks, which is the most; `unmark` one", fighter->name,
                      MAX_MARKS);
    if (changed->ap_total != fighter->ap_total || changed->gold != fighter->gold ||
        changed->pack != fighter->pack || changed->name != fighter->name)
        return refuse(play->error, "a mark cannot change a name, AP, gold or the pack");
    mark.undo = undo_text(play->fight->pool, fighter, changed);
    *fighter = *changed;
    fighter->mark[slot] = mark;
    Event event = event_of(EVENT_MARK, who, NOBODY);
    event.text = mark.name;
    event.damage = mark.hurt;
    event.amount = mark.turns;
    play_tell(play, event);
    return true;
}

static void undo_line(Fighter *fighter, char *line, Pool *pool)
{
    char *how = strchr(line, ' ');
    if (!how || !how[1])
        return;
    *how++ = '\0';
    const Field *field = field_named(&FIGHTER_FIELDS, line);
    if (!field || field->scope != SCOPE_SHEET)
        return;
    Value value = fighter_get(fighter, field);
    int number = clamp(strtoll(how + 1, NULL, 10), UNSET, INT_MAX);
    if (field->type == FIELD_TEXT)
        value.text = pool_keep(pool, how + 1);
    else if (*how == '=')
        value.number = number;
    else if (given((int)value.number))
        value.number = clamp(value.number + number, -MAX_NUMBER, MAX_NUMBER);
    fighter_set(fighter, field, value);
}

/* An edit made meanwhile may have left no room for what is added back. */
static void keep_in_bounds(Fighter *fighter)
{
    fighter->health.max = clamp(fighter->health.max, 1, fighter->monster ? MAX_MR : MAX_NUMBER);
    fighter->health.now = min_int(fighter->health.now, fighter->health.max);
    fighter->armor = max_int(fighter->armor, 0);
    fighter->fixed_armor = max_int(fighter->fixed_armor, 0);
    if (given(fighter->written.dice))
        fighter->written.dice = clamp(fighter->written.dice, 1, MAX_DICE);
    if (given(fighter->written.level))
        fighter->written.level = max_int(fighter->written.level, 1);
}

void mark_take_out(Fighter *fighter, int slot, Pool *pool)
{
    Text undo = {0};
    text_add(&undo, or_empty(fighter->mark[slot].undo));
    char *rest = NULL;
    for (char *line = undo.count ? strtok_r(undo.items, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest))
        undo_line(fighter, line, pool);
    array_free(&undo);
    keep_in_bounds(fighter);
    memmove(&fighter->mark[slot], &fighter->mark[slot + 1], (size_t)(MAX_MARKS - 1 - slot) * sizeof(Mark));
    fighter->mark[MAX_MARKS - 1] = (Mark){0};
}

void mark_lift(Play *play, int who, int slot)
{
    Fighter *fighter = fighter_at(play->fight, who);
    Event event = event_of(EVENT_UNMARK, who, NOBODY);
    event.text = fighter->mark[slot].name;
    mark_take_out(fighter, slot, play->fight->pool);
    play_tell(play, event);
}

void marks_tick(Play *play)
{
    for_each (Fighter, fighter, &play->fight->fighters) {
        int who = fighter_index(play->fight, fighter);
        int slot = 0;
        while (stands(fighter) && slot < MAX_MARKS && fighter->mark[slot].name) {
            Mark *mark = &fighter->mark[slot];
            if (mark->hurt > 0)
                deed_hurt(play, who, mark->hurt, mark->name);
            if (mark->turns > 0 && --mark->turns == 0)
                mark_lift(play, who, slot);
            else
                slot++;
        }
    }
}
