#include "art/cave/motion.hpp"

#include <ranges>

namespace rockfall::art {
namespace {

constexpr Duration longest_loop = milliseconds(3'600'000);

Outcome seen_outcome(const Status& status) {
  return status.miner_gone && status.outcome == Outcome::playing ? Outcome::dead : status.outcome;
}

std::optional<Point> exit_nearest_miner(const View& view) {
  const Point miner = view.status.miner;
  std::optional<Point> nearest;
  for (const Point cell : view.tiles.points()) {
    if (view.tiles[cell].thing == Thing::exit &&
        (!nearest || distance(cell, miner) < distance(*nearest, miner))) {
      nearest = cell;
    }
  }
  return nearest;
}

}  // namespace

void Motion::start(const View& view) {
  constexpr Duration long_ago = milliseconds(-10'000);
  take(view);
  first_step_ = view.status.steps;
  now_ = {};
  opened_ = ended_ = long_ago;
  glides_.start(view.tiles.size());
  lean_ = {};
  miner_animation_ = {};
  particles_ = {};
}

void Motion::show(const View& view, std::span<const Event> events) {
  if (view.status.exit_open != view_.status.exit_open) {
    opened_ = now_;
  }
  if (seen_outcome(view.status) != outcome()) {
    ended_ = now_;
  }
  take(view);
  for (const Event& event : events) {
    glides_.note(event, view, now_, lean_ != Vec{});
    miner_animation_.note(event, view.status.miner);
    particles_.note(event, view.status.miner, view.status.gravity);
  }
}

void Motion::show_undone(const View& view, std::span<const Event> undone, int speed) {
  take(view);
  for (const Event& event : std::views::reverse(undone)) {
    glides_.undo(event, view, now_, speed);
  }
  // The miner keeps the poses that it had, and so is seen to walk backwards. The events are taken
  // in their first order, because a push is recognised by the event before the walk.
  for (const Event& event : undone) {
    miner_animation_.note(event, view.status.miner);
  }
}

void Motion::advance(Duration elapsed) {
  now_ += elapsed;
  miner_animation_.advance(elapsed.seconds());
  particles_.advance(elapsed.seconds());
}

// The lean fades more slowly than a step carries the miner on, so the two make one smooth move.
void Motion::lean(Direction intent, float seconds) {
  constexpr float reach = 0.18F;
  constexpr float leaning_speed = 5;  // In cells a second.
  constexpr float fading_speed = 2;
  constexpr float first_seconds = 0.016F;  // The very first picture shows this much of it.
  if (outcome() != Outcome::playing || lead().thing != Thing::miner) {
    intent = Direction::none;
  }
  const bool leaning = intent != Direction::none;
  if (leaning && intent != intent_) {
    miner_animation_.anticipate(offset(intent), view_);
    seconds = std::max(seconds, first_seconds);
  }
  intent_ = intent;
  const Vec wanted = vec_of(offset(intent)) * reach;
  const Vec gap = wanted - lean_;
  const float stride = seconds * (leaning ? leaning_speed : fading_speed);
  lean_ = length(gap) <= stride ? wanted : lean_ + (gap * (stride / length(gap)));
}

void Motion::take(const View& view) {
  view_ = view;
  // In a classic cave, exits can come and go.
  nearest_exit_ = view.status.exit_open ? exit_nearest_miner(view) : std::nullopt;
  // The winner stands in the exit's cell, and the exit should still be seen behind it, open.
  if (view.status.outcome == Outcome::won && view.tiles.contains(view.status.miner)) {
    view_.tiles[view.status.miner] = {.thing = Thing::exit, .stage = 1};
  }
}

float Motion::loop_seconds() const {
  return Duration{now_.thirds % longest_loop.thirds}.seconds();
}

Outcome Motion::outcome() const {
  return seen_outcome(view_.status);
}

bool Motion::waiting() const {
  return view_.status.steps == first_step_ || lead().thing == Thing::entrance;
}

bool Motion::has_killer() const {
  const Killer& killer = view_.status.killer;
  return outcome() == Outcome::dead && killer.at != view_.status.miner &&
         killer.thing != Thing::miner;
}

bool Motion::is_striking(Point cell) const {
  return cell == view_.status.killer.at && has_killer() && lead().thing == Thing::miner;
}

Vec Motion::place_of(Point cell) const {
  constexpr float lunge = 0.25F;
  constexpr float lunge_seconds = 0.06F;
  if (!view_.tiles.contains(cell)) {
    return vec_of(cell);
  }
  const Vec place = vec_of(cell) + glides_.at(cell).offset(now_);
  if (is_striking(cell)) {
    // The rules leave a killer beside the miner, but it should be seen to strike.
    const float reach = lunge * ramp(0, lunge_seconds, seconds_since_ending());
    return place + (vec_of(view_.status.miner - cell) * reach);
  }
  return cell == view_.status.miner ? place + lean_ : place;
}

ThingState Motion::state_at(Point cell, bool reduced_motion) const {
  const Glide& glide = glides_.at(cell);
  Tile tile = view_.tiles[cell];
  tile.falling = tile.falling || is_striking(cell);
  return {.tile = tile,
          .identity = glide.identity,
          .turns = glide.turns_at(now_),
          .seconds = reduced_motion ? 0 : loop_seconds(),
          .exit_open = view_.status.exit_open,
          .diamonds_crush = view_.diamonds_crush,
          .gravity = view_.status.gravity,
          .like_neighbours = like_neighbours_of(view_.tiles, cell),
          .offset = tile.thing == Thing::miner ? glide.offset(now_) : Vec{}};
}

}  // namespace rockfall::art
