// Asking the player for a file, and giving one back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "screens/screens.hpp"

namespace rockfall::app::screens {

// Opens the host's chooser, or else the game's own. The file comes as a request to open it.
void ask_for_file(ScreenContext& context);
// False, having told the player why, if a file of this size is not to be read.
bool admit_file(Requests& requests, std::string_view name, std::uint64_t size);
void refuse_file(Requests& requests, std::string_view name, std::string_view why);

// As "rockfall-my-cave-replay.bd". A title may hold anything, so only its plain letters and digits
// are used.
std::string file_name_for(std::string_view title, std::string_view kind);
// Tells the player where the file went, after any caution.
void offer_file(ScreenContext& context, std::string_view name, std::string_view bytes,
                std::string_view caution = {});
// For what the clipboard has refused.
void show_uncopied(Requests& requests, std::string text);

}  // namespace rockfall::app::screens
