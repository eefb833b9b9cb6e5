#include "app/replays/ghosts.hpp"

#include <utility>

namespace rockfall::app {

std::optional<play::Timeline> ghost_for(const AnyCave& cave, const Course& course,
                                        ReplayStore& replays) {
  if (const Moves* rival = course.rival()) {
    return play::Timeline(cave, *rival);
  }
  std::optional<KeptReplay> best = replays.find(play::identity_of(cave), Take::best);
  // Some classic caves are laid out afresh for each seed, and a ghost would walk through walls.
  if (!best || play::Game(best->recording.cave).map() != play::Game(cave).map()) {
    return std::nullopt;
  }
  return play::Timeline(best->recording.cave, std::move(best->recording.moves));
}

}  // namespace rockfall::app
