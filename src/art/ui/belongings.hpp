// What the miner has to spend, and which way gravity has turned, beside the count of diamonds.
#pragma once

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Takes their room from the right of the strip, for as many as fit.
void draw_belongings_in(Painter& painter, Box& strip, const Status& status);

}  // namespace rockfall::art
