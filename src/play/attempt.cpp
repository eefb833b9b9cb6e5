#include "play/attempt.hpp"

#include <utility>

namespace rockfall::play {

Attempt::Attempt(Cave cave) : cave_(std::move(cave)), game_(cave_) {}

Duration Attempt::advance(Command command, Events& events) {
  if (outcome() != Outcome::playing) {
    return step_length;
  }
  moves_.push_back(command);
  return game_.advance(command, events);
}

bool Attempt::failed() const {
  return outcome() == Outcome::dead || outcome() == Outcome::timeout;
}

}  // namespace rockfall::play
