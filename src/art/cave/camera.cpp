#include "art/cave/camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "art/canvas.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

// The sizes of a cell, in CSS pixels.
constexpr float smallest_whole = 16;
constexpr float smallest_followed = 26;
constexpr float smallest_to_show_every_row = 22;
constexpr float largest_followed = 34;
constexpr float largest_whole = 96;
// In device pixels, which bounds the textures.
constexpr int largest_cell = 256;

constexpr float cells_across_followed = 13;
constexpr float furthest_look = 0.16F;  // Of the screen.
constexpr float look_rate = 1.6F;       // Rates are per second.
constexpr float chase_rate = 7;
constexpr float zoom_seconds = 0.3F;

int fitting_cell(Rect room, Size cave) {
  return std::min(room.width / cave.width, room.height / cave.height);
}

// Small cells gain a little by leaving out three quarters of a plain border.
int fitting_cell_in_play(Rect room, const Subject& subject, float ratio) {
  constexpr float left_out = 1.5F;
  const int trimmed = floored(std::min(real(room.width) / (real(subject.cave.width) - left_out),
                                       real(room.height) / (real(subject.cave.height) - left_out)));
  const int whole = fitting_cell(room, subject.cave);
  return subject.plain_border
             ? std::max(whole, std::min(trimmed, floored(smallest_followed * ratio)))
             : whole;
}

int cell_for(const Framing& framing, const Shot& shot, const Subject& subject) {
  const Size cave = subject.cave;
  const float ratio = framing.appearance.pixel_ratio;
  if (framing.fit == Fit::whole) {
    return whole_cell(framing.stage.empty() ? shot.area : framing.stage, cave, ratio);
  }
  if (shot.fits_whole_cave && framing.fit == Fit::follow) {
    return std::min(fitting_cell_in_play(shot.area, subject, ratio),
                    floored(largest_whole * ratio));
  }
  const float across = real(std::min(shot.area.width, shot.area.height));
  const int followed = nearest_whole(std::clamp(
      across / cells_across_followed, smallest_followed * ratio, largest_followed * ratio));
  if (framing.fit != Fit::cover) {
    // It is easier to follow a camera that moves only sideways.
    const int every_row = shot.area.height / cave.height;
    return real(every_row) >= smallest_to_show_every_row * ratio ? std::min(followed, every_row)
                                                                 : followed;
  }
  return std::max({followed, (shot.area.width + cave.width - 1) / cave.width,
                   (shot.area.height + cave.height - 1) / cave.height});
}

// One direction of the screen, in cells.
struct Axis {
  float view = 0;
  float cave = 0;

  [[nodiscard]] float within_cave(float centre) const {
    return view >= cave ? cave / 2 : std::clamp(centre, view / 2, cave - (view / 2));
  }

  // However far the camera trails, the miner stays in the middle half of the view.
  [[nodiscard]] float chase(float centre, float miner, float look_ahead, float share) const {
    const float wanted = within_cave(miner + (look_ahead * furthest_look * view));
    const float eased = between(centre, wanted, share);
    return within_cave(std::clamp(eased, miner - (view / 4), miner + (view / 4)));
  }
};

}  // namespace

int whole_cell(Rect room, Size cave, float pixel_ratio) {
  return std::min(fitting_cell(room, cave), floored(largest_whole * pixel_ratio));
}

Point Shot::corner_of(Vec place) const {
  return origin + Point{nearest_whole(place.x * real(cell)), nearest_whole(place.y * real(cell))};
}

Vec Shot::middle_of(Vec place) const {
  return vec_of(origin) + ((place + Vec{0.5F, 0.5F}) * real(cell));
}

Rect Shot::visible_cells() const {
  const auto cell_at = [&](int pixel) { return (pixel - wrapped(pixel, cell)) / cell; };
  const Point start = Point{area.x, area.y} - origin;
  const Point first{cell_at(start.x), cell_at(start.y)};
  return {first.x, first.y, cell_at(start.x + area.width - 1) - first.x + 1,
          cell_at(start.y + area.height - 1) - first.y + 1};
}

void Camera::cut() {
  *this = {};
}

Shot Camera::follow(const Framing& framing, const Subject& subject, float seconds) {
  const Shot earlier = goal_;
  goal_ = aim(framing, subject, seconds);
  const bool reframed =
      std::exchange(stage_, framing.stage) != framing.stage || goal_.cell != earlier.cell;
  if (earlier.cell == 0 || earlier.area != goal_.area || framing.appearance.reduced_motion) {
    zoom_ = 1;
  } else if (reframed) {
    zoom_ = 0;
    zoomed_from_ = shown_;
  }
  zoom_ = std::min(1.0F, zoom_ + (seconds / zoom_seconds));
  shown_ = goal_;
  if (zoom_ < 1) {
    // The miner goes in a straight line, and the cave grows round it.
    const float share = smooth_ramp(0, 1, zoom_);
    const Vec from = zoomed_from_.middle_of(subject.miner);
    const Vec miner = from + ((goal_.middle_of(subject.miner) - from) * share);
    shown_.cell = nearest_whole(between(real(zoomed_from_.cell), real(goal_.cell), share));
    const Vec slip = miner - shown_.middle_of(subject.miner);
    shown_.origin = shown_.origin + Point{nearest_whole(slip.x), nearest_whole(slip.y)};
  }
  return shown_;
}

Shot Camera::aim(const Framing& framing, const Subject& subject, float seconds) {
  const auto& [cave, start, travel, plain_border] = subject;
  const float ratio = framing.appearance.pixel_ratio;
  Vec miner = start;
  Shot shot{.area = framing.area};
  shot.fits_whole_cave = fitting_cell_in_play(shot.area, subject, ratio) >=
                         static_cast<int>(std::ceil(smallest_whole * ratio));
  shot.cell = std::clamp(cell_for(framing, shot, subject), 1, largest_cell);
  const float cell = real(shot.cell);
  const Rect room = shot.area;

  if (framing.fit == Fit::cover) {
    // The title's cards cover the lower half, so the miner is kept above the middle.
    miner.y += real(room.height) / cell / 6;
  }
  if (travel != Vec{}) {
    look_ahead_ = look_ahead_ + ((travel - look_ahead_) * ramp(0, 1, look_rate * seconds));
  }
  const float share = shot.cell == goal_.cell ? ramp(0, 1, chase_rate * seconds) : 1;
  const Axis across{real(room.width) / cell, real(cave.width)};
  const Axis down{real(room.height) / cell, real(cave.height)};
  centre_ = {across.chase(centre_.x, miner.x + 0.5F, look_ahead_.x, share),
             down.chase(centre_.y, miner.y + 0.5F, look_ahead_.y, share)};
  if (shot.fits_whole_cave && framing.fit != Fit::cover) {
    centre_ = vec_of({cave.width, cave.height}) * 0.5F;
  }
  const Vec origin = box_of(room).centre() - (centre_ * cell);
  shot.origin = {nearest_whole(origin.x), nearest_whole(origin.y)};
  if (const Rect stage = framing.stage; !stage.empty()) {
    // It leaves its usual place no further than it must.
    shot.origin.x = std::min(shot.origin.x, stage.x + stage.width - (cave.width * shot.cell));
    shot.origin.y = std::min(shot.origin.y, stage.y + stage.height - (cave.height * shot.cell));
  }
  return shot;
}

}  // namespace rockfall::art
