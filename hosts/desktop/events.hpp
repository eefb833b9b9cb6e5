// Passes SDL's events to the game. Keys are events, never polled, so no tap is lost between frames.
#pragma once

#include "app/app.hpp"
#include "desktop/window.hpp"

namespace rockfall::desktop {

// Tells the game what the present layout prints on each key.
void name_keys(app::App& game);
void deliver(const SDL_Event& event, Window& window, app::App& game);

}  // namespace rockfall::desktop
