// Files that the player gives to the game, however they come, and files that it gives back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rockfall::app {

class Session;

// Opens the host's chooser, or else the game's own. The file comes to `open_file`.
void ask_for_file(Session& session);
// False, having told the player why, if a file of this size is not to be read.
bool admit_file(Session& session, std::string_view name, std::uint64_t size);
// Does what the contents call for, or tells the player why it cannot. The name is only for showing.
void open_file(Session& session, std::string_view name, std::string_view bytes);

// As "rockfall-my-cave-replay.bd". A title may hold anything, so only its plain letters and digits
// are used.
std::string file_name_for(std::string_view title, std::string_view kind);
// Tells the player where the file went, after any caution.
void offer_file(Session& session, std::string_view name, std::string_view bytes,
                std::string_view caution = {});
void export_save(Session& session);
// For what the clipboard has refused.
void show_uncopied(Session& session, std::string_view text);

}  // namespace rockfall::app
