// The badges of the three marks that a cave can earn: a star, a gem and a stopwatch.
#pragma once

#include <array>
#include <cstdint>

#include "art/image.hpp"

namespace rockfall::art {

enum class Mark : std::uint8_t { cleared, diamonds, time };
inline constexpr std::array all_marks{Mark::cleared, Mark::diamonds, Mark::time};

// A badge is solid and bright once it is earned, and hollow until then.
enum class MarkState : std::uint8_t { open, earned, missed };

// The badge is about `pixels` across, in the middle of a larger square that has room for its glow.
Image paint_mark(Mark mark, MarkState state, int pixels, bool high_contrast);

}  // namespace rockfall::art
