/* cmocka with the headers that it needs, and the assertions that it lacks. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Opens a test. Its name states the rule that it holds the program to. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails the test. The abort is never reached; it tells the analyzer that this path ends. */
#define fail_test(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())

#define assert_contains(text, part) \
    (strstr((text), (part)) ? (void)0 : fail_test("\"%s\" is not in:\n%s", (part), (text)))
#define assert_lacks(text, part) \
    (strstr((text), (part)) ? fail_test("\"%s\" should not be in:\n%s", (part), (text)) : (void)0)
#define assert_near(got, wanted, within)          \
    (fabs((got) - (wanted)) <= (within) ? (void)0 \
                                        : fail_test("%.12g is not %.12g", (double)(got), (double)(wanted)))
