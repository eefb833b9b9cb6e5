// Files that the player gives to the game, however they come.
#pragma once

#include "screens/screens.hpp"

namespace rockfall::app {

enum class CavesGoTo : std::uint8_t { library, editor };

// Asks for what the contents call for, or tells the player why it cannot.
void open_file(ScreenContext& context, const OpenFile& file, CavesGoTo destination);
// Whether the text is a cave file, a code or a link.
bool leads_to_caves(std::string_view text);

}  // namespace rockfall::app
