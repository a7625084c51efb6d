/* The characters, keywords, quotes and numbers under lang/words.h; for lang/ alone. A function that returns a
 * place gives the one just after what it found, or NULL if that is not there. */
#pragma once

#include "daro/lang/words.h"

/* What scan_peek gives for a character of any other script. */
enum { OTHER_LETTER = '_' };

/* The next character in its ASCII form: any space is ' ', any dash '-', × is '*' and a bullet '|'. */
char scan_peek(const char *at);
/* Past one character. */
const char *scan_step(const char *at);
/* Whether the next character is one of `marks`. */
bool scan_is(const char *at, const char *marks);
/* Past any number of `marks`; never NULL. */
const char *scan_over(const char *at, const char *marks);
/* Up to the first of `marks`, or the end; never NULL. */
const char *scan_until(const char *at, const char *marks);
bool scan_is_digit(const char *at);
bool scan_is_letter(const char *at);
/* Past letters, and the apostrophes and hyphens among them; never NULL. */
const char *scan_letters(const char *at);

static inline const char *scan_spaces(const char *at)
{
    return scan_over(at, " ");
}

/* These skip spaces first. A keyword may be several, as in "hits|points", and a digit may touch its end, as
 * in `ST22`; none may touch a word's. */
const char *scan_mark(const char *at, char mark);
const char *scan_keyword(const char *at, const char *keyword);
const char *scan_word(const char *at, const char *keyword);
/* Whether one of `stops` is next, perhaps after a comma. The list ends in NULL, and may be NULL. */
bool scan_at_stop(const char *at, const char *const *stops);
/* Whether a word is next that commands give a meaning after a name. */
bool scan_at_command_word(const char *at);

/* A quotation, in which a doubled quote stands for one. Adds what it holds, unless `inside` is NULL. */
const char *scan_quoted(const char *at, Text *inside);
/* Adds the words between two places, with one plain space between each two. */
void scan_add_words(Text *text, const char *from, const char *to);
/* The next few words, for an error. */
Phrase scan_excerpt(const char *at);

typedef struct {
    int64_t value;
    bool has_sign;
    bool huge; /* too large for `value` */
    const char *start;
    const char *end;
} Number;

/* After any spaces: 12, +6, – 2 or 1,200. `number` may be NULL. */
const char *scan_number(const char *at, Number *number);
/* Refuses a number beyond the limits by name. */
bool number_within(Number number, const char *what, int low, int high, int *value, Error *error);
/* The `x 15` of `2d6 x 15`. */
const char *scan_times(const char *at, Number *times);

/* Whether dice with a D are next: 3D, 3d6 or d20, but not `3 dice`. */
bool scan_at_short_dice(const char *at);
/* Whether dice and adds are next as T&T books print them: 3+4. */
bool scan_at_pair(const char *at);
/* Dice in any form, where a plain number is a count of them. `has_adds` may be NULL. */
bool scan_dice(Words *words, Dice *dice, bool *has_adds, Error *error);

/* Whether a name reads back with no quotes, in any command. */
bool name_is_plain(const char *name);
/* Keeps a name, or refuses it for its length. */
bool name_keep(const char *string, const char *what, Pool *pool, const char **name, Error *error);
void write_quoted(Text *text, const char *string);
