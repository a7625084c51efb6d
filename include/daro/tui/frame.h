/* The whole screen: title bar, views, message and hints. */
#pragma once

#include "daro/tui/app.h"

void frame_compose(App *app, Page *page, Size size);
