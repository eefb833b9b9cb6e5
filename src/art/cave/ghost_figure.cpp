#include "art/cave/ghost_figure.hpp"

#include <algorithm>
#include <cmath>

#include "art/cave/sprites/miner.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

float cells_between(Vec from, Vec to) {
  return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

// The miner's own picture in one cold colour, with its light and shade kept.
Image paint_ghost(const Style& style, int frame) {
  constexpr Colour shade = rgb(0x6F7DFF);
  constexpr Colour light = rgb(0xFFFFFF);
  constexpr float brightest = 600;
  Image image = paint_miner(style, frame);
  for (const Point at : image.points()) {
    const Colour own = image[at];
    image[at] = mix(shade, light, real(own.red + own.green + own.blue) / brightest);
    image[at].alpha = own.alpha;
  }
  return image;
}

}  // namespace

void GhostFigure::follow(std::optional<Point> cell, Duration pace, float seconds) {
  constexpr float fading_seconds = 0.5F;
  constexpr float longest_glide = 3;  // Anything further is a jump in time, or through an edge.
  goal_ = cell ? vec_of(*cell) : goal_;
  if (presence_ == 0 || cells_between(place_, goal_) > longest_glide) {
    place_ = goal_;
  }
  presence_ = std::clamp(presence_ + ((cell ? seconds : -seconds) / fading_seconds), 0.0F, 1.0F);
  const float left = cells_between(place_, goal_);
  // It hurries when it is more than a cell behind.
  const float stride = std::max(left, 1.0F) * seconds / std::max(pace, step_length).seconds();
  faces_left_ = goal_.x == place_.x ? faces_left_ : goal_.x < place_.x;
  place_ = left <= stride ? goal_ : place_ + ((goal_ - place_) * (stride / left));
  walked_ = place_ == goal_ ? 0 : walked_ + stride;
}

void GhostFigure::draw(SpritePlacer& placer, Vec miner) const {
  constexpr float opacity = 0.6F;
  // It thins out over the miner, whose outline it would blur.
  const float strength = presence_ * std::min(cells_between(place_, miner), 1.0F);
  if (strength > 0) {
    const int beat = wrapped(floored(walked_ * miner_beats / 2), miner_beats);
    const int frame = miner_frame(walked_ > 0 ? Act::walk : Act::stand, beat, faces_left_);
    placer.put({paint_ghost, frame}, place_, opacity * strength);
  }
}

}  // namespace rockfall::art
