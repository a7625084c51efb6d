#include "daro/base/error.h"

#include "daro/base/unicode.h"

void error_set(Error *error, const char *format, ...)
{
    Text raw = {0};
    Text clean = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&raw, format, arguments);
    va_end(arguments);
    unicode_add_clean(&clean, text_string(&raw));
    format_into(error->message, sizeof error->message, "%s", text_string(&clean));
    array_free(&raw);
    array_free(&clean);
}
