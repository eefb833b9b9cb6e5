// What the courses of a mode's numbered caves have in common.
#pragma once

#include "play/run.hpp"

namespace rockfall::app {

class Session;

// After the last cave comes the first.
CaveNumber number_after(const play::Run& run);
// Deals the cave now, unless that was done ahead.
play::NumberedCave dealt_cave(Session& session, CaveId id);
// Spends this frame's spare time on dealing it. False if it was ready.
bool deal_ahead(Session& session, CaveId id);
// A cave that the player has not reached is played as practice.
bool is_practice(Session& session, CaveId id);

}  // namespace rockfall::app
