// The words that this layer borrows from the classic engine and from the other solver.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "classic/state.hpp"
#include "solver/answer.hpp"

namespace rockfall::classic_solver {

using classic::all_elements;
using classic::Behaviour;
using classic::Board;
using classic::Element;
using classic::element_count;
using classic::Milliseconds;
using classic::MinerStatus;
using classic::Spot;
using classic::State;
using solver::Answer;
using solver::Loss;
using solver::Nodes;  // Here a node is one frame played, wherever it is played.
using solver::Verdict;

inline constexpr Spot nowhere = -1;

// A value for each element.
template <typename Value>
class ByElement {
 public:
  Value& operator[](Element element) { return values_[static_cast<std::size_t>(element)]; }
  const Value& operator[](Element element) const {
    return values_[static_cast<std::size_t>(element)];
  }

 private:
  std::array<Value, element_count> values_{};
};

inline constexpr std::array all_ways{
    Direction::left,    Direction::up,       Direction::right,      Direction::down,
    Direction::up_left, Direction::up_right, Direction::down_right, Direction::down_left};

// The directions in which the miner can move.
inline std::span<const Direction> ways_of(const State& state) {
  return std::span(all_ways).first(state.settings.miner.diagonals ? all_ways.size()
                                                                  : straight_directions.size());
}

}  // namespace rockfall::classic_solver
