// Asking the player for a file, and giving one back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "screens/screens.hpp"

namespace rockfall::app::screens {

// Opens the host's chooser, or else the game's own. What is chosen comes as a request.
void ask_for_file(ScreenContext& context, Chooser chooser = Chooser::files);
void refuse_file(Requests& requests, std::string_view name, std::string_view why);

// As "rockfall-my-cave-replay.bd". A title may hold anything, so only its plain letters and digits
// are used.
std::string file_name_for(std::string_view title, std::string_view kind);
// Tells the player where the file went, after any caution.
void offer_file(ScreenContext& context, std::string_view name, std::string_view bytes,
                std::string_view caution = {});
// Offers the save as a file, once the host has fetched its sets.
void export_save(ScreenContext& context);
// For what the clipboard has refused.
void show_uncopied(Requests& requests, std::string text);

}  // namespace rockfall::app::screens
