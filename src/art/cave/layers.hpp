// Draws what stands on the ground of a cave in motion, a layer at a time from the back.
#pragma once

#include "art/cave/framing.hpp"
#include "art/cave/motion.hpp"
#include "art/cave/sprite_placer.hpp"

namespace rockfall::art {

void draw_lights(SpritePlacer& placer, const Motion& motion, bool reduced_motion);
// It lies under the things, and so hides none of them.
void draw_miners_ring(SpritePlacer& placer, const Motion& motion, const Framing& framing);
// Draws every thing but the leading miner.
void draw_things(SpritePlacer& placer, const Motion& motion, bool reduced_motion);
void draw_markers(SpritePlacer& placer, const Motion& motion, const Framing& framing);
void draw_miner(SpritePlacer& placer, const Motion& motion, bool reduced_motion);

}  // namespace rockfall::art
