// The solver's fast model of a cave: a row is a few words, and a tick skips the rows that are
// quiet.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/state.hpp"

namespace rockfall::solver {

inline constexpr int greatest_side = 64;

// A set of columns of one row, or a set of rows.
using Bits = std::uint64_t;

constexpr Bits bit(int index) {
  return Bits{1} << static_cast<unsigned>(index);
}

constexpr Bits shifted_left(Bits columns) {
  return columns >> 1U;
}

constexpr Bits shifted_right(Bits columns) {
  return columns << 1U;
}

// A cell in none of these sets is dirt, unless it is fixed or holds the miner or a firefly.
// `key_of` must take in every set, or a search takes two boards for one and misses wins.
struct Row {
  Bits space = 0;
  Bits round = 0;
  Bits diamond = 0;
  Bits falling = 0;

  bool operator==(const Row&) const = default;
};

struct Firefly {
  std::int8_t x = 0;
  std::int8_t y = 0;
  Direction facing = Direction::left;

  bool operator==(const Firefly&) const = default;
  [[nodiscard]] Point at() const { return {x, y}; }
};

// All that changes in a cave, apart from the time.
struct Board {
  std::vector<Row> rows;           // With a row of steel added below.
  std::vector<Firefly> fireflies;  // In scan order.
  Bits restless = 0;               // Gravity would change nothing in any other row.
  Point miner;
  int diamonds = 0;
  Outcome outcome = Outcome::playing;

  // `restless` is only an upper bound, so it does not tell boards apart.
  bool operator==(const Board& other) const {
    return miner == other.miner && diamonds == other.diamonds && outcome == other.outcome &&
           fireflies == other.fireflies && rows == other.rows;
  }
};

constexpr bool fits_board(Size size) {
  return size.width <= greatest_side && size.height <= greatest_side;
}

// The board and the closure would each mistake any other cell for something that it is not.
bool all_modelled(const Cells& cells);

// The cave must fit.
Board board_of(const rules::State& state);

// What never changes in a cave, and the rules as they act on its boards.
class Model {
 public:
  explicit Model(const rules::State& state);

  void tick(Board& board) const;
  // The first part of a tick, with the blasts that it causes.
  void run_gravity(Board& board) const;
  // False if the miner is blocked, which changes nothing.
  bool move(Board& board, Direction way) const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int quota() const { return quota_; }
  [[nodiscard]] Rules rules() const { return rules_; }
  // Wall, steel, the exit, and the columns beyond the cave.
  [[nodiscard]] Bits fixed(int y) const { return fixed_[y]; }
  [[nodiscard]] Bits exits(int y) const { return exits_[y]; }

 private:
  Bits land(Board& board, int y, Bits landed, std::vector<Point>& hits) const;
  void blast(Board& board, Point centre) const;
  void run_fireflies(Board& board) const;

  Size size_;
  Rules rules_;
  int quota_;
  std::vector<Bits> fixed_;
  std::vector<Bits> exits_;
};

// Nothing is falling, and a tick would change nothing.
bool at_rest(const Board& board);

}  // namespace rockfall::solver
