#include "daro/game/command.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const CommandGroup COMMAND_GROUPS[] = {
    {"Setting up", SETUP_COMMANDS},
    {"Fighters", FIGHTER_COMMANDS},
    {"On and off the field", FIELD_COMMANDS},
    {"Declaring", DECLARE_COMMANDS},
    {"Rolling", TURN_COMMANDS},
    {"Wounds and conditions", HEALTH_COMMANDS},
    {"Characters", CHARACTER_COMMANDS},
    {"Purse and pack", PACK_COMMANDS},
    {"The campaign's own", LIBRARY_COMMANDS},
    {"Between fights", SCENE_COMMANDS},
    {"Taking back", UNDO_COMMANDS},
    {NULL, NULL},
};

/* One slip of the fingers: after a common start and before a common end, a letter is wrong, missing or extra,
 * or two are swapped. */
static bool is_near(const char *typed, const char *name)
{
    while (*typed && tolower((unsigned char)*typed) == *name) {
        typed++;
        name++;
    }
    bool swapped =
        *typed && *name && typed[1] == name[0] && typed[0] == name[1] && strcmp(typed + 2, name + 2) == 0;
    return swapped || (*typed && strcasecmp(typed + 1, name) == 0) ||
           (*name && strcasecmp(typed, name + 1) == 0) ||
           (*typed && *name && strcasecmp(typed + 1, name + 1) == 0);
}

const Command *command_read(Words *words, Error *error)
{
    Phrase typed = words_next(words);
    const Command *near = NULL;
    for (const CommandGroup *group = COMMAND_GROUPS; group->heading; group++)
        for (const Command *command = group->commands; command->name; command++) {
            if (strcasecmp(typed.text, command->name) == 0)
                return command;
            if (!near && is_near(typed.text, command->name))
                near = command;
        }
    if (near)
        error_set(error, "there is no command \"%s\"; did you mean `%s`?", typed.text, near->name);
    else
        error_set(error, "there is no command \"%s\"; `daro help commands`, or ? on the screen, lists them",
                  typed.text);
    return NULL;
}
