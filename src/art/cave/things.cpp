#include "art/cave/things.hpp"

#include "art/cave/sprites/births.hpp"
#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/exit.hpp"
#include "art/cave/sprites/firefly.hpp"
#include "art/cave/sprites/life.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/miner.hpp"
#include "art/cave/sprites/props.hpp"
#include "art/cave/sprites/works.hpp"

namespace rockfall::art {
namespace {

// These rates are in frames a second.
constexpr float glint_rate = 14;
constexpr float firefly_rate = 20;
constexpr float exit_rate = 12;
constexpr float walk_rate = 24;
constexpr float entrance_rate = 10;
constexpr float butterfly_rate = 18;
constexpr float ooze_rate = 9;
constexpr float mill_rate = 24;
constexpr float clock_rate = 2;

// Each thing is at its own point of a loop.
int looping(const ThingState& state, float frames_a_second, int frames) {
  return wrapped(floored(state.seconds * frames_a_second) + state.identity, frames);
}

bool is_deadly_diamond(const ThingState& state) {
  return state.tile.falling && state.diamonds_crush;
}

bool is_open_exit(const ThingState& state) {
  return state.exit_open || state.tile.stage == 1;
}

Look boulder_look(const ThingState& state) {
  // Boulders start at only a few angles, so that a new cave has few sprites to paint.
  constexpr int first_angles = 3;
  const int first_angle =
      state.identity / boulder_kinds % first_angles * (boulder_angles / first_angles);
  const int angle = first_angle + nearest_whole(state.turns * boulder_angles);
  return {paint_boulder,
          ((state.identity % boulder_kinds) * boulder_angles) + wrapped(angle, boulder_angles)};
}

Look diamond_look(const ThingState& state) {
  constexpr int frames_between_glints = 44;
  if (is_deadly_diamond(state)) {
    return {paint_deadly_diamond};
  }
  const int frame = looping(state, glint_rate, frames_between_glints);
  return {paint_diamond, frame < diamond_frames ? frame : 0};
}

Look firefly_look(const ThingState& state) {
  const int way = wrapped(static_cast<int>(state.tile.facing) - static_cast<int>(Direction::up), 4);
  return {paint_firefly, (way * firefly_frames) + looping(state, firefly_rate, firefly_frames)};
}

Look exit_look(const ThingState& state) {
  return is_open_exit(state) ? Look{paint_open_exit, looping(state, exit_rate, open_exit_frames)}
                             : Look{paint_closed_exit};
}

// Only the leading miner has every pose. Any other only stands or walks.
Look miner_look(const ThingState& state) {
  if (state.offset == Vec{}) {
    return {paint_miner, miner_frame(Act::stand, 0, state.tile.facing == Direction::left)};
  }
  const int beat = looping(state, walk_rate, miner_beats);
  return {paint_miner, miner_frame(Act::walk, beat, state.offset.x > 0)};
}

// Cells that join up share one beat.
int shared_beat(const ThingState& state, int beats) {
  return floored(state.seconds * ooze_rate) % beats;
}

int jelly_frame(const ThingState& state) {
  return (state.like_neighbours * life_beats) + shared_beat(state, life_beats);
}

Look growing_wall_look(Tile tile) {
  return {paint_growing_wall, (tile.facing != Direction::down ? grows_sideways : 0) +
                                  (tile.facing != Direction::right ? grows_upright : 0) +
                                  (tile.thing == Thing::growing_steel ? made_of_steel : 0)};
}

// The look of a thing whose frame is its stage.
struct Staged {
  Thing thing = Thing::space;
  decltype(Look::paint) paint = nullptr;
};

constexpr std::array staged_things{
    Staged{Thing::explosion, paint_explosion},
    Staged{Thing::bomb, paint_bomb},
    Staged{Thing::lit_bomb, paint_bomb},
    Staged{Thing::hatching, paint_hatching},
    Staged{Thing::new_diamond, paint_new_diamond},
    Staged{Thing::new_boulder, paint_new_boulder},
    Staged{Thing::new_steel, paint_new_steel},
    Staged{Thing::new_clock, paint_new_clock},
    Staged{Thing::fly_switch, paint_fly_switch},
    Staged{Thing::wall_switch, paint_wall_switch},
    Staged{Thing::doll, paint_doll},
    Staged{Thing::gravestone, paint_gravestone},
    Staged{Thing::box, paint_box},
    Staged{Thing::trapped_diamond, paint_trapped_diamond},
    Staged{Thing::key, paint_key},
    Staged{Thing::sweet, paint_sweet},
};

Look staged_look(Tile tile) {
  const auto found = std::ranges::find(staged_things, tile.thing, &Staged::thing);
  return found == staged_things.end() ? Look{} : Look{found->paint, tile.stage};
}

Look glow(Glow kind) {
  return {paint_glow, static_cast<int>(kind)};
}

}  // namespace

ThingState still_state(const View& view, Point cell) {
  return {.tile = view.tiles[cell],
          .identity = identity_at(cell),
          .exit_open = view.status.exit_open,
          .diamonds_crush = view.diamonds_crush,
          .like_neighbours = like_neighbours_of(view.tiles, cell)};
}

int identity_at(Point cell) {
  constexpr int identities = 4096;
  return choice(identities, cell);
}

int like_neighbours_of(const Grid<Tile>& tiles, Point cell) {
  const Thing thing = tiles[cell].thing;
  if (thing != Thing::amoeba && thing != Thing::slime) {
    return 0;
  }
  const auto joins = [&](Point step) {
    return tiles.value_or(cell + step, {}).thing == thing &&
           (thing == Thing::amoeba || step.y == 0);
  };
  int like_neighbours = 0;
  for (const Point slot : Points({3, 3})) {
    // A corner counts only between two sides, which leaves far fewer shapes to paint.
    const Point step = slot - Point{1, 1};
    if (step != Point{} && joins(step) && joins({step.x, 0}) && joins({0, step.y})) {
      like_neighbours |= neighbour_bit(step);
    }
  }
  return like_neighbours;
}

Ground ground_under(Tile tile) {
  switch (tile.thing) {
    case Thing::dirt:
    case Thing::other_dirt:
      return Ground::earth;
    case Thing::wall:
    case Thing::magic_wall:
      return Ground::bricks;
    case Thing::steel:
    case Thing::exit:
      return Ground::steel;
    default:
      return Ground::tunnel;
  }
}

Look look_of(const ThingState& state) {
  constexpr int gravel_patterns = 4;
  const int stage = state.tile.stage;
  switch (state.tile.thing) {
    case Thing::boulder:
      return boulder_look(state);
    case Thing::diamond:
      return diamond_look(state);
    case Thing::firefly:
      return firefly_look(state);
    case Thing::exit:
      return exit_look(state);
    case Thing::miner:
      return miner_look(state);
    case Thing::other_dirt:
      return {paint_gravel, state.identity % gravel_patterns};
    case Thing::entrance:
      return {paint_entrance, looping(state, entrance_rate, works_beats)};
    case Thing::butterfly:
      // When the animation is held still, its wings are open.
      return {paint_butterfly, state.seconds == 0 ? 0 : looping(state, butterfly_rate, life_beats)};
    case Thing::amoeba:
      return {paint_amoeba, jelly_frame(state)};
    case Thing::slime:
      return {paint_slime, jelly_frame(state)};
    case Thing::acid:
      return {paint_acid, looping(state, ooze_rate, life_beats)};
    case Thing::magic_wall:
      return {paint_magic_wall, stage == 0 ? 0 : 1 + looping(state, mill_rate, works_beats)};
    case Thing::growing_wall:
    case Thing::growing_steel:
      return growing_wall_look(state.tile);
    case Thing::clock:
      return {paint_clock, looping(state, clock_rate, clock_beats)};
    case Thing::bomb_blast:
      return {paint_explosion, stage + 1};
    default:
      return staged_look(state.tile);
  }
}

Look light_of(const ThingState& state) {
  switch (state.tile.thing) {
    case Thing::diamond:
      return is_deadly_diamond(state) ? glow(Glow::danger) : Look{};
    case Thing::firefly:
      return glow(Glow::firefly);
    case Thing::exit:
      return is_open_exit(state) ? glow(Glow::exit) : Look{};
    case Thing::butterfly:
      return glow(Glow::magic);
    case Thing::lit_bomb:
      return glow(Glow::danger);
    case Thing::entrance:
    case Thing::hatching:
    case Thing::miner:
      return glow(Glow::lamp);
    default:
      return {};
  }
}

}  // namespace rockfall::art
