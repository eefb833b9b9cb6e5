// Draws what stands on the ground of a cave in motion, a layer at a time from the back.
#pragma once

#include "art/cave/framing.hpp"
#include "art/cave/motion.hpp"
#include "art/cave/stage.hpp"

namespace rockfall::art {

void draw_lights(Stage& stage, const Motion& motion, bool reduced_motion);
// All but the leading miner.
void draw_things(Stage& stage, const Motion& motion, bool reduced_motion);
void draw_markers(Stage& stage, const Motion& motion, const Framing& framing);
void draw_miner(Stage& stage, const Motion& motion);

}  // namespace rockfall::art
