#include "play/attempt.hpp"

namespace rockfall::play {

Duration Attempt::advance(Command command, Events& events) {
  return outcome() == Outcome::playing ? record(command, events) : step_length;
}

std::vector<Steps> Attempt::walks() const {
  std::vector<Steps> walks;
  for (Steps step = 1; step <= steps(); ++step) {
    if (moment_at(step).walked) {
      walks.push_back(step);
    }
  }
  return walks;
}

bool Attempt::failed() const {
  return outcome() == Outcome::dead || outcome() == Outcome::timeout || game().status().miner_gone;
}

}  // namespace rockfall::play
