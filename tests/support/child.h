/* The real program, run as a child. */
#pragma once

#include "support/scratch.h"

/* `SCOPED_RAN ran = DARO(…);` is freed at the end of its block. */
#define SCOPED_RAN __attribute__((cleanup(leave_ran))) Ran

enum { NOBODY_ID = 65534 }; /* the user that root becomes, to be refused as others are */

typedef struct {
    const char *input;          /* standard input; none if NULL */
    const char *environment[4]; /* "NAME=value". It has only these, a UTF-8 locale and no HOME. */
    const char *folder;         /* where it starts; the project's root if NULL */
    const char *output;         /* a file to take standard output, in place of `out` */
    long file_limit;            /* in bytes; 0 is none */
    long memory_limit;          /* the same; it needs `release` */
    int cpu_limit;              /* in seconds; 0 is none */
    bool release;               /* build/daro rather than build/asan/daro */
    bool unprivileged;          /* if the test runs as root, the program does not */
} Launch;

typedef struct {
    int status; /* the exit status, or 128 + the signal. What a sanitizer finds fails the test. */
    Text out;
    Text err;
    double seconds; /* on the processor */
    long peak_kb;
} Ran;

enum { NOT_STARTED = 98, SANITIZER_FOUND = 99 }; /* exit statuses */

/* In a child that has its standard streams: becomes the program. The arguments end with NULL. */
_Noreturn void exec_daro(const Launch *launch, const char *const *arguments);
Ran run_daro(Launch launch, const char *const *arguments);
void leave_ran(Ran *ran);

/* DARO("hero …", "run", "-"): the input, which may be NULL, then the arguments. */
#define DARO(script, ...) DARO_WITH((Launch){.input = (script)}, __VA_ARGS__)
#define DARO_WITH(launch, ...) run_daro(launch, (const char *const[]){__VA_ARGS__, NULL})

/* Status 0, and nothing on standard error. */
void assert_done(const Ran *ran);
/* That status, nothing on standard output, and `part` on standard error. */
void assert_failed(const Ran *ran, int status, const char *part);
