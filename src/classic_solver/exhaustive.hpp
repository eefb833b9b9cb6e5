// Tries every input in every position that can arise. It can finish only where there are few, as
// when the miner is shut in a pocket or cannot escape a falling boulder.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "classic_solver/meter.hpp"
#include "classic_solver/prospects.hpp"

namespace rockfall::classic_solver {

class Exhaustive {
 public:
  enum class Finding : std::uint8_t { none_yet, every_way_fails, win, undecided };

  // Gives up after `frames`, or when the positions would take more than `bytes`.
  Exhaustive(const State& from, Nodes frames, std::size_t bytes);

  // Tries every input in one more position.
  Finding step(Meter& meter);
  // Once it has found one.
  [[nodiscard]] Moves win() const;

 private:
  // The position and the input that led to another.
  struct Arrival {
    std::size_t from = 0;
    Command command;
  };

  [[nodiscard]] bool is_hopeless(const State& state) const;
  void simplify(State& state) const;
  void add_if_new(State state, Arrival arrival);

  Prospects prospects_;
  std::vector<Command> commands_;
  Nodes frames_left_;
  std::size_t most_positions_;
  std::deque<State> positions_;
  std::multimap<std::uint64_t, std::size_t> by_hash_;
  std::size_t next_ = 0;
  std::vector<Arrival> arrivals_;  // One for each position.
  Arrival last_;                   // Of the win.
};

}  // namespace rockfall::classic_solver
