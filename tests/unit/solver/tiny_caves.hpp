// Random positions small enough to settle by trying everything, and the brute force that does so.
#pragma once

#include <string>

#include "base/random.hpp"
#include "rules/state.hpp"

namespace rockfall::test {

// Of either rules, with fireflies, odd ticks and short clocks. Half are in mid-game.
rules::State tiny_position(Random& random);

// Tries every move on every step on the plain engine, with moves 6 steps or more apart.
bool can_be_won(const rules::State& from);

// Enough to play the position again.
std::string describe(const rules::State& state);

}  // namespace rockfall::test
