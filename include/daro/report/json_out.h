/* For the files of report/ that build JSON. */
#pragma once

#include <jansson.h>
#include <stdio.h>

/* Writes the value and a line end, and lets go of it. */
void json_send(FILE *out, json_t *value);
