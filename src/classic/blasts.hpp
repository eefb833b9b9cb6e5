// Explosions, bombs, the harm that comes to voodoo dolls, and everything that goes through stages.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

// What a numbered stage turns into. The last stage of a lit bomb has no such successor: it goes
// off.
Element stage_after(Element stage, const BlastRules& rules);
// Writes to a cell, and reports the death of any miner in it.
void overwrite(Frame& frame, Spot at, Element element, Killer cause);
// A fly, a miner or a decoy, with the eight cells around it.
void blow_up(Frame& frame, Spot at, Killer cause);
// Dooms the miners.
void hurt_doll(Frame& frame, Spot at);
void crush_doll(Frame& frame, Spot at);
void age(Frame& frame, Spot at);
// After the sweep, for each cell that was written.
void clear_smoke(Frame& frame, Spot at);

}  // namespace rockfall::classic
