// The positions that a search has met, by their 96-bit keys.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/board.hpp"

namespace rockfall::solver {

class Key {
 public:
  void add(std::uint64_t word);

  [[nodiscard]] std::uint64_t high() const { return high_; }
  [[nodiscard]] std::uint32_t low() const { return static_cast<std::uint32_t>(low_ >> 32U); }

 private:
  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

// Whether two boards that differ only in which dirt has been dug count as different positions.
// Ignoring dirt leaves far fewer positions, and so finds most wins sooner. But dirt holds up rocks,
// so a search that ignores it can miss a win, and may never say that there is none.
enum class Dirt : std::uint8_t { ignored, counted };

Key key_of(const Board& board, Dirt dirt);

class Seen {
 public:
  // Notes the position, and returns whether it is new or has been reached sooner than before.
  bool improves(const Key& key, Steps when);

 private:
  struct Entry {
    std::uint64_t high = 0;
    std::uint32_t low = 0;
    Steps when = 0;  // 0 in an empty slot.
  };

  Entry& slot(std::uint64_t high, std::uint32_t low);
  void grow();

  std::vector<Entry> entries_;
  std::size_t count_ = 0;
};

}  // namespace rockfall::solver
