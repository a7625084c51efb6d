#include "daro/lang/nearest.h"

#include "daro/base/numbers.h"
#include "daro/base/unicode.h"

enum { COMPARED = 32 };

typedef struct {
    int32_t letters[COMPARED];
    int count;
} Letters;

static Letters letters_of(const char *string)
{
    Letters result = {0};
    Text folded = {0};
    unicode_add_folded(&folded, string);
    for (const char *at = text_string(&folded); *at && result.count < COMPARED;)
        result.letters[result.count++] = unicode_next(&at);
    array_free(&folded);
    return result;
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static int count_slips(const Letters *one, const Letters *other)
{
    const int32_t *a = one->letters;
    const int32_t *b = other->letters;
    int slips[COMPARED + 1][COMPARED + 1] = {{0}};
    for (int i = 0; i <= one->count; i++)
        for (int j = 0; j <= other->count; j++) {
            int least = i + j;
            if (i > 0 && j > 0)
                least = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                                slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = min_int(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    return slips[one->count][other->count];
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
    Letters typed = letters_of(nearest->typed);
    Letters offered = letters_of(candidate);
    int slips = count_slips(&typed, &offered);
    if (slips <= min_int(typed.count / 3, 2) && (!nearest->best || slips < nearest->slips)) {
        nearest->best = candidate;
        nearest->slips = slips;
    }
}
