#include "play/ghost.hpp"

#include <utility>

namespace rockfall::play {

Ghost::Ghost(const AnyCave& cave, Moves moves) : game_(cave), moves_(std::move(moves)) {
  note_place();
}

std::optional<Point> Ghost::place_at(Steps step) {
  const auto wanted = static_cast<std::size_t>(step);
  while (places_.size() <= wanted && places_.size() <= moves_.size() && !game_.halted()) {
    Events unheard;
    game_.advance(moves_[places_.size() - 1], unheard);
    note_place();
  }
  return wanted < places_.size() ? places_[wanted] : std::nullopt;
}

void Ghost::note_place() {
  const Status status = game_.status();
  const bool absent = status.miner_gone || game_.awaits_miner();
  places_.push_back(absent ? std::nullopt : std::optional(status.miner));
}

}  // namespace rockfall::play
