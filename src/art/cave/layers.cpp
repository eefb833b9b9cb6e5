#include "art/cave/layers.hpp"

#include <optional>
#include <vector>

#include "art/cave/markers.hpp"
#include "art/cave/sprites/creatures.hpp"
#include "art/cave/sprites/figure.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/machines.hpp"
#include "art/cave/sprites/props.hpp"
#include "art/cave/sprites/walls.hpp"
#include "art/cave/trail.hpp"

namespace rockfall::art {
namespace {

Rect cells_near_screen(const Shot& shot, const View& view, int margin) {
  const Rect cells = shot.visible_cells();
  return intersection(
      {cells.x - margin, cells.y - margin, cells.width + (2 * margin), cells.height + (2 * margin)},
      {0, 0, view.tiles.width(), view.tiles.height()});
}

void draw_load(SpritePlacer& placer, const ThingState& miner, Vec place) {
  constexpr Vec hip{-0.26F, 0.22F};
  constexpr Vec before_feet{0.34F, 0.22F};
  constexpr float stirring_rate = 9;
  const auto load = miner.tile.thing == Thing::miner ? static_cast<MinerLoad>(miner.tile.stage)
                                                     : MinerLoad::nothing;
  if (load == MinerLoad::bomb || load == MinerLoad::launcher) {
    placer.put_sized({load == MinerLoad::bomb ? paint_bomb : paint_launcher}, place + hip, 0.9F);
  } else if (load == MinerLoad::pot) {
    placer.put_sized({paint_pot, floored(miner.seconds * stirring_rate) % figure_beats},
                     place + before_feet, 0.95F);
  }
}

// One of each kind of thing that is held hangs in a row at the miner's feet.
void draw_belongings(SpritePlacer& placer, const Belongings& held, Vec place) {
  constexpr float size = 0.62F;
  constexpr float pitch = 0.3F;
  std::vector<Look> looks;
  for (int kind = 1; kind <= std::ssize(held.keys); ++kind) {
    if (held.keys[kind - 1] > 0) {
      looks.push_back({paint_door_key, figure_frame(0, Direction::none, kind)});
    }
  }
  if (held.hammer) {
    looks.push_back({paint_hammer});
  }
  if (held.skeletons > 0) {
    looks.push_back({paint_skeleton});
  }
  place = place + Vec{pitch * real(1 - static_cast<int>(looks.size())) / 2, 0.42F};
  for (const Look look : looks) {
    placer.put_sized(look, place, size);
    place.x += pitch;
  }
}

void draw_miners_light(SpritePlacer& placer, const Motion& motion, bool reduced_motion) {
  constexpr Vec lamp{0.3F, -0.36F};
  const Outcome outcome = motion.view().status.outcome;
  const Vec miner = motion.place_of_miner();
  if (outcome == Outcome::won) {
    mark_winner(placer, miner, motion.seconds_since_ending(), reduced_motion);
  } else if (outcome == Outcome::playing && motion.lead().thing == Thing::miner) {
    const bool left = motion.miner_animation().faces_left();
    const Vec middle{(lamp.x + beam_reach) * (left ? -1.0F : 1.0F), lamp.y};
    placer.put({paint_lamp_beam, left ? 1 : 0}, miner + middle, 1, Blend::add);
  }
}

void draw_killer(SpritePlacer& placer, const Motion& motion, bool reduced_motion) {
  const Killer& killer = motion.view().status.killer;
  const bool blown_up = motion.lead().thing != Thing::miner;
  const Vec place = blown_up ? vec_of(killer.at) : motion.place_of(killer.at);
  if (blown_up) {
    // The killer went up in the same blast, so it is shown faintly where it was.
    constexpr float faint = 0.8F;
    placer.put(look_of({.tile = {killer.thing, Direction::up}}), place, faint);
  }
  mark_killer(placer, place, motion.seconds_since_ending(), reduced_motion);
}

}  // namespace

void draw_lights(SpritePlacer& placer, const Motion& motion, bool reduced_motion) {
  // Light from a thing this many cells off screen can still be seen.
  constexpr int light_reach = 3;
  const Rect cells = cells_near_screen(placer.shot(), motion.view(), light_reach);
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      if (const Look light = light_of(motion.state_at({x, y}, reduced_motion))) {
        placer.put(light, motion.place_of({x, y}), 1, Blend::add);
      }
    }
  }
  draw_miners_light(placer, motion, reduced_motion);
}

void draw_miners_ring(SpritePlacer& placer, const Motion& motion, const Framing& framing) {
  // In CSS pixels. In larger cells the miner is easy to find, and a ring would cross its
  // neighbours.
  constexpr float largest_ringed_cell = 34;
  const bool wanted =
      (motion.waiting() && framing.trail.moves.empty()) || framing.fit == Fit::whole;
  if (wanted && motion.outcome() == Outcome::playing && framing.fit != Fit::cover &&
      real(placer.shot().cell) <= largest_ringed_cell * framing.appearance.pixel_ratio) {
    mark_miner(placer, motion.place_of_miner(), motion.now().seconds(),
               framing.appearance.reduced_motion);
  }
}

void draw_things(SpritePlacer& placer, const Motion& motion, bool reduced_motion) {
  const View& view = motion.view();
  const Rect cells = cells_near_screen(placer.shot(), view, 2);
  std::vector<Point> sieves;
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      const Point cell{x, y};
      const Thing thing = view.tiles[cell].thing;
      const ThingState state = motion.state_at(cell, reduced_motion);
      const Look look = look_of(state);
      if (is_sieve(thing)) {
        sieves.push_back(cell);
      } else if (look && (thing != Thing::miner || cell != view.status.miner)) {
        // An exit stays put while the winner glides into its cell.
        placer.put(look, thing == Thing::exit ? vec_of(cell) : motion.place_of(cell));
        draw_load(placer, state, motion.place_of(cell));
      }
    }
  }
  for (const Point cell : sieves) {
    placer.put(look_of(motion.state_at(cell, reduced_motion)), vec_of(cell));
  }
}

void draw_markers(SpritePlacer& placer, const Motion& motion, const Framing& framing) {
  const bool reduced_motion = framing.appearance.reduced_motion;
  if (motion.has_killer()) {
    draw_killer(placer, motion, reduced_motion);
  }
  if (motion.outcome() != Outcome::playing || framing.fit == Fit::cover) {
    return;
  }
  const Vec miner = motion.place_of_miner();
  const float seconds = motion.now().seconds();
  draw_trail(placer, framing.trail, motion.view().status.miner, seconds, reduced_motion);
  if (const std::optional<Point> exit = motion.nearest_exit()) {
    mark_open_exit(placer, vec_of(*exit), miner, motion.seconds_since_opening(), reduced_motion);
  }
}

void draw_miner(SpritePlacer& placer, const Motion& motion, bool reduced_motion) {
  if (motion.lead().thing == Thing::miner || motion.outcome() == Outcome::won) {
    const ThingState state{.tile = motion.lead(),
                           .seconds = reduced_motion ? 0 : motion.loop_seconds()};
    const Look working = working_miner(state.tile, state.seconds);
    placer.put(working ? working : motion.miner_animation().look(motion.view()),
               motion.place_of_miner());
    draw_load(placer, state, motion.place_of_miner());
    draw_belongings(placer, motion.view().status.belongings, motion.place_of_miner());
  }
}

}  // namespace rockfall::art
