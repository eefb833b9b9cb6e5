#include "art/cave/trail.hpp"

#include "art/cave/sprites/trail.hpp"

namespace rockfall::art {
namespace {

constexpr float lane_offset = 0.2F;
constexpr float pulses_a_second = 1.1F;

Look pointing(Image (*paint)(const Style&, int), Direction way) {
  return {paint, static_cast<int>(way)};
}

// Fainter further on, with a glow that runs along it to show the order of the moves.
float opacity_of(int move, int count, float seconds, bool reduced_motion) {
  constexpr float faintest = 0.8F;
  constexpr float moves_in_a_pulse = 7;
  constexpr float pulse_depth = 0.12F;
  const float pulse =
      reduced_motion ? 1 : wave((pulses_a_second * seconds) - (real(move) / moves_in_a_pulse));
  return between(1, faintest, real(move) / real(count)) + (pulse_depth * (pulse - 1));
}

// Beside the miner's head, on the side away from the coming move.
void draw_wait(SpritePlacer& placer, Point miner, Direction coming) {
  constexpr float reach = 0.72F;
  const Vec corner{coming == Direction::right ? -reach : reach, miner.y > 0 ? -reach : reach};
  placer.put({paint_hourglass, 0}, vec_of(miner) + corner);
}

void draw_next_move(SpritePlacer& placer, Point miner, Trail::Move move, float seconds,
                    bool reduced_motion) {
  constexpr float bob = 0.07F;
  const float nudge = reduced_motion ? 0 : bob * wave(pulses_a_second * seconds);
  const Direction way = move.way;
  const Vec target = vec_of(miner + way);
  placer.put({paint_target, 0}, target);
  placer.put(pointing(move.snap ? paint_next_snap : paint_next_move, way),
             target + (vec_of(offset(way)) * (nudge - bob)));
}

}  // namespace

std::vector<Footprint> footprints_of(Point miner, const std::vector<Trail::Move>& moves) {
  std::vector<Footprint> middles;
  for (const auto [way, snap] : moves) {
    middles.push_back({vec_of(miner) + (vec_of(offset(way)) * 0.5F), way, snap});
    miner = snap ? miner : miner + way;
  }
  std::vector<Footprint> prints = middles;
  for (Footprint& print : prints) {
    const auto retraces = [&](const Footprint& other) {
      return other.place == print.place && other.way != print.way;
    };
    if (std::ranges::any_of(middles, retraces)) {
      const Point way = offset(print.way);
      print.place = print.place + (vec_of(Point{-way.y, way.x}) * lane_offset);
    }
  }
  return prints;
}

void draw_ribbon(SpritePlacer& placer, const Trail& trail, Point miner) {
  const std::vector<Footprint> prints = footprints_of(miner, trail.moves);
  for (const auto paint : {paint_ribbon_glow, paint_ribbon}) {
    for (const Footprint& print : prints) {
      if (!print.snap) {
        placer.put(pointing(paint, print.way), print.place);
      }
    }
  }
}

void draw_trail(SpritePlacer& placer, const Trail& trail, Point miner, float seconds,
                bool reduced_motion) {
  if (trail.moves.empty()) {
    return;
  }
  const std::vector<Footprint> prints = footprints_of(miner, trail.moves);
  const int count = static_cast<int>(prints.size());
  // From the far end, so that the sooner of two lies on top.
  for (int move = count - 1; move >= (trail.wait ? 0 : 1); --move) {
    placer.put(pointing(prints[move].snap ? paint_small_snap : paint_chevron, prints[move].way),
               prints[move].place, opacity_of(move, count, seconds, reduced_motion));
  }
  if (trail.wait) {
    draw_wait(placer, miner, trail.moves.front().way);
  } else {
    draw_next_move(placer, miner, trail.moves.front(), seconds, reduced_motion);
  }
}

}  // namespace rockfall::art
