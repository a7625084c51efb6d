#include "daro/rules/turn.h"
#include "support/playing.h"

#define BRION "hero Brion: warrior, CA 14, CON 12, adds 6, weapon saber 3D+4, armor 9\n"
#define GOBLIN "foe Goblin: MR 20, CA 13, armor 4\n"
/* A foe of level 2 that does nothing, and lasts. */
#define DUMMY "foe Dummy: MR 200, level 2\nguard Dummy\n"

static Derived derived_from(const char *setup, const char *sheet)
{
    SCOPED_GAME game = played("%s\nfoe It: %s", setup, sheet);
    return named(game, "It")->derived;
}

static Event brions_attack(Game *game, const char *lines)
{
    play(game, "%s\nturn", lines);
    return last_event(game, EVENT_ATTACK, "Brion");
}

TEST(the_articles_example_ends_with_con_8_and_24_ap)
{
    SCOPED_GAME game = played(BRION GOBLIN "declare Brion attack 4 defend 2");
    Event first = brions_attack(game, "roll A hit 8\nroll A damage 10\nroll 1 hit 9\nroll 1 damage 12");
    Event reply = last_event(game, EVENT_ATTACK, "Goblin");
    assert_true(first.level == 2 && first.needed == 7 && first.damage == 14 && first.taken == 10);
    assert_true(reply.level == 1 && reply.needed == 9 && reply.damage == 22 && reply.taken == 4);
    Event second = brions_attack(
        game, "declare A attack 6 defend 0\nroll A hit 5\nroll A damage 10\nroll 1 hit 13\nroll 1 damage 4");
    assert_true(second.hit && second.needed == 5 && first.ap == 14 && second.ap == 10);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Goblin").damage, 9);
    assert_int_equal(health_of(game, "Brion"), 8);
    assert_int_equal(named(game, "Brion")->ap, 24);
    assert_int_equal(game->fight.outcome, OUTCOME_VICTORY);
}

TEST(the_level_of_the_roll_follows_the_articles_table)
{
    static const int RATINGS[5][2] = {{1, 19}, {20, 29}, {30, 39}, {40, 49}, {50, 59}};
    static const int TABLE[5][5] = {
        {1, 2, 3, 4, 5}, {1, 1, 2, 3, 4}, {1, 1, 1, 2, 3}, {1, 1, 1, 1, 2}, {1, 1, 1, 1, 1}};
    for (int row = 0; row < 5; row++)
        for (int column = 0; column < 10; column++) {
            SCOPED_GAME game = played("hero Brion: level %d, CA 10, CON 10\nfoe It: MR %d\nturn", row + 1,
                                      RATINGS[column / 2][column % 2]);
            assert_int_equal(last_event(game, EVENT_ATTACK, "Brion").level, TABLE[row][column / 2]);
        }
}

TEST(a_characters_ca_and_adds_come_from_its_attributes)
{
    Derived plain = derived_from("", "ST 15, LK 7, DEX 13, CON 9");
    assert_true(plain.level == 1 && plain.ca == 12 && plain.adds == 2 && plain.dice == 1);
    Derived quick = derived_from("", "ST 15, LK 7, DEX 13, SPD 15, CON 9");
    assert_true(quick.ca == 13 && quick.adds == 5);
    assert_int_equal(derived_from("", "ST 10, LK 10, DEX 11, CON 9").ca, 10);
}

TEST(a_monsters_numbers_come_from_its_mr)
{
    Derived ogre = derived_from("", "MR 50");
    assert_true(ogre.level == 5 && ogre.ca == 38 && ogre.adds == 25 && ogre.dice == 6 && ogre.armor == 0);
    Derived rat = derived_from("", "MR 5");
    assert_true(rat.level == 1 && rat.ca == 4 && rat.adds == 3 && rat.dice == 1);
    assert_int_equal(derived_from("", "MR 50, skilled").level, 3);
}

TEST(wounds_shrink_a_monsters_adds_and_nothing_else)
{
    Derived hurt = derived_from("", "MR 11/50");
    assert_true(hurt.level == 5 && hurt.ca == 38 && hurt.adds == 6 && hurt.dice == 6);
    Derived written = derived_from("set monster-dice shrink", "MR 11/50, adds 10, dice 4");
    assert_true(written.adds == 3 && written.dice == 4);
}

TEST(a_written_number_wins_unless_it_only_repeats_the_derived_one)
{
    SCOPED_GAME game = played("hero Same: ST 12, LK 12, DEX 12, CON 9, CA 12\n"
                              "hero Other: ST 12, LK 12, DEX 12, CON 9, CA 13\nedit heroes: ST 21");
    assert_int_equal(named(game, "Same")->derived.ca, 15);
    assert_int_equal(named(game, "Other")->derived.ca, 13);
}

TEST(only_a_warrior_doubles_its_armor)
{
    assert_int_equal(derived_from("", "warrior, CA 9, CON 9, armor 5, armor 4").armor, 18);
    assert_int_equal(derived_from("", "rogue, CA 9, CON 9, armor 9").armor, 9);
    assert_int_equal(derived_from("", "warrior, CA 9, CON 9, armor 9x2").armor, 18);
}

TEST(settings_change_the_derived_numbers)
{
    Derived slow = derived_from("set speed off", "ST 15, LK 7, DEX 13, SPD 15, CON 9");
    assert_true(slow.ca == 12 && slow.adds == 2);
    assert_int_equal(derived_from("set negative-adds off", "ST 15, LK 7, DEX 13, CON 9").adds, 4);
    assert_int_equal(derived_from("set warrior-adds on", "warrior, level 3, ST 15, LK 9, DEX 9, CON 9").adds,
                     6);
    assert_int_equal(derived_from("set warrior-adds on", "rogue, level 3, ST 15, LK 9, DEX 9, CON 9").adds,
                     3);
    assert_int_equal(derived_from("set monster-dice shrink", "MR 11/50").dice, 2);
}

TEST(a_split_is_at_most_the_adds)
{
    SCOPED_GAME game = played(BRION GOBLIN "hero Weak: CA 8, CON 8, adds -2");
    assert_refused(game, "declare Brion attack 5 defend 3", "Brion has 6 adds; attack 5 and defend 3 make 8");
    assert_refused(game, "declare Weak defend 1", "-2 adds");
    play(game, "declare Brion attack 4 defend 2\ndeclare Brion defend 5");
    assert_int_equal(named(game, "Brion")->declared.attack, 1);
}

TEST(only_a_tactical_monster_splits_its_adds)
{
    SCOPED_GAME game = played(BRION GOBLIN);
    assert_refused(game, "declare Goblin defend 3", "tactical");
    assert_int_equal(brions_attack(game, "edit Goblin: tactical\ndeclare Goblin defend 3").needed, 14);
}

TEST(shrunken_adds_cut_attack_first_and_the_cut_stays)
{
    SCOPED_GAME game = played(BRION DUMMY "declare A attack 4 defend 2\nedit A: adds 3");
    assert_int_equal(named(game, "Brion")->declared.attack, 4);
    play(game, "turn\nedit A: adds 6");
    assert_true(named(game, "Brion")->declared.attack == 1 && named(game, "Brion")->declared.defend == 2);
    play(game, "edit A: adds 1\nturn");
    assert_true(named(game, "Brion")->declared.attack == 0 && named(game, "Brion")->declared.defend == 1);
}

TEST(a_three_always_misses_unless_it_follows_doubles)
{
    SCOPED_GAME game = played(BRION DUMMY "edit A: CA 90");
    Event three = brions_attack(game, "roll A hit 1 2");
    assert_true(three.needed == 4 && !three.hit && three.damage == 0 && three.taken == 0);
    Event five = brions_attack(game, "roll A hit 1 1 1 2");
    assert_true(five.roll == 5 && five.hit);
    assert_false(brions_attack(game, "set minimum-roll 5\nroll A hit 4").hit);
    assert_refused(game, "set minimum-roll 3", "from 4");
}

TEST(a_second_weapon_rolls_a_level_higher_and_gets_the_same_adds)
{
    SCOPED_GAME game = played(BRION DUMMY "edit A: weapon saber, weapon dirk\ndeclare A attack 2");
    Event second = brions_attack(game, "roll A hit 9\nroll A damage 10\nroll A hit2 14\nroll A damage2 7");
    assert_true(second.level == 3 && second.needed == 14 && second.damage == 7 + 1 + 4);
    assert_int_equal(health_of(game, "Dummy"), 200 - 18 - 12);
    assert_int_equal(named(game, "Brion")->ap, 9 * 2 + 14 * 3);
}

TEST(defend_counts_against_every_attacker)
{
    SCOPED_GAME game = played(BRION "foe 2 Orc: MR 16\ndeclare A defend 3\nturn");
    assert_int_equal(last_event(game, EVENT_ATTACK, "Orc 1").needed, 20 - 12 + 3);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Orc 2").needed, 20 - 12 + 3);
}

TEST(damage_is_never_below_zero)
{
    SCOPED_GAME game = played("hero Brion: CA 30, CON 9, adds -5\n" DUMMY);
    Event blow = brions_attack(game, "roll A hit 9\nroll A damage 2");
    assert_true(blow.hit && blow.dice == 1 && blow.damage == 0 && health_of(game, "Dummy") == 200);
}

TEST(a_fallen_fighter_still_strikes_with_the_adds_it_began_with)
{
    SCOPED_GAME game = played(BRION GOBLIN "edit A: armor 0");
    brions_attack(game, "roll A hit 11\nroll A damage 18\nroll 1 hit 7\nroll 1 damage 3");
    assert_int_equal(health_of(game, "Goblin"), 20 - (28 - 4));
    assert_int_equal(health_of(game, "Brion"), 12 - 13);
    assert_int_equal(game->fight.outcome, OUTCOME_BOTH_FELL);
}

TEST(each_takes_the_least_targeted_opponent_and_keeps_it)
{
    SCOPED_GAME game = played("hero Anna: CA 9, CON 9\nhero Bo: CA 9, CON 9\nhero Cy: CA 9, CON 9\n"
                              "foe 3 Orc: MR 20\ndeclare Cy target 1\nguard all\nturn");
    assert_int_equal(named(game, "Anna")->declared.target, 4);
    assert_int_equal(named(game, "Bo")->declared.target, 5);
    play(game, "hurt 2 20\nturn");
    assert_int_equal(named(game, "Anna")->declared.target, 3);
    assert_int_equal(named(game, "Bo")->declared.target, 5);
}

TEST(a_guard_makes_no_attack_but_still_defends)
{
    SCOPED_GAME game =
        played(BRION GOBLIN "declare A defend 6\nguard A\nroll 1 hit 3\nturn\nroll 1 hit 3\nturn");
    assert_int_equal(count_events(game, EVENT_ATTACK, "Brion"), 0);
    assert_int_equal(named(game, "Brion")->ap, 0);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Goblin").needed, 13);
}

TEST(a_runner_leaves_if_it_still_stands_and_keeps_its_ap)
{
    SCOPED_GAME game = played(BRION GOBLIN "roll A hit 4\nroll 1 hit 3\nturn\nflee A\n"
                                           "roll 1 hit 9\nroll 1 damage 12\nturn");
    assert_true(health_of(game, "Brion") == 8 && named(game, "Brion")->ap == 8);
    assert_int_equal(game->fight.outcome, OUTCOME_FLED);
    play(game, "undo\nedit A: armor 0\nroll 1 hit 9\nroll 1 damage 12\nturn");
    assert_int_equal(game->fight.outcome, OUTCOME_DEFEAT);
}

TEST(a_shot_is_on_dex_at_the_level_of_the_range)
{
    SCOPED_GAME game = played(BRION DUMMY);
    assert_refused(game, "shoot A", "nothing to shoot");
    Event near = brions_attack(game, "edit A: missile crossbow\nshoot A\nroll A hit 6\nroll A damage 5");
    assert_true(near.level == 1 && near.needed == 6 && near.dice == 5 && near.damage == 11 && near.ap == 6);
    assert_int_equal(brions_attack(game, "edit A: DEX 20\nshoot A far").needed, 10);
    assert_int_equal(brions_attack(game, "melee A\nshoot A").level, 3);
    assert_int_equal(brions_attack(game, "shoot A 7").level, 7);
}

TEST(a_shooter_under_melee_attack_uses_at_least_the_melee_level)
{
    SCOPED_GAME game = played(BRION GOBLIN "edit A: missile crossbow");
    assert_int_equal(brions_attack(game, "shoot A point-blank").level, 2);
}

TEST(the_first_outcome_that_holds_is_the_outcome)
{
    static const struct {
        const char *lines;
        Outcome outcome;
    } ENDS[] = {
        {"hurt A 99", OUTCOME_ONGOING},
        {"flee A\nturn\nhurt foes 99", OUTCOME_VICTORY},
        {"flee foes\nturn", OUTCOME_VICTORY},
        {"flee A\nturn\nhurt B, 1, 2 99", OUTCOME_FLED},
        {"hurt all 99", OUTCOME_BOTH_FELL},
        {"flee 1\nturn\nhurt A, B, 2 99", OUTCOME_DEFEAT},
        {"hurt heroes 99", OUTCOME_DEFEAT},
        {"end a parley", OUTCOME_ENDED},
        {"hurt heroes 12\nheal A 1", OUTCOME_ONGOING},
        {"hurt foes 99\nfoe Rat: MR 4", OUTCOME_ONGOING},
    };
    for (int i = 0; i < COUNT(ENDS); i++) {
        SCOPED_GAME game =
            played(BRION "hero Mira: CA 9, CON 9\nfoe 2 Orc: MR 20\nguard all\n%s", ENDS[i].lines);
        assert_string_equal(OUTCOME_NAMES[game->fight.outcome], OUTCOME_NAMES[ENDS[i].outcome]);
    }
}

TEST(a_deadlock_stops_auto_and_another_split_may_break_it)
{
    SCOPED_GAME game = played(BRION "foe Golem: MR 8, armor 25\ndeclare A attack 3\nauto");
    assert_true(turn_deadlocked(&game->fight) && game->fight.turns == 0);
    assert_int_equal(game->fight.outcome, OUTCOME_ONGOING);
    play(game, "declare A attack 2");
    assert_false(turn_deadlocked(&game->fight));
}

TEST(every_attack_roll_earns_ap_up_to_the_number_needed)
{
    SCOPED_GAME game = played(BRION DUMMY);
    assert_int_equal(brions_attack(game, "roll A hit 5").ap, 10);
    assert_int_equal(brions_attack(game, "roll A hit 20").ap, 22);
    assert_int_equal(brions_attack(game, "set ap rolled\nroll A hit 20").ap, 40);
}

TEST(monsters_and_foes_earn_no_ap)
{
    SCOPED_GAME game = played("hero Bear: MR 200\nfoe Thug: CA 12, CON 200\nturn");
    assert_true(named(game, "Bear")->ap == 0 && named(game, "Thug")->ap == 0);
}

TEST(fewer_dice_takes_a_die_from_each_but_leaves_one)
{
    SCOPED_GAME game = played(BRION GOBLIN "foe Rat: MR 6\nset fewer-dice on\nroll all hit 20");
    assert_int_equal(brions_attack(game, "").dice, 2);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Goblin").dice, 2);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Rat").dice, 1);
}

TEST(spite_takes_a_point_for_each_six_whatever_the_armor)
{
    SCOPED_GAME game = played(BRION DUMMY "edit 1: armor 50");
    assert_int_equal(brions_attack(game, "roll A hit 11\nroll A damage 6 6 1").taken, 0);
    assert_int_equal(brions_attack(game, "set spite on\nroll A hit 11\nroll A damage 6 6 1").taken, 2);
    assert_int_equal(brions_attack(game, "roll A hit 11\nroll A damage 13").taken, 0);
    assert_int_equal(brions_attack(game, "roll A hit 11\nroll A damage 17").taken, 2);
}

TEST(the_surprised_neither_attack_nor_defend_for_one_turn)
{
    SCOPED_GAME game = played(BRION GOBLIN "declare A defend 6\nsurprise heroes\nroll 1 hit 3\nturn");
    assert_int_equal(count_events(game, EVENT_ATTACK, "Brion"), 0);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Goblin").needed, 7);
    assert_int_equal(brions_attack(game, "").turn, 2);
    assert_int_equal(last_event(game, EVENT_ATTACK, "Goblin").needed, 13);
}

TEST(a_strike_is_one_attack_with_the_first_weapon_outside_the_turn)
{
    SCOPED_GAME game = played(BRION GOBLIN "edit A: weapon saber, weapon dirk\n"
                                           "roll A hit 11\nroll A damage 3\nstrike Brion Goblin");
    assert_true(count_events(game, EVENT_ATTACK, NULL) == 1 && game->fight.turns == 0);
    assert_true(health_of(game, "Goblin") == 11 && named(game, "Brion")->ap == 22);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_articles_example_ends_with_con_8_and_24_ap),
        cmocka_unit_test(the_level_of_the_roll_follows_the_articles_table),
        cmocka_unit_test(a_characters_ca_and_adds_come_from_its_attributes),
        cmocka_unit_test(a_monsters_numbers_come_from_its_mr),
        cmocka_unit_test(wounds_shrink_a_monsters_adds_and_nothing_else),
        cmocka_unit_test(a_written_number_wins_unless_it_only_repeats_the_derived_one),
        cmocka_unit_test(only_a_warrior_doubles_its_armor),
        cmocka_unit_test(settings_change_the_derived_numbers),
        cmocka_unit_test(a_split_is_at_most_the_adds),
        cmocka_unit_test(only_a_tactical_monster_splits_its_adds),
        cmocka_unit_test(shrunken_adds_cut_attack_first_and_the_cut_stays),
        cmocka_unit_test(a_three_always_misses_unless_it_follows_doubles),
        cmocka_unit_test(a_second_weapon_rolls_a_level_higher_and_gets_the_same_adds),
        cmocka_unit_test(defend_counts_against_every_attacker),
        cmocka_unit_test(damage_is_never_below_zero),
        cmocka_unit_test(a_fallen_fighter_still_strikes_with_the_adds_it_began_with),
        cmocka_unit_test(each_takes_the_least_targeted_opponent_and_keeps_it),
        cmocka_unit_test(a_guard_makes_no_attack_but_still_defends),
        cmocka_unit_test(a_runner_leaves_if_it_still_stands_and_keeps_its_ap),
        cmocka_unit_test(a_shot_is_on_dex_at_the_level_of_the_range),
        cmocka_unit_test(a_shooter_under_melee_attack_uses_at_least_the_melee_level),
        cmocka_unit_test(the_first_outcome_that_holds_is_the_outcome),
        cmocka_unit_test(a_deadlock_stops_auto_and_another_split_may_break_it),
        cmocka_unit_test(every_attack_roll_earns_ap_up_to_the_number_needed),
        cmocka_unit_test(monsters_and_foes_earn_no_ap),
        cmocka_unit_test(fewer_dice_takes_a_die_from_each_but_leaves_one),
        cmocka_unit_test(spite_takes_a_point_for_each_six_whatever_the_armor),
        cmocka_unit_test(the_surprised_neither_attack_nor_defend_for_one_turn),
        cmocka_unit_test(a_strike_is_one_attack_with_the_first_weapon_outside_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
