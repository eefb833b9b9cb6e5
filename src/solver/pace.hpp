// Decides on which step the search makes each move, and plays the ticks of gravity in between.
//
// The search chooses only directions, but the game runs in steps of 1/60 s, and gravity ticks every
// few steps. The obvious way is to search step by step, with "do nothing" as one more choice. That
// makes a dozen positions for each move, nearly all alike, because nothing happens between ticks.
// All that matters to the cave is the order in which moves and ticks come. So a pace makes each
// move as early as it may, and its only way to wait is to let the next tick go by.
//
// A proof has a second difficulty. It must still win when each move comes up to three steps early
// or late, which we call jitter, so a move that is written near a tick may come before it or after
// it:
//
//     step   21 22 23 24 25 26 27
//     move    ?  ?  ?  W  ?  ?  ?     written for step 24
//     tick                T           on step 25, and a step's tick comes before its move
//
// One obvious way is to search without jitter and to test the win afterwards. But the first win
// found tends to dodge a rock by a single step somewhere, and a failed test does not say what to
// try instead. Another is to let a position be the set of all the boards that jitter can lead to,
// but such sets can double with each move, and two of them are seldom equal.
//
// Instead, a pace plays a move in every order with the ticks that it straddles, and allows it only
// if all those orders come to the same board before the next move. A position is then always one
// board, and any win is a proof. The price is that the search misses a proof that survives by
// different routes under different jitter, so a search at this pace may never say `lost`.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/board.hpp"

namespace rockfall::solver {

// The steps on which gravity ticks. They need not be evenly spaced, since a tick need not last a
// whole number of steps.
class TickSchedule {
 public:
  explicit TickSchedule(const rules::State& from);
  // A slower schedule, in which a whole number of fast moves fits between two ticks. That number is
  // at least as great as any that the real schedule has room for.
  static TickSchedule generous(const rules::State& from);

  // How many ticks come after step `after`, up to and including step `last`.
  [[nodiscard]] int between(Steps after, Steps last) const;
  // The step of the first tick after `step`.
  [[nodiscard]] Steps next_after(Steps step) const;
  // How far a step is into its tick. Steps of equal phase have the same pattern of ticks ahead.
  [[nodiscard]] std::int64_t phase(Steps step) const { return time_at(step) % length_; }

 private:
  // The time since the last tick before the origin.
  [[nodiscard]] std::int64_t time_at(Steps step) const;

  Steps origin_;
  // These two are in thirds of a millisecond.
  std::int64_t time_at_origin_;
  std::int64_t length_;
};

struct Position {
  // The board as the next move would find it if it came as early as jitter allows: that is, after
  // all the ticks up to and including step `ready - jitter`.
  Board board;
  Steps ready = 0;      // The first step for which the next move may be written.
  Steps last_move = 0;  // The step for which the move before was written.
};

class Pace {
 public:
  // Moves are `proof_gap` apart and survive jitter. In Dash they also wait for the cave to rest.
  static Pace of_proof(const rules::State& from);
  // Moves are `fast_gap` apart, with no jitter. For any such line that wins, this pace allows one
  // that has the same order of moves and ticks and is no later. So if it finds no win there is
  // none.
  static Pace fast(const rules::State& from);
  // Allows all that `fast` does and more: there is no clock, and the ticks are generous. A win at
  // this pace shows nothing, but it has far fewer positions, so it is quicker to show a cave lost.
  static Pace generous(const rules::State& from);

  // Runs the cave up to the first move. This and `play` return false if the miner is blocked, dies
  // or runs out of time, or if the pace forbids the move. The position must then be thrown away.
  bool begin(const Model& model, Position& position) const;
  // Makes a move and runs the cave up to the next. `Direction::none` lets one tick go by instead.
  bool play(const Model& model, Position& position, Direction way);

  [[nodiscard]] const TickSchedule& ticks() const { return ticks_; }
  [[nodiscard]] bool timed() const { return timed_; }
  [[nodiscard]] bool has_jitter() const { return jitter_ > 0; }

 private:
  explicit Pace(const rules::State& from);

  bool run_ticks(const Model& model, Board& board, Steps after, Steps last) const;
  bool wait_until(const Model& model, Position& position, Steps ready) const;
  bool wait_for_tick(const Model& model, Position& position) const;
  bool wait_for_rest(const Model& model, Position& position) const;
  bool move_between_ticks(const Model& model, Position& position, Direction way) const;
  bool move_in_every_order(const Model& model, Position& position, Direction way,
                           int ticks_to_agree);

  TickSchedule ticks_;
  Steps start_;
  // The earliest and the latest step for which a move may be written.
  Steps first_move_;
  Steps last_move_;
  Steps gap_;
  Steps jitter_ = 0;
  bool needs_rest_ = false;
  bool timed_ = true;
  std::vector<Board> orders_;  // This is a member only so that its memory is used again.
};

}  // namespace rockfall::solver
