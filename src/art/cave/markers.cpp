#include "art/cave/markers.hpp"

#include "art/cave/sprites/exit.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/markers.hpp"
#include "art/cave/sprites/specks.hpp"

namespace rockfall::art {
namespace {

Look ring(Ring kind) {
  return {paint_ring, static_cast<int>(kind)};
}

// How far along `way` a line from `from` leaves the range, as a share of `way`.
float share_inside(float from, float way, float low, float high) {
  return way == 0 ? 1 : ramp(0, way, (way > 0 ? high : low) - from);
}

void point_to_exit(SpritePlacer& placer, Vec exit, Vec miner, float bob) {
  constexpr float badge_distance = 0.75F;
  const Shot& shot = placer.shot();
  const Box room = box_of(shot.area);
  if (room.contains(shot.middle_of(exit))) {
    return;
  }
  const Box inner = room.grown(-1.2F * real(shot.cell));
  const Vec from = shot.middle_of(miner);
  const Vec way = shot.middle_of(exit) - from;
  const Vec edge = from + (way * std::min(share_inside(from.x, way.x, inner.x, inner.right()),
                                          share_inside(from.y, way.y, inner.y, inner.bottom())));
  // Beside the cave's edge the miner is itself outside `inner`, and only one direction counts.
  const Vec tip = edge == from ? Vec{std::min(std::max(from.x + way.x, inner.x), inner.right()),
                                     std::min(std::max(from.y + way.y, inner.y), inner.bottom())}
                               : edge;
  const float turns = std::atan2(way.y, way.x) / full_turn;
  const Vec place = miner + ((tip - from) * (1 / real(shot.cell)));
  placer.put({paint_exit_badge}, place - (heading(turns) * badge_distance));
  placer.put({paint_arrow, wrapped(nearest_whole(turns * arrow_angles), arrow_angles)},
             place + (heading(turns) * bob));
}

}  // namespace

void mark_miner(SpritePlacer& placer, Vec miner, float seconds, bool reduced_motion) {
  constexpr float pulse_seconds = 1.2F;
  if (reduced_motion) {
    placer.put(ring(Ring::miner), miner);
    return;
  }
  const float pulses = seconds / pulse_seconds;
  const float closed = eased_out(pulses - std::floor(pulses));
  placer.put_sized(ring(Ring::miner), miner, ring_width * between(2.6F, 1, closed),
                   0.8F * closed * closed);
  placer.put(ring(Ring::miner), miner, 0.9F);
}

void mark_killer(SpritePlacer& placer, Vec killer, float seconds, bool reduced_motion) {
  constexpr float closing_seconds = 0.25F;
  constexpr float pool_width = 9;
  constexpr float dimming = 0.5F;
  constexpr float dimming_seconds = 0.5F;
  placer.spotlight(killer, pool_width, dimming * smooth_ramp(0, dimming_seconds, seconds));
  if (reduced_motion || seconds >= closing_seconds) {
    placer.put(ring(Ring::killer), killer);
    return;
  }
  const float closed = eased_out(seconds / closing_seconds);
  placer.put_sized(ring(Ring::killer), killer, ring_width * between(2.5F, 1, closed), closed);
}

void mark_winner(SpritePlacer& placer, Vec miner, float seconds, bool reduced_motion) {
  constexpr float width = 9;
  constexpr float opening_seconds = 0.45F;
  constexpr float frames_a_second = 14;
  const float open = reduced_motion ? 1 : eased_out(ramp(0, opening_seconds, seconds));
  const int frame = reduced_motion ? 0 : floored(seconds * frames_a_second) % sunburst_frames;
  placer.put_sized({paint_sunburst, frame}, miner, width * open, 0.8F, Blend::add);
}

void mark_open_exit(SpritePlacer& placer, Vec exit, Vec miner, float seconds, bool reduced_motion) {
  constexpr float flash_seconds = 0.9F;
  constexpr float glare = 0.4F;  // Any more would hide the door.
  if (!reduced_motion && seconds < flash_seconds) {
    const float spent = eased_out(seconds / flash_seconds);
    placer.put_sized({paint_speck, static_cast<int>(Speck::flash)}, exit, 6, glare * (1 - spent));
    placer.put_sized(ring(Ring::exit), exit, ring_width * between(1, 4, spent), 1 - spent);
  }
  point_to_exit(placer, exit, miner, reduced_motion ? 0 : 0.15F * wave(1.5F * seconds));
}

}  // namespace rockfall::art
