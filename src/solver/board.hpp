// The solver's fast model of a cave under the Rockfall and Dash rules.
//
// The obvious way is to search on the plain engine in src/rules. But that looks at every cell in
// every tick, although nearly all of a cave is still, and a search plays millions of ticks. Here a
// row is four words with one bit for each column, so that a few operations move all the rocks of a
// row at once. A board also remembers which rows may have something to move, and skips the others.
//
// So the rules are written twice, and the plain engine is the truth. Property tests hold the two
// equal, and every win is played again on the plain engine before it is given out.
#pragma once

#include <cstdint>
#include <vector>

#include "base/assert.hpp"
#include "rules/state.hpp"

namespace rockfall::solver {

inline constexpr int greatest_side = 64;

// A set of columns of one row, or a set of rows.
using Bits = std::uint64_t;

constexpr Bits bit(int index) {
  ROCKFALL_SLOW_ASSERT(index >= 0 && index < greatest_side);
  return Bits{1} << static_cast<unsigned>(index);
}

constexpr Bits shifted_left(Bits columns) {
  return columns >> 1U;
}

constexpr Bits shifted_right(Bits columns) {
  return columns << 1U;
}

// A cell in none of these sets is dirt, unless it is fixed or holds the miner or a firefly. A new
// set must also go into `key_of`, or the search will mistake different boards for one and miss
// wins.
struct Row {
  Bits space = 0;
  Bits round = 0;  // Boulders and diamonds. The next two sets are parts of this one.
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
  std::vector<Row> rows;           // One extra row at the bottom stands for the steel outside.
  std::vector<Firefly> fireflies;  // In the order in which they move: from the bottom left.
  Bits restless = 0;               // The rows in which gravity may have something to do.
  Point miner;
  int diamonds = 0;
  Outcome outcome = Outcome::playing;

  // `restless` may include rows that are in fact still, so equal boards can differ in it.
  bool operator==(const Board& other) const {
    return miner == other.miner && diamonds == other.diamonds && outcome == other.outcome &&
           fireflies == other.fireflies && rows == other.rows;
  }
};

constexpr bool fits_board(Size size) {
  return size.width <= greatest_side && size.height <= greatest_side;
}

// Whether the solver knows the behaviour of every cell. The board and the closure would each
// mistake a cell that is not `modelled` for something else, and could then call a cave lost that is
// not.
bool all_modelled(const Cells& cells);
// Whether the cave fits a board, and all its cells are modelled.
bool can_be_searched(const Cells& cells);

Board board_of(const rules::State& state);

// What never changes in a cave, and the rules as they act on its boards.
class Model {
 public:
  explicit Model(const rules::State& state);

  void tick(Board& board) const;
  // The first part of a tick, with the blasts that it causes.
  void run_gravity(Board& board) const;
  // Returns false, and changes nothing, if the miner is blocked.
  bool move(Board& board, Direction way) const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int quota() const { return quota_; }
  [[nodiscard]] Rules rules() const { return rules_; }
  // The columns of a row that hold wall, steel or an exit, or that lie beyond the cave.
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

// Whether nothing is falling, and a tick would change nothing.
bool at_rest(const Board& board);

}  // namespace rockfall::solver
