// Names SDL's physical keys as a browser does, so that one set of bindings serves both.
#pragma once

#include <string>

#include "desktop/sdl.hpp"

namespace rockfall::desktop {

// Such as "KeyW" or "ArrowLeft"; empty for a key that the game has no name for.
std::string key_name(SDL_Scancode key);

}  // namespace rockfall::desktop
