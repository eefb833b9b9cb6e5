// The bar, the time and the speed of a replay that is being watched.
#pragma once

#include <string>

#include "art/ui/layout.hpp"
#include "art/ui/painter.hpp"

namespace rockfall::art {

struct ReplayBar {
  float share = 0;  // From 0 to 1.
  bool running = false;
  std::string time;
  std::string speed;
};

void draw_replay_bar(Painter& painter, const Layout& layout, const ReplayBar& bar);
// The share of the replay that a pointer at `x` device pixels asks for.
float share_at(const Layout& layout, float x);

}  // namespace rockfall::art
