// Playing the cave that is being edited, or watching it being won.
#pragma once

namespace rockfall::app {

class Session;

// Each tells the author why, if there is nothing to play or to show.
void test_play(Session& session);
void show_proof(Session& session);

}  // namespace rockfall::app
