// How each kind of thing is drawn: the ground under it, its sprite and its light.
#pragma once

#include "art/cave/contour.hpp"
#include "art/cave/sprites/palette.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Names a sprite by the function that paints it. A sprite is square, and centred on its cell.
struct Look {
  Image (*paint)(const Style& style, int frame) = nullptr;
  int frame = 0;

  bool operator==(const Look&) const = default;
  explicit operator bool() const { return paint != nullptr; }
};

// All that a thing's look may depend on.
struct ThingState {
  Tile tile;
  int identity = 0;   // It picks the thing's variant, and stays with it as it moves.
  float turns = 0;    // How far it has rolled.
  float seconds = 0;  // The time, for things that never keep still.
  bool exit_open = false;
  bool diamonds_crush = false;
  Direction gravity = Direction::down;
  int like_neighbours = 0;  // From `like_neighbours_of`.
  Vec offset;               // From its cell, while it glides.
};

// The state of a thing in a cave in which nothing moves.
ThingState still_state(const View& view, Point cell);

// The identity of whatever starts in a cell.
int identity_at(Point cell);

// Which neighbours a thing merges with, as a sum of `neighbour_bit`s.
int like_neighbours_of(const Grid<Tile>& tiles, Point cell);

constexpr bool is_dirt(Thing thing) {
  return thing == Thing::dirt || thing == Thing::other_dirt || thing == Thing::dirt_slope ||
         thing == Thing::dirt_ball || thing == Thing::loose_dirt;
}

// Whether it kills by coming next to the miner.
constexpr bool kills_by_touch(Thing thing) {
  return thing == Thing::firefly || thing == Thing::butterfly || thing == Thing::ember_fly ||
         thing == Thing::moth || thing == Thing::stonefly || thing == Thing::dragonfly ||
         thing == Thing::ghost;
}

// Whether it is a weight that the miner strains at, and fears overhead.
constexpr bool is_heavy(Thing thing) {
  return thing == Thing::boulder || thing == Thing::mega_boulder || thing == Thing::nut ||
         thing == Thing::nitro || thing == Thing::chasing_boulder;
}

// The way that a thing of this kind falls.
constexpr Direction fall_of(Thing thing, Direction gravity) {
  return thing == Thing::flying_boulder || thing == Thing::flying_diamond ? opposite(gravity)
                                                                          : gravity;
}

// Whether falling things pass behind it.
constexpr bool is_sieve(Thing thing) {
  return thing == Thing::magic_wall || thing == Thing::slime || thing == Thing::replicator;
}

// The look of a miner that stirs or hammers. It is empty for any other.
Look working_miner(Tile miner, float seconds);

Ground ground_under(Tile tile);
// The look is empty for a thing that is drawn only as ground.
Look look_of(const ThingState& state);
// What the thing adds to its surroundings, if it shines.
Look light_of(const ThingState& state);

}  // namespace rockfall::art
