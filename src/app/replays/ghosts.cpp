#include "app/replays/ghosts.hpp"

#include <utility>

namespace rockfall::app {

std::optional<play::Ghost> ghost_for(const AnyCave& cave, const Course& course,
                                     ReplayStore& replays) {
  if (const Moves* rival = course.rival()) {
    return play::Ghost(cave, *rival);
  }
  std::optional<KeptReplay> best = replays.find(play::identity_of(cave), Take::best);
  // Some classic caves are laid out afresh for each seed, and a ghost would walk through walls.
  if (!best || play::Game(best->recording.cave).map() != play::Game(cave).map()) {
    return std::nullopt;
  }
  return play::Ghost(best->recording.cave, std::move(best->recording.moves));
}

}  // namespace rockfall::app
