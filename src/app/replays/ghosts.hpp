// Chooses the ghost that an attempt is raced against.
#pragma once

#include "app/courses/course.hpp"
#include "app/replays/replay_store.hpp"
#include "play/timeline.hpp"

namespace rockfall::app {

// The course's rival, or else the player's best win at the cave.
std::optional<play::Timeline> ghost_for(const AnyCave& cave, const Course& course,
                                        ReplayStore& replays);

}  // namespace rockfall::app
