#include "art/cave/miner_animation.hpp"

#include "art/cave/glides.hpp"

namespace rockfall::art {
namespace {

constexpr float seconds_until_bored = 6;
constexpr float seconds_until_asleep = 16;
constexpr float seconds_between_blinks = 2.9F;
constexpr float blink_seconds = 0.13F;
// An act outlasts its move a little, so that the miner does not stand between two moves.
constexpr float follow_through = 0.07F;

Act act_of_going(Point way, bool digs) {
  if (way.x != 0) {
    return digs ? Act::dig : Act::walk;
  }
  if (way.y < 0) {
    return digs ? Act::dig_up : Act::climb;
  }
  return digs ? Act::dig_down : Act::descend;
}

}  // namespace

void MinerAnimation::note(const Event& event, Point lead) {
  const Point way = step_of(event);
  if (event.kind == EventKind::pushed) {
    pushing_ = true;
  } else if (event.at != lead && event.from != lead) {
    pushing_ = pushing_ && event.kind != EventKind::walked;
  } else if (event.kind == EventKind::snapped) {
    begin(way.x != 0 ? Act::snap : act_of_going(way, true), way);
  } else if (event.kind == EventKind::walked) {
    begin(pushing_ ? Act::push : act_of_going(way, is_dirt(event.thing)), way);
    way_ = way;
  } else if (event.kind == EventKind::blocked) {
    const bool strains =
        is_heavy(event.thing) || event.thing == Thing::box || event.thing == Thing::flying_boulder;
    begin(strains && way.x != 0 ? Act::push : Act::stand, way);
  }
}

void MinerAnimation::anticipate(Point way, const View& view) {
  if (!is_busy(view)) {
    begin(act_of_going(way, false), way);
  } else if (way.x != 0) {
    faces_left_ = way.x < 0;
  }
}

void MinerAnimation::begin(Act act, Point way) {
  act_ = act;
  way_ = {};
  idle_ = 0;
  faces_left_ = way.x == 0 ? faces_left_ : way.x < 0;
  other_foot_ = !other_foot_;
  pushing_ = false;
}

bool MinerAnimation::is_busy(const View& view) const {
  const float held = act_ == Act::push ? 3 * follow_through : follow_through;
  return act_ != Act::stand && idle_ < view.miner_pace.seconds() + held;
}

Vec MinerAnimation::travel(const View& view) const {
  return is_busy(view) ? vec_of(way_) : Vec{};
}

Look MinerAnimation::playing(Act act, float loops) const {
  const int beat = wrapped(floored(loops * miner_beats), miner_beats);
  return {paint_miner, miner_frame(act, beat, faces_left_)};
}

Look MinerAnimation::look(const View& view) const {
  switch (view.status.outcome) {
    case Outcome::won:
      return playing(Act::cheer, 2.2F * idle_);
    case Outcome::dead:
      return playing(view.status.killer.thing == Thing::firefly ? Act::dazed : Act::dead, 0);
    case Outcome::timeout:
      return playing(Act::doze, idle_ / 2);
    case Outcome::playing:
      break;
  }
  if (is_busy(view)) {
    const float moves = idle_ / std::max(view.miner_pace, step_length).seconds();
    return playing(act_, (moves + (other_foot_ ? 1.0F : 0.0F)) / 2);
  }
  if (view.status.gravity == Direction::down &&
      is_heavy(view.tiles.value_or(view.status.miner + Direction::up, {}).thing)) {
    return playing(Act::look_up, idle_);
  }
  if (idle_ > seconds_until_asleep) {
    return playing(Act::doze, idle_ / 2);
  }
  const float blinks = idle_ / seconds_between_blinks;
  if ((std::floor(blinks) + 1 - blinks) * seconds_between_blinks < blink_seconds) {
    return playing(Act::blink, 0);
  }
  return idle_ > seconds_until_bored ? playing(Act::tap_foot, idle_)
                                     : playing(Act::stand, idle_ / 2);
}

}  // namespace rockfall::art
