#include "input/touch.hpp"

#include <algorithm>
#include <cmath>

#include "input/nearest_direction.hpp"

namespace rockfall::input {
namespace {

// In CSS pixels: how far a finger travels before it is a swipe and not a tap.
constexpr float swipe_distance = 18;
// In CSS pixels: a thumb that lands this near the pad is meant for the pad.
constexpr float pad_margin = 10;

float longer_side(Vec offset) {
  return std::max(std::abs(offset.x), std::abs(offset.y));
}

Direction pad_direction_at(Vec at, const TouchTargets& targets, Direction present) {
  const Vec offset = at - targets.pad.centre();
  const float half_a_key = targets.pad.width / 6;
  if (targets.diagonals && std::min(std::abs(offset.x), std::abs(offset.y)) > half_a_key) {
    if (offset.y < 0) {
      return offset.x < 0 ? Direction::up_left : Direction::up_right;
    }
    return offset.x < 0 ? Direction::down_left : Direction::down_right;
  }
  return longer_side(offset) < half_a_key ? Direction::none : nearest_direction(offset, present);
}

}  // namespace

bool Touch::handle(const Pointer& pointer, const TouchTargets& targets, Steering& steering) {
  tapped_.reset();
  if (pointer.phase == PointerPhase::down) {
    return put_down(pointer, targets, steering);
  }
  const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
  if (finger == fingers_.end()) {
    return false;
  }
  if (pointer.phase == PointerPhase::move) {
    slide(*finger, pointer.at, targets, steering);
    return false;
  }
  bool start = false;
  if (pointer.phase == PointerPhase::up && !finger->on_pad &&
      finger->direction == Direction::none) {
    // A flick may be over before any move is reported.
    slide(*finger, pointer.at, targets, steering);
    start = finger->direction == Direction::none && tap(*finger, targets, steering);
  }
  steering.release({Device::finger, finger->id});
  fingers_.erase(finger);
  return start;
}

Direction Touch::pad_direction() const {
  const auto thumb = std::ranges::find(fingers_, true, &Finger::on_pad);
  return thumb == fingers_.end() ? Direction::none : thumb->direction;
}

bool Touch::pad_centre_held() const {
  return std::ranges::any_of(fingers_, [](const Finger& finger) {
    return finger.on_pad && finger.direction == Direction::none;
  });
}

bool Touch::put_down(const Pointer& pointer, const TouchTargets& targets, Steering& steering) {
  // The host may never have reported that this finger lifted.
  std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == pointer.id; });
  steering.release({Device::finger, pointer.id});

  if (targets.cave.contains(pointer.at)) {
    fingers_.push_back({.id = pointer.id, .anchor = pointer.at});
  } else if (!targets.pad.empty() &&
             targets.pad.grown(pad_margin * targets.pixel_ratio).contains(pointer.at)) {
    Finger& thumb = fingers_.emplace_back(Finger{.id = pointer.id, .on_pad = true});
    slide(thumb, pointer.at, targets, steering);
    return thumb.direction == Direction::none;
  }
  return false;
}

void Touch::slide(Finger& finger, Vec to, const TouchTargets& targets, Steering& steering) {
  if (finger.on_pad) {
    steer(finger, pad_direction_at(to, targets, finger.direction), steering);
  } else if (longer_side(to - finger.anchor) >= swipe_distance * targets.pixel_ratio) {
    steer(finger, nearest_direction(to - finger.anchor, finger.direction), steering);
    finger.anchor = to;
  }
}

void Touch::steer(Finger& finger, Direction direction, Steering& steering) {
  if (direction == finger.direction) {
    return;
  }
  finger.direction = direction;
  if (direction == Direction::none) {
    steering.release({Device::finger, finger.id});
  } else {
    steering.press({Device::finger, finger.id}, direction);
  }
}

bool Touch::tap(const Finger& finger, const TouchTargets& targets, Steering& steering) {
  const Vec offset = finger.anchor - targets.miner;
  if (longer_side(offset) < targets.cell_size / 2) {
    return true;
  }
  const auto cells = [&](float pixels) {
    return static_cast<int>(std::lround(pixels / std::max(targets.cell_size, 1.0F)));
  };
  tapped_ = {cells(offset.x), cells(offset.y)};
  steering.press({Device::finger, finger.id}, nearest_direction(offset));
  return false;
}

}  // namespace rockfall::input
