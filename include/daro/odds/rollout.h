/* The general sampler: it plays the real turn, with no log. */
#pragma once

#include "daro/odds/plan.h"
#include "daro/odds/tally.h"

typedef struct {
    const Fight *fight;
    Policy policy;
    const Plan *plan; /* for POLICY_BEST: that of the one standing hero */
} Rollout;

/* Stops early if the batch is cancelled. */
void rollout_play(const Rollout *rollout, const Batch *batch, Tally *tally);
/* The steps of work in one real turn. */
int64_t turn_steps(const Fight *fight);
