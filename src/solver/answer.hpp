// What the solver says about a position.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cave/command.hpp"

namespace rockfall::solver {

// Search is measured in positions examined, never in time, so every machine gives the same answer.
using Nodes = std::int64_t;

enum class Verdict : std::uint8_t {
  proven,  // The moves are a proof.
  fast,    // No proof was found, but the moves win, and are 6 steps or more apart.
  lost,    // No moves that are 6 steps or more apart can win.
  unknown,
};

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"proven", "fast", "lost", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

// Why a position is lost.
enum class Loss : std::uint8_t {
  none,
  ended,  // The miner is dead, or time has run out.
  no_exit,
  too_few_diamonds,  // Too few can be reached, whatever may yet fall or be pushed.
  exit_sealed,
  out_of_time,  // The exit is too far away for the time that is left.
  every_way_fails,
};

struct Answer {
  Verdict verdict = Verdict::unknown;
  Loss loss = Loss::none;
  Moves moves;  // From the position's next step up to the winning move.
  Nodes nodes = 0;

  bool operator==(const Answer&) const = default;
};

}  // namespace rockfall::solver
