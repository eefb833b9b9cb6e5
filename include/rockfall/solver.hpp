// Whether a game can be won, and how. Nothing here throws.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rockfall/game.hpp"

namespace rockfall::api {

// Under the classic rules any win is `fast`, and `lost` means that no input at all can win.
enum class Verdict : std::uint8_t {
  proven,   // The moves are a proof: they win at a person's pace, even if a little early or late.
  fast,     // No proof was found, but the moves win, and are 100 ms or more apart.
  lost,     // It is certain that no moves 100 ms or more apart can win.
  unknown,  // The search gave up.
};

struct Solution {
  Verdict verdict = Verdict::unknown;
  std::vector<Command> moves;  // One a step, from the game's next step to the win.
  std::int64_t nodes = 0;      // The positions that were examined.
};

// The budget is in positions, or under the classic rules in frames played, so the answer is the
// same on every platform. Time and memory grow with it.
Solution solve(const Game& game, std::optional<std::int64_t> budget = std::nullopt);

// Takes one command a step, from the game's next step.
bool is_proof(const Game& game, std::span<const Command> moves);

// The first of the cave's replays that is a proof. Every generated cave has one. A classic cave's
// must be a proof at the level and seed with which the cave was read.
std::optional<std::vector<Command>> proof_of(const Cave& cave);

}  // namespace rockfall::api
