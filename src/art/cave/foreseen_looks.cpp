#include "art/cave/foreseen_looks.hpp"

#include <algorithm>

#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/miner.hpp"
#include "art/cave/sprites/specks.hpp"

namespace rockfall::art {
namespace {

class LookList {
 public:
  void add(Look look) {
    if (look && std::ranges::find(looks_, look) == looks_.end()) {
      looks_.push_back(look);
    }
  }

  // Every frame of its loop, found by sampling the time.
  void add_loop(ThingState state) {
    constexpr int samples = 96;
    constexpr float samples_a_second = 29;
    add(light_of(state));
    for (int sample = 0; sample < samples; ++sample) {
      state.seconds = real(sample) / samples_a_second;
      add(look_of(state));
    }
  }

  void add_acts(std::initializer_list<Act> acts) {
    for (const Act act : acts) {
      for (int frame = 0; frame < 2 * miner_beats; ++frame) {
        looks_.push_back({paint_miner, miner_frame(act, 0, false) + frame});
      }
    }
  }

  std::vector<Look> finish() { return std::move(looks_); }

 private:
  std::vector<Look> looks_;
};

}  // namespace

std::vector<Look> foreseen_looks(const View& view) {
  LookList list;
  std::vector<Tile> kinds;
  for (const Point cell : view.tiles.points()) {
    const ThingState state = still_state(view, cell);
    if (state.tile.thing == Thing::boulder) {
      list.add(look_of(state));
    } else if (std::ranges::find(kinds, state.tile) == kinds.end()) {
      kinds.push_back(state.tile);
    }
  }
  for (const Tile tile : kinds) {
    list.add_loop({.tile = tile, .gravity = view.status.gravity});
  }
  for (const int frame : {0, 1}) {
    list.add({paint_lamp_beam, frame});
  }
  for (const Speck speck : {Speck::crumb, Speck::chip, Speck::dust, Speck::sparkle}) {
    list.add({paint_speck, static_cast<int>(speck)});
  }
  list.add_acts(
      {Act::stand, Act::dig, Act::dig_down, Act::dig_up, Act::walk, Act::descend, Act::climb});
  if (std::ranges::count(kinds, Thing::firefly, &Tile::thing) > 0) {
    for (const Direction way : straight_directions) {
      list.add_loop({.tile = {Thing::firefly, way}});
    }
  }
  list.add_loop(
      {.tile = {.thing = Thing::diamond, .falling = true}, .diamonds_crush = view.diamonds_crush});
  list.add_acts({Act::look_up, Act::push});
  for (int frame = 0; frame < boulder_kinds * boulder_angles; ++frame) {
    list.add({paint_boulder, frame});
  }
  list.add_loop({.tile = {Thing::exit}, .exit_open = true});
  return list.finish();
}

}  // namespace rockfall::art
