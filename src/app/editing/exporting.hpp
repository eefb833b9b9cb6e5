// A draft leaving the editor, with the wins that go with it.
#pragma once

#include <string>

namespace rockfall::app {

class Session;

// The draft as a file, with a replay for each cave whose proof a short search finds.
std::string text_with_proofs(Session& session);
// Opens the screen that shares the present cave, with its proof if it has one.
void share_draft(Session& session);

}  // namespace rockfall::app
