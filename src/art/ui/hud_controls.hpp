// The controls beside the cave: the labelled buttons and the d-pad.
#pragma once

#include "art/ui/hud.hpp"

namespace rockfall::art {

void draw_buttons(Painter& painter, const Layout& layout, const HudModel& model);
void draw_pad(Painter& painter, Box pixels, const HudModel& model);

}  // namespace rockfall::art
