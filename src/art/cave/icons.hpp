// Small square pictures of the things in a cave, for the status bar and the window.
#pragma once

#include "art/image.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// On a transparent ground. The miner's icon is its head, and the exit's is open.
Image icon_of(Thing thing, int pixels, bool high_contrast = false);

}  // namespace rockfall::art
