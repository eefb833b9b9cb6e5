// Trying out the cave that is being edited, and the wins that go with it when it leaves the editor.
#pragma once

#include <string>

#include "editor/judge.hpp"

namespace rockfall::app {

class Session;

// The verdict on the present cave, after a short search if it was still to come.
const editor::Finding& settled_finding(Session& session);
// The draft as a file, with a replay for each cave whose proof a short search finds.
std::string text_with_proofs(Session& session);
// Opens the screen that shares the present cave, with its proof if it has one.
void share_draft(Session& session);

}  // namespace rockfall::app
