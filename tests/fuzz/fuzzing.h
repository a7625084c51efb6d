/* What the libFuzzer targets share. A broken promise aborts, so that the fuzzer keeps the input. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "daro/base/unicode.h"
#include "daro/lang/lines.h"
#include "daro/rules/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void promise(bool kept, const char *what, const char *detail)
{
    if (kept)
        return;
    fprintf(stderr, "broken: %s\n%s\n", what, detail);
    abort();
}

static inline void promise_tame(const char *text)
{
    const char *at = text;
    for (int32_t character = unicode_next(&at); character; character = unicode_next(&at))
        promise(!unicode_is_control(character), "no control character is shown", text);
}

static inline void promise_explained(const Error *error)
{
    promise(error->message[0], "a refusal says why", "");
    promise_tame(error->message);
}

/* One set of rules for each kind of sheet. */
enum { SHEET_KINDS = 3 };

static inline Fight fight_for_sheets(int kind, Pool *pool)
{
    static const RulesId RULES[SHEET_KINDS] = {RULES_SAVING_ROLL, RULES_FRAY, RULES_D20};
    Fight fight = fight_blank(pool);
    fight.rules = RULES[kind];
    settings_reset(&fight);
    return fight;
}
