#include "art/cave/things.hpp"

#include "art/cave/sprites/births.hpp"
#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/creatures.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/exit.hpp"
#include "art/cave/sprites/figure.hpp"
#include "art/cave/sprites/firefly.hpp"
#include "art/cave/sprites/life.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/machines.hpp"
#include "art/cave/sprites/miner.hpp"
#include "art/cave/sprites/props.hpp"
#include "art/cave/sprites/stones.hpp"
#include "art/cave/sprites/switches.hpp"
#include "art/cave/sprites/walls.hpp"
#include "art/cave/sprites/works.hpp"
#include "cave/classic/element.hpp"

namespace rockfall::art {
namespace {

// These rates are in frames a second.
constexpr int glint_rate = 14;
constexpr int firefly_rate = 20;
constexpr int exit_rate = 12;
constexpr int walk_rate = 24;
constexpr int entrance_rate = 10;
constexpr int butterfly_rate = 18;
constexpr int ooze_rate = 9;
constexpr int mill_rate = 24;
constexpr int clock_rate = 2;
constexpr int idle_rate = 6;
constexpr int busy_rate = 14;

// Each thing is at its own point of a loop.
int looping(const ThingState& state, int frames_a_second, int frames) {
  return wrapped(floored(state.seconds * real(frames_a_second)) + state.identity, frames);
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
  if (const Look working = working_miner(state.tile, state.seconds)) {
    return working;
  }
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

Look growing_wall_look(const ThingState& state) {
  const Tile tile = state.tile;
  return {paint_growing_wall, (tile.facing != Direction::down ? grows_sideways : 0) +
                                  (tile.facing != Direction::right ? grows_upright : 0) +
                                  (tile.thing == Thing::growing_steel ? made_of_steel : 0)};
}

Look gravel_look(const ThingState& state) {
  constexpr int patterns = 4;
  return {paint_gravel, state.identity % patterns};
}

// When the animation is held still, its wings are open.
Look butterfly_look(const ThingState& state) {
  return {paint_butterfly, state.seconds == 0 ? 0 : looping(state, butterfly_rate, life_beats)};
}

Look magic_wall_look(const ThingState& state) {
  return {paint_magic_wall, state.tile.stage == 0 ? 0 : 1 + looping(state, mill_rate, works_beats)};
}

Look bomb_blast_look(const ThingState& state) {
  return {paint_explosion, state.tile.stage + 1};
}

using SpritePainter = decltype(Look::paint);

template <SpritePainter Paint>
Look staged(const ThingState& state) {
  return {Paint, state.tile.stage};
}

template <SpritePainter Paint, int Rate, int Frames>
Look looped(const ThingState& state) {
  return {Paint, looping(state, Rate, Frames)};
}

template <SpritePainter Paint>
Look jelly(const ThingState& state) {
  return {Paint, jelly_frame(state)};
}

// A figure that goes through its loop at this rate, which may be 0.
template <SpritePainter Paint, int Rate = 0>
Look figure(const ThingState& state) {
  const int beat = Rate == 0 ? 0 : looping(state, Rate, figure_beats);
  return {Paint, figure_frame(beat, state.tile.facing, state.tile.stage)};
}

// One that keeps still at stage 0. All of a kind share one beat, so that belts join up.
template <SpritePainter Paint, int Rate>
Look machine(const ThingState& state) {
  const int beat = state.tile.stage == 0 ? 0 : floored(state.seconds * Rate) % figure_beats;
  return {Paint, figure_frame(beat, state.tile.facing, state.tile.stage)};
}

// One whose top points away from gravity.
template <SpritePainter Paint, int Rate = 0>
Look upright(const ThingState& state) {
  const int beat = Rate == 0 ? 0 : looping(state, Rate, figure_beats);
  return {Paint, figure_frame(beat, opposite(state.gravity))};
}

// One that looks the same this many times in a turn.
template <SpritePainter Paint, int Symmetry>
Look rolling(const ThingState& state) {
  return {Paint, wrapped(nearest_whole(state.turns * Symmetry * figure_beats) + state.identity,
                         figure_beats)};
}

Look water_look(const ThingState& state) {
  return state.tile.stage == 0 ? jelly<paint_water>(state)
                               : Look{paint_welling_water, state.tile.stage / 2};
}

Look only_ground(const ThingState& /*state*/) {
  return {};
}

template <Glow Kind>
Look glows(const ThingState& /*state*/) {
  return {paint_glow, static_cast<int>(Kind)};
}

Look dark(const ThingState& /*state*/) {
  return {};
}

Look diamond_glow(const ThingState& state) {
  return is_deadly_diamond(state) ? glows<Glow::danger>(state) : Look{};
}

Look exit_glow(const ThingState& state) {
  return is_open_exit(state) ? glows<Glow::exit>(state) : Look{};
}

Look nitro_glow(const ThingState& state) {
  return state.tile.falling || state.tile.stage > 0 ? glows<Glow::danger>(state) : Look{};
}

// A lake of lava is lit only along its shore.
Look lava_glow(const ThingState& state) {
  return (state.like_neighbours & neighbour_bit({0, -1})) == 0 && state.identity % 2 == 0
             ? glows<Glow::firefly>(state)
             : Look{};
}

// The references leave no column with a default.
struct LookRow {
  Thing thing;
  Ground ground;
  Look (&sprite)(const ThingState&);
  Look (&light)(const ThingState&);
};

// clang-format off
constexpr LookRow look_rows[] = {
  {Thing::space,             Ground::tunnel, only_ground,                   dark},
  {Thing::dirt,              Ground::earth,  only_ground,                   dark},
  {Thing::wall,              Ground::bricks, only_ground,                   dark},
  {Thing::steel,             Ground::steel,  only_ground,                   dark},
  {Thing::exit,              Ground::steel,  exit_look,                     exit_glow},
  {Thing::miner,             Ground::tunnel, miner_look,                    glows<Glow::lamp>},
  {Thing::boulder,           Ground::tunnel, boulder_look,                  dark},
  {Thing::diamond,           Ground::tunnel, diamond_look,                  diamond_glow},
  {Thing::firefly,           Ground::tunnel, firefly_look,                  glows<Glow::firefly>},
  {Thing::other_dirt,        Ground::earth,  gravel_look,                   dark},
  {Thing::entrance,          Ground::tunnel, looped<paint_entrance, entrance_rate, works_beats>, glows<Glow::lamp>},
  {Thing::hatching,          Ground::tunnel, staged<paint_hatching>,        glows<Glow::lamp>},
  {Thing::butterfly,         Ground::tunnel, butterfly_look,                glows<Glow::magic>},
  {Thing::amoeba,            Ground::tunnel, jelly<paint_amoeba>,           dark},
  {Thing::slime,             Ground::tunnel, jelly<paint_slime>,            dark},
  {Thing::magic_wall,        Ground::bricks, magic_wall_look,               dark},
  {Thing::growing_wall,      Ground::tunnel, growing_wall_look,             dark},
  {Thing::growing_steel,     Ground::tunnel, growing_wall_look,             dark},
  {Thing::doll,              Ground::tunnel, staged<paint_doll>,            dark},
  {Thing::gravestone,        Ground::tunnel, staged<paint_gravestone>,      dark},
  {Thing::explosion,         Ground::tunnel, staged<paint_explosion>,       dark},
  {Thing::new_diamond,       Ground::tunnel, staged<paint_new_diamond>,     dark},
  {Thing::new_boulder,       Ground::tunnel, staged<paint_new_boulder>,     dark},
  {Thing::new_steel,         Ground::tunnel, staged<paint_new_steel>,       dark},
  {Thing::new_clock,         Ground::tunnel, staged<paint_new_clock>,       dark},
  {Thing::bomb_blast,        Ground::tunnel, bomb_blast_look,               dark},
  {Thing::box,               Ground::tunnel, staged<paint_box>,             dark},
  {Thing::trapped_diamond,   Ground::tunnel, staged<paint_trapped_diamond>, dark},
  {Thing::key,               Ground::tunnel, staged<paint_key>,             dark},
  {Thing::clock,             Ground::tunnel, looped<paint_clock, clock_rate, clock_beats>, dark},
  {Thing::sweet,             Ground::tunnel, staged<paint_sweet>,           dark},
  {Thing::acid,              Ground::tunnel, looped<paint_acid, ooze_rate, life_beats>, dark},
  {Thing::fly_switch,        Ground::tunnel, staged<paint_fly_switch>,      dark},
  {Thing::wall_switch,       Ground::tunnel, staged<paint_wall_switch>,     dark},
  {Thing::bomb,              Ground::tunnel, staged<paint_bomb>,            dark},
  {Thing::lit_bomb,          Ground::tunnel, staged<paint_bomb>,            glows<Glow::danger>},
  {Thing::bubble,            Ground::tunnel, figure<paint_bubble>,          dark},
  {Thing::spout,             Ground::tunnel, figure<paint_spout, idle_rate>, dark},
  {Thing::biter,             Ground::tunnel, figure<paint_biter, firefly_rate>, dark},
  {Thing::biter_switch,      Ground::tunnel, figure<paint_biter_switch>,    dark},
  {Thing::loose_wall,        Ground::tunnel, figure<paint_loose_wall>,      dark},
  {Thing::second_amoeba,     Ground::tunnel, jelly<paint_second_amoeba>,    dark},
  {Thing::vapour,            Ground::tunnel, staged<paint_vapour>,          dark},
  {Thing::chasing_boulder,   Ground::tunnel, machine<paint_chasing_boulder, idle_rate>, dark},
  {Thing::gravity_switch,    Ground::tunnel, machine<paint_gravity_switch, ooze_rate>, dark},
  {Thing::pot,               Ground::tunnel, figure<paint_pot>,             dark},
  {Thing::skeleton,          Ground::tunnel, figure<paint_skeleton>,        dark},
  {Thing::nitro,             Ground::tunnel, figure<paint_nitro, idle_rate>, nitro_glow},
  {Thing::ember_fly,         Ground::tunnel, figure<paint_ember_fly, mill_rate>, glows<Glow::firefly>},
  {Thing::moth,              Ground::tunnel, figure<paint_moth, butterfly_rate>, glows<Glow::magic>},
  {Thing::stonefly,          Ground::tunnel, figure<paint_stonefly, mill_rate>, glows<Glow::firefly>},
  {Thing::dragonfly,         Ground::tunnel, figure<paint_dragonfly, mill_rate>, glows<Glow::firefly>},
  {Thing::door_key,          Ground::tunnel, figure<paint_door_key, idle_rate>, dark},
  {Thing::door,              Ground::bricks, figure<paint_door>,            dark},
  {Thing::nut,               Ground::tunnel, figure<paint_nut>,             dark},
  {Thing::mega_boulder,      Ground::tunnel, rolling<paint_mega_boulder, 4>, dark},
  {Thing::teleporter,        Ground::tunnel, figure<paint_teleporter, busy_rate>, glows<Glow::magic>},
  {Thing::replicator,        Ground::tunnel, machine<paint_replicator, idle_rate>, dark},
  {Thing::replicator_switch, Ground::tunnel, figure<paint_replicator_switch>, dark},
  {Thing::lava,              Ground::tunnel, jelly<paint_lava>,             lava_glow},
  {Thing::flying_boulder,    Ground::tunnel, upright<paint_flying_boulder, busy_rate>, dark},
  {Thing::flying_diamond,    Ground::tunnel, upright<paint_flying_diamond, busy_rate>, dark},
  {Thing::water,             Ground::tunnel, water_look,                    dark},
  {Thing::wall_slope,        Ground::tunnel, figure<paint_wall_slope>,      dark},
  {Thing::steel_slope,       Ground::tunnel, figure<paint_steel_slope>,     dark},
  {Thing::dirt_slope,        Ground::tunnel, figure<paint_dirt_slope>,      dark},
  {Thing::square_wall,       Ground::bricks, figure<paint_square_wall>,     dark},
  {Thing::launcher,          Ground::tunnel, figure<paint_launcher>,        dark},
  {Thing::rocket,            Ground::tunnel, figure<paint_rocket, mill_rate>, glows<Glow::firefly>},
  {Thing::hammer,            Ground::tunnel, machine<paint_hammer, mill_rate>, dark},
  {Thing::walled_treasure,   Ground::bricks, figure<paint_walled_treasure>, dark},
  {Thing::ghost,             Ground::tunnel, figure<paint_spectre, ooze_rate>, glows<Glow::magic>},
  {Thing::dirt_ball,         Ground::tunnel, rolling<paint_dirt_ball, 1>,   dark},
  {Thing::loose_dirt,        Ground::tunnel, upright<paint_loose_dirt>,     dark},
  {Thing::belt,              Ground::steel,  machine<paint_belt, butterfly_rate>, dark},
  {Thing::belt_switch,       Ground::tunnel, figure<paint_belt_switch>,     dark},
  {Thing::belt_reverser,     Ground::tunnel, figure<paint_belt_reverser>,   dark},
  {Thing::cow,               Ground::tunnel, figure<paint_cow, busy_rate>,  dark},
};
// clang-format on

constexpr const LookRow& look_row_of(Thing thing) {
  return look_rows[static_cast<std::size_t>(thing)];
}

static_assert(std::ranges::all_of(classic::table::rows,
                                  [](const classic::Facts& facts) {
                                    return look_row_of(facts.look.thing).thing == facts.look.thing;
                                  }),
              "each thing needs a row, in the order of `Thing`");

}  // namespace

ThingState still_state(const View& view, Point cell) {
  return {.tile = view.tiles[cell],
          .identity = identity_at(cell),
          .exit_open = view.status.exit_open,
          .diamonds_crush = view.diamonds_crush,
          .gravity = view.status.gravity,
          .like_neighbours = like_neighbours_of(view.tiles, cell)};
}

int identity_at(Point cell) {
  constexpr int identities = 4096;
  return choice(identities, cell);
}

int like_neighbours_of(const Grid<Tile>& tiles, Point cell) {
  const Thing thing = tiles[cell].thing;
  if (thing != Thing::amoeba && thing != Thing::slime && thing != Thing::second_amoeba &&
      thing != Thing::lava && thing != Thing::water) {
    return 0;
  }
  const auto joins = [&](Point step) {
    return tiles.value_or(cell + step, {}) == Tile{thing} && (thing != Thing::slime || step.y == 0);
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

Look working_miner(Tile miner, float seconds) {
  const auto load = static_cast<MinerLoad>(miner.stage);
  if (load != MinerLoad::pot && load != MinerLoad::hammer) {
    return {};
  }
  const int beat =
      floored(seconds * (load == MinerLoad::pot ? ooze_rate : walk_rate)) % miner_beats;
  return {paint_miner, miner_frame(Act::push, beat, miner.facing == Direction::left)};
}

Ground ground_under(Tile tile) {
  return look_row_of(tile.thing).ground;
}

Look look_of(const ThingState& state) {
  return look_row_of(state.tile.thing).sprite(state);
}

Look light_of(const ThingState& state) {
  return look_row_of(state.tile.thing).light(state);
}

}  // namespace rockfall::art
