#include "activities/editor/viewport.hpp"

#include "art/canvas.hpp"
#include "art/maths.hpp"

namespace rockfall::app {
namespace {

using art::real;

// In units.
constexpr float largest_cell = 64;
constexpr float margin = 6;

// A cave that fits is centred, and one that does not leaves no more than the margin bare.
float kept_in_view(float origin, float length, float start, float room, float bare) {
  return length <= room ? start + ((room - length) / 2)
                        : std::clamp(origin, start + room - length - bare, start + bare);
}

}  // namespace

void Viewport::frame(art::Rect area, Size cave, float unit) {
  if (cave != cave_) {
    step_ = 0;
  }
  area_ = art::box_of(area);
  cave_ = cave;
  unit_ = unit;
  settle();
}

void Viewport::settle() {
  const Box room = area_.grown(-margin * unit_);
  const float fitting = std::min(room.width / real(std::max(cave_.width, 1)),
                                 room.height / real(std::max(cave_.height, 1)));
  cell_ = std::floor(std::max(1.0F, std::min(fitting, largest_cell * unit_)));
  for (int step = 0; step < step_; ++step) {
    cell_ = std::ceil(cell_ * step_factor);
  }
  const float bare = 4 * margin * unit_;
  origin_ = {kept_in_view(origin_.x, real(cave_.width) * cell_, area_.x, area_.width, bare),
             kept_in_view(origin_.y, real(cave_.height) * cell_, area_.y, area_.height, bare)};
}

bool Viewport::can_zoom_in() const {
  return cell_ < largest_cell * unit_;
}

void Viewport::zoom(int steps, Vec pivot) {
  const Vec place = (pivot - origin_) * (1 / cell_);
  for (; steps > 0 && can_zoom_in(); --steps) {
    ++step_;
    settle();
  }
  step_ = std::max(0, step_ + std::min(steps, 0));
  settle();
  origin_ = pivot - (place * cell_);
  settle();
}

void Viewport::zoom_to_fit() {
  step_ = 0;
  settle();
}

void Viewport::pan(Vec by) {
  origin_ = origin_ + by;
  settle();
}

void Viewport::reveal(Point cell) {
  const Box box = box_of(cell).grown(cell_);
  pan({std::max(0.0F, area_.x - box.x) - std::max(0.0F, box.right() - area_.right()),
       std::max(0.0F, area_.y - box.y) - std::max(0.0F, box.bottom() - area_.bottom())});
}

Point Viewport::cell_at(Vec at) const {
  const Box first = box_of({});
  return {art::floored((at.x - first.x) / cell_), art::floored((at.y - first.y) / cell_)};
}

Box Viewport::box_of(Point cell) const {
  return {std::floor(origin_.x) + (real(cell.x) * cell_),
          std::floor(origin_.y) + (real(cell.y) * cell_), cell_, cell_};
}

art::Shot Viewport::shot() const {
  return {.area = art::rect_of(area_),
          .origin = {art::floored(origin_.x), art::floored(origin_.y)},
          .cell = art::floored(cell_)};
}

}  // namespace rockfall::app
