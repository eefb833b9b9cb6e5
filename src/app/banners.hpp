// The words shown over the cave while it waits, and once it has ended.
#pragma once

#include "art/ui/banner.hpp"
#include "play/run.hpp"

namespace rockfall::app {

art::Banner waiting_banner(const play::Run& run, bool touch);
art::Banner ending_banner(const play::Run& run);

}  // namespace rockfall::app
