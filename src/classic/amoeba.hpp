// The two kinds of amoeba, which grow until they are shut in or too large.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void spread_amoeba(Frame& frame, Spot at);
// After the sweep.
void judge_amoebas(Frame& frame);

}  // namespace rockfall::classic
