// How each element answers a miner who turns to it: by being dug, taken, pushed or worked.
#pragma once

#include <cstdint>

#include "classic/frame.hpp"

namespace rockfall::classic {

enum class Response : std::uint8_t { blocked, cleared, pushed, used };

// Does all but move the miner and empty the target.
Response touch(Frame& frame, Spot at, Spot target);

}  // namespace rockfall::classic
