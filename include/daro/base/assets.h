/* The files of assets/ that are compiled in. */
#pragma once

typedef struct {
    const char *path; /* under assets/, such as "rules/fray.txt" */
    const char *text;
} Asset;

/* In order of path, ended by a row of NULLs. */
extern const Asset ASSETS[];

/* NULL if there is none. */
const char *asset_text(const char *path);
