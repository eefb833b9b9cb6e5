// The badges of the marks that a cave can earn: a star, a gem, a stopwatch, and a flag for par.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "art/image.hpp"

namespace rockfall::art {

enum class Mark : std::uint8_t { cleared, diamonds, time, par };
// Those of any cave but a puzzle.
inline constexpr std::array all_marks{Mark::cleared, Mark::diamonds, Mark::time};

// A badge is solid and bright once it is earned, and hollow until then.
enum class MarkState : std::uint8_t { open, earned, missed };

// The badge is about `pixels` across, in the middle of a larger square that has room for its glow.
Image paint_mark(Mark mark, MarkState state, int pixels, bool high_contrast);

struct Badge {
  Mark mark = Mark::cleared;
  MarkState state = MarkState::open;

  bool operator==(const Badge&) const = default;
};

// Badges side by side, in a picture that is `pixels` high.
Image paint_badges(std::span<const Badge> badges, int pixels, bool high_contrast);

}  // namespace rockfall::art
