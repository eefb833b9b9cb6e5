// Explosions, bombs, the harm that comes to voodoo dolls, and everything that goes through stages.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

// What a numbered stage turns into. The last stage of a lit bomb has no such successor: it goes
// off.
Element stage_after(Element stage, const BlastRules& rules);
// Writes to a cell, and reports the death of any miner in it.
void overwrite(Frame& frame, Spot at, Element element, Killer cause);
// What fills the blast of something that blows up.
Element filling_for(Element victim, const Settings& settings);
// Whatever is there, with the eight cells around it.
void blow_up(Frame& frame, Spot at, Killer cause);
// The same for something that is its own cause.
void detonate(Frame& frame, Spot at);
// The smaller blast of a bomb or a ghost, which takes only four neighbours.
void burst_crosswise(Frame& frame, Spot at, Element culprit, Element filling,
                     const std::array<Direction, 4>& ways);
// Dooms the miners.
void hurt_doll(Frame& frame, Spot at);
void crush_doll(Frame& frame, Spot at);
void age(Frame& frame, Spot at);
// After the sweep, for each cell that was written.
void clear_smoke(Frame& frame, Spot at);

}  // namespace rockfall::classic
