// Marks all that each cell could ever hold, if timing were no obstacle and nothing were ever used
// up. That allows more than the rules do, so whatever is left unmarked is impossible.
#pragma once

#include <cstdint>
#include <vector>

#include "classic_solver/prospects.hpp"

namespace rockfall::classic_solver {

// What a cell may hold, as a set of the bits below.
using May = std::uint32_t;

namespace may {
inline constexpr May space = 1U << 0U;
inline constexpr May dirt = 1U << 1U;
inline constexpr May passable = 1U << 2U;  // The miner can get into it, by some means.
inline constexpr May blastable = 1U << 3U;
inline constexpr May round = 1U << 4U;
inline constexpr May bait = 1U << 5U;
inline constexpr May boulder = 1U << 6U;
inline constexpr May falling_boulder = 1U << 7U;
inline constexpr May diamond = 1U << 8U;
inline constexpr May falling_diamond = 1U << 9U;
inline constexpr May miner = 1U << 10U;
inline constexpr May firefly = 1U << 11U;
inline constexpr May butterfly = 1U << 12U;
inline constexpr May amoeba = 1U << 13U;
inline constexpr May slime = 1U << 14U;
inline constexpr May magic_wall = 1U << 15U;
inline constexpr May doll = 1U << 16U;
inline constexpr May decoy = 1U << 17U;
inline constexpr May box = 1U << 18U;
inline constexpr May lit_bomb = 1U << 19U;
inline constexpr May acid = 1U << 20U;
inline constexpr May exit = 1U << 21U;
inline constexpr May clock = 1U << 22U;
}  // namespace may

// One set for each cell, in reading order. It leaves out what happens after a lone miner's death.
std::vector<May> closure_of(const State& state, const Prospects& prospects);

}  // namespace rockfall::classic_solver
