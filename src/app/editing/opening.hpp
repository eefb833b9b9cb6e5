// Bringing a draft into the editor, and keeping the one that is there.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rockfall::editor {
class Draft;
}  // namespace rockfall::editor

namespace rockfall::app {

class Session;

// Stores the draft that is being edited, if it has changed.
void keep_draft(Session& session);

// Opens a new draft. The one before it is kept.
void open_editor(Session& session, editor::Draft draft);
std::optional<Error> edit_file(Session& session, std::string_view bytes, int cave = 0,
                               int level = 1);
// Opens a stored draft, or tells the author why it cannot.
void reopen_draft(Session& session, const std::string& document);
// Whether a file of caves that is opened now is meant for the editor.
bool files_go_to_editor(Session& session);
// Follows `#editor`, or on starting goes back to the draft that was open. False if it did neither.
bool arrive_in_editor(Session& session, std::string_view link);

}  // namespace rockfall::app
