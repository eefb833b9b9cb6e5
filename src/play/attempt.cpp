#include "play/attempt.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::play {
namespace {

// Going back to any step replays fewer steps than this.
constexpr Steps checkpoint_gap = 128;

}  // namespace

Attempt::Attempt(AnyCave cave) : cave_(std::move(cave)), game_(cave_), checkpoints_{game_} {}

Duration Attempt::advance(Command command, Events& events) {
  if (outcome() != Outcome::playing) {
    return step_length;
  }
  moves_.push_back(command);
  const auto earlier = std::ssize(events);
  const Duration lasted = game_.advance(command, events);
  if (std::ranges::count(events.begin() + earlier, events.end(), EventKind::walked, &Event::kind) >
      0) {
    walks_.push_back(steps());
  }
  if (steps() % checkpoint_gap == 0) {
    checkpoints_.push_back(game_);
  }
  return lasted;
}

void Attempt::rewind_to(Steps step) {
  game_ = game_at(step);
  moves_.resize(step);
  walks_.erase(std::ranges::upper_bound(walks_, step), walks_.end());
  checkpoints_.erase(checkpoints_.begin() + (step / checkpoint_gap) + 1, checkpoints_.end());
}

Game Attempt::game_at(Steps step) const {
  Game game = checkpoints_[step / checkpoint_gap];
  Events unheard;
  for (Steps done = step - (step % checkpoint_gap); done < step; ++done) {
    unheard.clear();
    game.advance(moves_[done], unheard);
  }
  return game;
}

Events Attempt::events_since(Steps step) const {
  Game game = game_at(step);
  Events events;
  for (Steps done = step; done < steps(); ++done) {
    game.advance(moves_[done], events);
  }
  return events;
}

bool Attempt::failed() const {
  return outcome() == Outcome::dead || outcome() == Outcome::timeout || game_.status().miner_gone;
}

}  // namespace rockfall::play
