// Follows a game from step to step, and knows where each thing is seen to be between them.
#pragma once

#include <optional>
#include <span>

#include "art/cave/glides.hpp"
#include "art/cave/miner_animation.hpp"
#include "art/cave/particles.hpp"

namespace rockfall::art {

class Motion {
 public:
  // These four are described in `Scene`.
  void start(const View& view);
  void show(const View& view, std::span<const Event> events);
  void show_undone(const View& view, std::span<const Event> undone, int speed);
  void advance(Duration elapsed);
  // Call this before each drawing, with `Framing::intent` and the time since the last one.
  void lean(Direction intent, float seconds);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const MinerAnimation& miner_animation() const { return miner_animation_; }
  [[nodiscard]] const Particles& particles() const { return particles_; }

  // Real time since the start.
  [[nodiscard]] Duration now() const { return now_; }
  // The same for looping animations. It wraps round, so that a float stays exact enough.
  [[nodiscard]] float loop_seconds() const;
  [[nodiscard]] float seconds_since_opening() const { return (now_ - opened_).seconds(); }
  [[nodiscard]] float seconds_since_ending() const { return (now_ - ended_).seconds(); }

  // A classic cave runs on for a while after its miner is blown up, but is seen to be lost.
  [[nodiscard]] Outcome outcome() const;
  // Whether the game has yet to take its first step, or the miner has yet to appear.
  [[nodiscard]] bool waiting() const;
  [[nodiscard]] bool has_killer() const;
  // What is in the leading miner's cell.
  [[nodiscard]] Tile lead() const { return view_.tiles.value_or(view_.status.miner, {}); }
  // There is none until the quota is met.
  [[nodiscard]] std::optional<Point> nearest_exit() const { return nearest_exit_; }

  [[nodiscard]] Vec place_of(Point cell) const;
  [[nodiscard]] Vec place_of_miner() const { return place_of(view_.status.miner); }
  [[nodiscard]] ThingState state_at(Point cell, bool reduced_motion) const;

 private:
  void take(const View& view);
  [[nodiscard]] bool is_striking(Point cell) const;

  View view_;
  std::optional<Point> nearest_exit_;
  Steps first_step_ = 0;
  Duration now_;
  Duration opened_;
  Duration ended_;
  Direction intent_ = Direction::none;
  Vec lean_;  // Added to the place of the leading miner.
  Glides glides_;
  MinerAnimation miner_animation_;
  Particles particles_;
};

}  // namespace rockfall::art
