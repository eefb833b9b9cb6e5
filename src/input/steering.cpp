#include "input/steering.hpp"

#include <algorithm>

namespace rockfall::input {
namespace {

// More presses than this between two steps are noise, and would walk the miner on by itself.
constexpr std::size_t most_waiting_presses = 8;
// A classic cave takes one press a frame, so a longer queue would leave the miner far behind.
constexpr std::size_t most_presses_over_frames = 3;

// Gives `none` unless the two are straight and at right angles.
Direction diagonal_between(Direction one, Direction other) {
  for (const Direction diagonal :
       {Direction::up_left, Direction::up_right, Direction::down_right, Direction::down_left}) {
    if (offset(diagonal) == offset(one) + offset(other)) {
      return diagonal;
    }
  }
  return Direction::none;
}

}  // namespace

void Steering::press(Source source, Direction direction) {
  release(source);
  holds_.push_back({source, direction, snapping()});
  snap_armed_ = false;
  if (presses_.size() < most_waiting_presses) {
    presses_.push_back(holds_.back());
  }
}

void Steering::press_snap(Source source) {
  snap_sources_.push_back(source);
  snap_armed_ = source.device == Device::finger && !snap_armed_ && holds_.empty();
  // The snap key and a direction that are pressed together may arrive in either order, so a
  // direction that is already down becomes a snap too.
  for (Hold& press : presses_) {
    press.snap = press.snap || is_held(press.source);
  }
  for (Hold& hold : holds_) {
    hold.snap = true;
  }
}

void Steering::release(Source source) {
  std::erase_if(holds_, [&](const Hold& hold) { return hold.source == source; });
  // Letting go of the snap key first also lets go of the direction. Otherwise the miner would step
  // under the boulder that the snap has just loosened.
  if (std::erase(snap_sources_, source) > 0 && snap_sources_.empty()) {
    holds_.clear();
  }
}

void Steering::release_all() {
  presses_.clear();
  holds_.clear();
  snap_sources_.clear();
  snap_armed_ = false;
}

Direction Steering::next(Duration elapsed) {
  if (!presses_.empty()) {
    const Hold press = presses_.front();
    presses_.erase(presses_.begin());
    const bool key = press.source.device == Device::keyboard;
    until_repeat_ = std::max(least_delay_, key ? repeat_interval : touch_repeat_delay);
    return press.direction;
  }
  if (holds_.empty()) {
    return Direction::none;
  }
  until_repeat_ -= elapsed;
  if (until_repeat_ > Duration{}) {
    return Direction::none;
  }
  until_repeat_ += repeat_interval;
  return holds_.back().direction;
}

Command Steering::next_frame(Duration elapsed, bool diagonals) {
  Hold move;
  until_repeat_ = std::max(Duration{}, until_repeat_ - elapsed);
  if (!presses_.empty()) {
    presses_.resize(std::min(presses_.size(), most_presses_over_frames));
    move = presses_.front();
    presses_.erase(presses_.begin());
    until_repeat_ = least_delay_;
  } else if (!holds_.empty() && until_repeat_ == Duration{}) {
    move = holds_.back();
  }
  return {.direction = diagonals ? joined_with_held(move.direction) : move.direction,
          .fire = move.snap};
}

bool Steering::is_held(Source source) const {
  return std::ranges::count(holds_, source, &Hold::source) > 0;
}

Direction Steering::joined_with_held(Direction direction) {
  for (const Hold& hold : holds_) {
    const Direction diagonal = diagonal_between(direction, hold.direction);
    if (is_straight(direction) && diagonal != Direction::none) {
      std::erase_if(presses_, [&](const Hold& press) { return press.source == hold.source; });
      return diagonal;
    }
  }
  return direction;
}

std::vector<Direction> Steering::fresh_presses() const {
  std::vector<Direction> directions;
  directions.reserve(presses_.size());
  for (const Hold& press : presses_) {
    directions.push_back(press.direction);
  }
  return directions;
}

Direction Steering::held() const {
  return holds_.empty() ? Direction::none : holds_.back().direction;
}

}  // namespace rockfall::input
