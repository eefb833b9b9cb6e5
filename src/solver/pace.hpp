// When the search makes its moves: as a proof must, or as fast as any winning line may.
#pragma once

#include <cstdint>

#include "solver/board.hpp"

namespace rockfall::solver {

// The steps on which gravity ticks.
class Ticks {
 public:
  explicit Ticks(const rules::State& from);
  // Ticks with a whole number of fast moves between them, and at least as many as `from` can fit.
  static Ticks generous(const rules::State& from);

  // How many come after step `after`, up to and on step `last`.
  [[nodiscard]] int between(Steps after, Steps last) const;
  [[nodiscard]] Steps next_after(Steps step) const;
  // Steps of equal phase have the same ticks ahead of them.
  [[nodiscard]] std::int64_t phase(Steps step) const { return spent(step) % length_; }

 private:
  [[nodiscard]] std::int64_t spent(Steps step) const;

  Steps origin_;
  std::int64_t budget_;  // At the origin. Both are in thirds of a millisecond.
  std::int64_t length_;
};

struct Position {
  Board board;      // As the next move would find it, however early that move comes.
  Steps ready = 0;  // The first step for which the next move may be written.
  Steps last_move = 0;
};

// With jitter, a move may fall on either side of a tick. A pace only allows moves after which every
// such order comes to the same board, so a position is one board and never a set of them.
class Pace {
 public:
  static Pace of_proof(const rules::State& from);
  // Allows every line whose moves are `fast_gap` apart, or one that is as good.
  static Pace fast(const rules::State& from);
  // Allows more than the rules do, and in fewer positions: there is no clock, and few phases.
  static Pace generous(const rules::State& from);

  // These return false if the position comes to nothing, and then leave it in any state.
  bool begin(const Model& model, Position& position) const;
  // `Direction::none` lets a tick go by.
  bool play(const Model& model, Position& position, Direction way);

  [[nodiscard]] const Ticks& ticks() const { return ticks_; }
  [[nodiscard]] bool timed() const { return timed_; }
  [[nodiscard]] bool has_jitter() const { return jitter_ > 0; }

 private:
  explicit Pace(const rules::State& from);

  bool run_to(const Model& model, Board& board, Steps after, Steps last) const;
  bool delay(const Model& model, Position& position, Steps ready) const;
  bool wait(const Model& model, Position& position) const;
  bool settle(const Model& model, Position& position) const;
  bool move_exactly(const Model& model, Position& position, Direction way) const;
  bool move_in_every_order(const Model& model, Position& position, Direction way,
                           int ticks_to_agree);

  Ticks ticks_;
  Steps start_;
  Steps first_move_;
  Steps last_move_;
  Steps gap_;
  Steps jitter_ = 0;
  bool needs_rest_ = false;
  bool timed_ = true;
  std::vector<Board> orders_;  // Kept only to reuse their memory.
};

}  // namespace rockfall::solver
