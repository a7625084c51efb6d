/* What the user has put in is not lost in passing. */
#include "daro/game/bestiary.h"
#include "daro/rules/settings.h"
#include "daro/store/library.h"
#include "support/playing.h"
#include "support/scratch.h"

#define BRION "hero Brion: CA 14, CON 12\n"
#define GOBLIN "foe Goblin: MR 20\n"

TEST(house_rules_that_cannot_be_read_are_refused_until_forgotten)
{
    SCOPED_GAME game = played(BRION GOBLIN);
    Error error = {0};
    store_begin(game->store, ACCESS_WRITE);
    library_put(game->store, KEPT_RULES, "house", "rules classic\nset spite maybe\n");
    assert_true(store_finish(game->store, &error));
    assert_refused(game, "camp", "in the house rules: spite cannot be");
    play(game, "forget rules\ncamp");
    assert_true(game->fight.camp);
}

TEST(the_fields_that_are_settings_are_those_that_set_knows)
{
    int unlisted = 0;
    for_each (const Field, field, &FIGHT_FIELDS)
        unlisted += field->scope == SCOPE_SETTING;
    for (const SettingInfo *setting = SETTINGS; setting->name; setting++, unlisted--)
        assert_int_equal(field_named(&FIGHT_FIELDS, setting->name)->scope, SCOPE_SETTING);
    assert_int_equal(unlisted, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(house_rules_that_cannot_be_read_are_refused_until_forgotten),
        cmocka_unit_test(the_fields_that_are_settings_are_those_that_set_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
