#include "activities/editor/gestures.hpp"

#include "art/maths.hpp"

namespace rockfall::app {

void Gestures::pointer(const Pointer& pointer) {
  mouse_ = pointer.at;
  const auto held = std::ranges::find(held_, pointer.id, &Pointer::id);
  if (held == held_.end()) {
    if (pointer.phase == PointerPhase::down) {
      press(pointer);
    } else if (const Point cell = viewport_.cell_at(pointer.at);
               !active() && !pointer.touch && viewport_.area().contains(pointer.at)) {
      strokes_.move_to(cell);
    }
    return;
  }
  if (pointer.phase == PointerPhase::cancel) {
    strokes_.cancel();
  } else {
    drag(*held, pointer.at);
  }
  if (pointer.phase == PointerPhase::up || pointer.phase == PointerPhase::cancel) {
    held_.erase(held);
    strokes_.end();
  }
}

void Gestures::press(const Pointer& pointer) {
  if (held_.size() == 2) {
    return;
  }
  held_.push_back(pointer);
  strokes_.cancel();
  const Point cell = viewport_.cell_at(pointer.at);
  panning_ = held_.size() == 2 || strokes_.tool() == Tool::pan || !strokes_.shown().contains(cell);
  if (held_.size() == 2) {
    spread_ = spread();
  } else if (!panning_) {
    strokes_.move_to(cell);
    strokes_.begin();
  }
}

void Gestures::drag(Pointer& held, Vec to) {
  const Vec moved = to - std::exchange(held.at, to);
  if (!panning_) {
    strokes_.move_to(viewport_.cell_at(to));
    return;
  }
  viewport_.pan(moved * (1 / static_cast<float>(held_.size())));
  if (held_.size() < 2) {
    return;
  }
  const Vec middle = (held_[0].at + held_[1].at) * 0.5F;
  for (; spread() > spread_ * Viewport::step_factor; spread_ *= Viewport::step_factor) {
    viewport_.zoom(1, middle);
  }
  for (; spread() < spread_ / Viewport::step_factor; spread_ /= Viewport::step_factor) {
    viewport_.zoom(-1, middle);
  }
}

float Gestures::spread() const {
  const Vec apart = held_[0].at - held_[1].at;
  return std::max(1.0F, std::sqrt(art::dot(apart, apart)));
}

void Gestures::wheel(float notches) {
  notches_ += notches;
  if (std::abs(notches_) >= 1) {
    const Box area = viewport_.area();
    viewport_.zoom(notches_ < 0 ? 1 : -1, area.contains(mouse_) ? mouse_ : area.centre());
    notches_ = 0;
  }
}

}  // namespace rockfall::app
