/* Odds, forecasts and balanced foes, for people. */
#pragma once

#include "daro/odds/balance.h"
#include "daro/odds/briefing.h"
#include "daro/report/ink.h"

/* "92.7%", or for a sample "92.7% ±1.2". */
Phrase estimate_phrase(Estimate estimate);
/* "92.7%", or for a sample "≈93%". */
Phrase rough_phrase(Estimate estimate);
/* "exact", or "from 2,000 sampled fights". */
Phrase method_phrase(int64_t samples);

void briefing_add(Page *page, const Briefing *briefing);
/* The endings as bars, a histogram of the length, and each hero's risk, in 72 columns. */
void forecast_add(Page *page, const Fight *fight, const Forecast *forecast);

/* The `foe` lines that give the fight's standing foes, as plain text. */
void foe_lines_add(Page *page, const Fight *fight);
/* Those lines, after a comment with their chance. */
void balanced_add(Page *page, const Fight *tuned, Goal goal, Estimate victory);
