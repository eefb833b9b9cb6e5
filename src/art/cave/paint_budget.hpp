// How much painting one frame may still do. It is counted in work and not by a clock, so that every
// machine draws the same frames.
#pragma once

#include <cstdint>
#include <limits>

namespace rockfall::art {

// About a hundred thousand take a millisecond in a browser on a desktop computer.
using PaintWork = std::int64_t;

// While the miner is in danger, and while the cave stands still.
inline constexpr PaintWork paint_in_play = 45'000;
inline constexpr PaintWork paint_at_rest = 420'000;
inline constexpr PaintWork paint_everything = std::numeric_limits<PaintWork>::max();

class PaintBudget {
 public:
  explicit PaintBudget(PaintWork work = paint_everything) : whole_(work) {}

  // A piece is begun while any work is left, so the last may overspend.
  void spend(PaintWork work) { spent_ += work; }
  [[nodiscard]] bool used_up() const { return spent_ >= whole_; }
  [[nodiscard]] PaintWork spent() const { return spent_; }
  [[nodiscard]] PaintWork left() const { return whole_ - spent_; }

 private:
  PaintWork whole_;
  PaintWork spent_ = 0;
};

}  // namespace rockfall::art
