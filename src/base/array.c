#include "daro/base/array.h"

#include <limits.h>
#include <stdio.h>

static void *present(void *memory)
{
    if (!memory) {
        fputs("daro: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(int count, size_t size)
{
    return present(calloc(count > 0 ? (size_t)count : 1, size));
}

void *array_grow(void *items, int *capacity, int wanted, size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    int doubled = *capacity < INT_MAX / 2 - 8 ? *capacity * 2 + 8 : INT_MAX;
    *capacity = wanted > doubled ? wanted : doubled;
    return present(realloc(items, (size_t)*capacity * size));
}
