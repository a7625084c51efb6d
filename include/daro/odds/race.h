/* Advice for a fight that is too large to solve: the choice that does best in samples when kept. */
#pragma once

#include "daro/odds/odds.h"

/* The fight must be on, and the fighter standing. False if it was cancelled. */
bool race_choices(const Fight *fight, int who, const Budget *budget, Advice *advice);
