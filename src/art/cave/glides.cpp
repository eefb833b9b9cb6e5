#include "art/cave/glides.hpp"

#include "art/cave/things.hpp"

namespace rockfall::art {
namespace {

constexpr float turns_in_a_cell = 0.3125F;
constexpr float bounce_seconds = 0.13F;
constexpr float bounce_height = 0.06F;
// A move from standing starts this far along, so that the very next frame shows it.
constexpr float head_start = 0.22F;
constexpr float standing_seconds = 0.04F;

float turns_over(Vec stretch, Direction fall) {
  return dot(stretch, vec_of(offset(turned_left(fall)))) * turns_in_a_cell;
}

}  // namespace

Point step_of(const Event& event) {
  const Point step = event.at - event.from;
  const auto inwards = [](int across) { return across > 0 ? -1 : 1; };
  if (std::abs(step.x) > 1) {
    return {inwards(step.x), 0};
  }
  return {step.x, std::abs(step.y) > 1 ? inwards(step.y) : step.y};
}

Vec Glide::offset(Duration now) const {
  const float age = (now - began).seconds();
  if (age >= seconds) {
    const float bounce = bounces ? ramp(0, bounce_seconds, age - seconds) : 0;
    return vec_of(rockfall::offset(fall)) * (-4 * bounce_height * bounce * (1 - bounce));
  }
  const float progress = age / seconds;
  return start * (1 - (eases ? eased_out(progress) : progress));
}

float Glide::turns_at(Duration now) const {
  return turns + turns_over(offset(now), fall);
}

void Glides::start(Size cave) {
  glides_ = Grid<Glide>(cave);
  for (const Point cell : glides_.points()) {
    glides_[cell] = {.seconds = 0, .identity = identity_at(cell)};
  }
}

void Glides::note(const Event& event, const View& view, Duration now, bool leaning) {
  if (!glides_.contains(event.at) || !glides_.contains(event.from)) {
    return;
  }
  if (event.kind == EventKind::moved) {
    // A fly kills by touch, so it is seen to arrive early.
    carry(event, view.tick, now, view.status.gravity).eases = kills_by_touch(event.thing);
  } else if (event.kind == EventKind::walked || event.kind == EventKind::pushed) {
    const Glide before = glides_[event.from];
    Glide& glide = carry(event, view.miner_pace, now, view.status.gravity);
    const bool stood =
        before.seconds == 0 || (now - before.began).seconds() > before.seconds + standing_seconds;
    if (stood && !leaning) {
      glide.start = glide.start * (1 - head_start);
    }
  } else if (event.kind == EventKind::grew || event.kind == EventKind::milled ||
             event.kind == EventKind::seeped || event.kind == EventKind::emitted) {
    // The thing comes out of a cell that stays where it is. In slime it is also seen to go in.
    const float cells = event.kind == EventKind::seeped ? 2 : 1;
    glides_[event.at] = {.start = vec_of(step_of(event)) * -cells,
                         .began = now,
                         .seconds = view.tick.seconds(),
                         .identity = identity_at(event.at),
                         .eases = event.kind == EventKind::grew};
  } else if (event.kind == EventKind::landed) {
    glides_[event.at].bounces = true;
    glides_[event.at].fall = fall_of(event.thing, view.status.gravity);
  }
}

void Glides::undo(const Event& event, const View& view, Duration now, int speed) {
  const bool by_miner = event.kind == EventKind::walked || event.kind == EventKind::pushed;
  if ((by_miner || event.kind == EventKind::moved) && glides_.contains(event.at) &&
      glides_.contains(event.from)) {
    carry({.at = event.from, .from = event.at}, by_miner ? view.miner_pace : view.tick, now,
          view.status.gravity)
        .seconds /= real(speed);
  }
}

Glide& Glides::carry(const Event& event, Duration pace, Duration now, Direction gravity) {
  // What is left of the last glide is carried over, but only up to a limit, so that a thing is
  // never drawn far from its true cell.
  constexpr float most_carried = 0.25F;
  const Glide before = glides_[event.from];
  const Vec left = before.offset(now);
  const Vec carried = left * (most_carried / std::max(most_carried, length(left)));
  const Vec step = vec_of(step_of(event));
  const float turns = before.turns + turns_over(step, gravity);
  glides_[event.from] = {.seconds = 0, .identity = identity_at(event.from)};
  return glides_[event.at] = {.start = carried - step,
                              .began = now,
                              .seconds = pace.seconds(),
                              .turns = turns - std::floor(turns),
                              .identity = before.identity,
                              .fall = gravity};
}

}  // namespace rockfall::art
