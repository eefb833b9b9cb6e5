#include "input/steering.hpp"

#include <algorithm>

namespace rockfall::input {
namespace {

// More presses than this between two steps are noise, and would walk the miner on by itself.
constexpr std::size_t most_waiting_presses = 8;

}  // namespace

void Steering::press(Holder holder, Direction direction) {
  release(holder);
  holds_.push_back({holder, direction});
  if (presses_.size() < most_waiting_presses) {
    presses_.push_back({holder, direction});
  }
}

void Steering::release(Holder holder) {
  std::erase_if(holds_, [&](const Hold& hold) { return hold.holder == holder; });
}

void Steering::release_all() {
  presses_.clear();
  holds_.clear();
}

Direction Steering::next(Duration elapsed) {
  if (!presses_.empty()) {
    const Hold press = presses_.front();
    presses_.erase(presses_.begin());
    const bool key = press.holder.device == Device::keyboard;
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
