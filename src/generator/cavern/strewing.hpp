// Brings a Rockfall cave's diamonds and boulders up to the numbers that its difficulty asks for.
#pragma once

#include "generator/cavern/bedrock.hpp"
#include "generator/common/difficulty.hpp"

namespace rockfall::generator {

// Fills deposits first, then adds clumps of `rubble` and loose diamonds. Returns false if the
// boulders did not all fit.
bool strew(Site& site, Deposits deposits, Size rubble, const Difficulty& difficulty);

}  // namespace rockfall::generator
