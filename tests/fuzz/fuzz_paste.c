/* Any bytes as pasted text. It is refused, or understood as clean lines that add fighters and nothing else.
 */
#include "daro/lang/paste.h"
#include "daro/lang/words.h"
#include "fuzz/fuzzing.h"

static void paste(const char *text, const Fight *fight, Side side)
{
    Lines lines = {0};
    Error error = {0};
    if (!paste_read(text, fight, side, &lines, &error)) {
        promise_explained(&error);
        promise(lines.count == 0, "a refused paste adds nothing", error.message);
    }
    for_each (const Line, line, &lines) {
        promise_tame(line->text);
        promise(words_choice(&(Words){line->text}, (const char *const[]){"hero", "foe", "ally", NULL}) >= 0,
                "a paste only adds fighters", line->text);
    }
    lines_free(&lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = {0};
    Pool *pool = pool_new();
    text_add_bytes(&text, (const char *)data, (int)size);
    for (int kind = 0; kind < SHEET_KINDS; kind++) {
        Fight fight = fight_for_sheets(kind, pool);
        paste(text_string(&text), &fight, size % 2 ? SIDE_HEROES : SIDE_FOES);
    }
    pool_free(pool);
    array_free(&text);
    return 0;
}
