#include "play/run.hpp"

#include <utility>

#include "cave/limits.hpp"

namespace rockfall::play {

Run::Run(CaveId first, Cave cave, bool practice)
    : id_(first), attempt_(std::move(cave)), practice_(practice) {}

void Run::retry() {
  if (attempt_.moves().empty() || attempt_.outcome() == Outcome::won) {
    return;
  }
  Events unheard;
  attempt_.advance({.give_up = true}, unheard);
  if (!over()) {
    begin(attempt_.cave());
  }
}

CaveId Run::next_id() const {
  return {id_.mode, id_.number == limits::cave_number ? 1 : id_.number + 1};
}

void Run::enter_next(Cave cave) {
  id_ = next_id();
  begin(std::move(cave));
}

bool Run::under_way() const {
  return !attempt_.moves().empty() && attempt_.outcome() == Outcome::playing;
}

int Run::lives() const {
  return lives_ - (attempt_.failed() ? 1 : 0);
}

int Run::score() const {
  return score_ + attempt_.game().status().score;
}

void Run::begin(Cave cave) {
  lives_ = lives();
  score_ = score();
  attempt_ = Attempt(std::move(cave));
}

}  // namespace rockfall::play
