// Files that the player gives to the game, however they come.
#pragma once

#include "screens/screens.hpp"

namespace rockfall::app {

enum class CavesGoTo : std::uint8_t { library, editor };

// Asks for what the contents call for, or tells the player why it cannot.
void open_file(ScreenContext& context, const OpenFile& file, CavesGoTo destination);

}  // namespace rockfall::app
