#include "art/cave/things.hpp"

#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/effects.hpp"
#include "art/cave/sprites/exit.hpp"
#include "art/cave/sprites/firefly.hpp"
#include "art/cave/sprites/miner.hpp"

namespace rockfall::art {
namespace {

// Each thing is at its own point of a loop.
int looping(const Moment& moment, float frames_a_second, int frames) {
  return wrapped(floored(moment.seconds * frames_a_second) + moment.identity, frames);
}

bool is_deadly_diamond(const Moment& moment) {
  return moment.tile.falling && moment.diamonds_crush;
}

Look boulder_look(const Moment& moment) {
  // Few angles to start from, so that a new cave has few sprites to paint.
  constexpr int first_angles = 3;
  const int first_angle =
      moment.identity / boulder_kinds % first_angles * (boulder_angles / first_angles);
  const int angle = first_angle + nearest_whole(moment.turns * boulder_angles);
  return {paint_boulder,
          ((moment.identity % boulder_kinds) * boulder_angles) + wrapped(angle, boulder_angles)};
}

Look diamond_look(const Moment& moment) {
  constexpr int frames_between_glints = 44;
  if (is_deadly_diamond(moment)) {
    return {paint_deadly_diamond};
  }
  const int frame = looping(moment, 14, frames_between_glints);
  return {paint_diamond, frame < diamond_frames ? frame : 0};
}

Look firefly_look(const Moment& moment) {
  const int way =
      wrapped(static_cast<int>(moment.tile.facing) - static_cast<int>(Direction::up), 4);
  return {paint_firefly, (way * firefly_frames) + looping(moment, 20, firefly_frames)};
}

Look exit_look(const Moment& moment) {
  return moment.exit_open ? Look{paint_open_exit, looping(moment, 12, open_exit_frames)}
                          : Look{paint_closed_exit};
}

Look glow(Glow kind) {
  return {paint_glow, static_cast<int>(kind)};
}

}  // namespace

int identity_at(Point cell) {
  constexpr int identities = 4096;
  return choice(identities, cell);
}

Ground ground_under(Tile tile) {
  switch (tile.thing) {
    case Thing::dirt:
      return Ground::earth;
    case Thing::wall:
      return Ground::bricks;
    case Thing::steel:
    case Thing::exit:
      return Ground::steel;
    default:
      return Ground::tunnel;
  }
}

Look look_of(const Moment& moment) {
  switch (moment.tile.thing) {
    case Thing::boulder:
      return boulder_look(moment);
    case Thing::diamond:
      return diamond_look(moment);
    case Thing::firefly:
      return firefly_look(moment);
    case Thing::exit:
      return exit_look(moment);
    case Thing::miner:
      return {paint_miner, miner_frame(Act::stand, 0, moment.tile.facing == Direction::left)};
    default:
      return {};
  }
}

Look light_of(const Moment& moment) {
  switch (moment.tile.thing) {
    case Thing::diamond:
      return is_deadly_diamond(moment) ? glow(Glow::danger) : Look{};
    case Thing::firefly:
      return glow(Glow::firefly);
    case Thing::exit:
      return moment.exit_open ? glow(Glow::exit) : Look{};
    case Thing::miner:
      return glow(Glow::lamp);
    default:
      return {};
  }
}

}  // namespace rockfall::art
