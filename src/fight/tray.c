#include "daro/fight/tray.h"

const char *const ROLL_KIND_NAMES[] = {"hit",   "damage", "hit2", "damage2", "shield",
                                       "armor", "luck",   "save", NULL};

TrayRoll *tray_find(const Tray *tray, RollId id)
{
    for_each (TrayRoll, roll, tray)
        if (same_roll(roll->id, id))
            return roll;
    return NULL;
}

void tray_put(Tray *tray, const TrayRoll *roll)
{
    TrayRoll *old = tray_find(tray, roll->id);
    if (old)
        *old = *roll;
    else
        array_push(tray, *roll);
}

void tray_take(Tray *tray, const Tray *used)
{
    int kept = 0;
    for_each (TrayRoll, roll, tray) {
        if (tray_find(used, roll->id))
            continue;
        int earlier = 0;
        for_each (const TrayRoll, gone, used)
            earlier += gone->id.who == roll->id.who && gone->id.kind == roll->id.kind;
        roll->id.nth -= earlier < roll->id.nth ? earlier : roll->id.nth;
        tray->items[kept++] = *roll;
    }
    tray->count = kept;
}

Tray tray_copy(const Tray *tray)
{
    Tray copy = {0};
    for_each (const TrayRoll, roll, tray)
        array_push(&copy, *roll);
    return copy;
}
