#include "solver/board.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::solver {
namespace {

// The row nearest the bottom of the cave, which is the highest bit.
int lowest_row(Bits rows) {
  return greatest_side - 1 - std::countl_zero(rows);
}

// A change in a row may set its own rocks moving, and those of the row above.
void disturb(Board& board, int y) {
  board.restless |= bit(y) | (bit(y) >> 1U);
}

bool is_in(Bits columns, Point at) {
  return (columns & bit(at.x)) != 0;
}

// Updates the empty space when the miner or a firefly moves.
void relocate(Board& board, Point from, Point to) {
  board.rows[from.y].space |= bit(from.x);
  board.rows[to.y].space &= ~bit(to.x);
  disturb(board, from.y);
}

bool has_firefly(const Board& board, Point at) {
  return std::ranges::any_of(board.fireflies, [&](Firefly fly) { return fly.at() == at; });
}

// The rocks of one row that gravity moves.
struct Motion {
  Bits down = 0;
  Bits left = 0;
  Bits right = 0;

  [[nodiscard]] Bits all() const { return down | left | right; }
  [[nodiscard]] Bits rolled(Bits kind) const {
    return shifted_left(left & kind) | shifted_right(right & kind);
  }
};

// Finds what gravity does to a whole row at once. Falling is simple, but rolling is not. It would
// seem that each perched rock rolls left if there is a gap on its left, and otherwise right. But
// the plain engine takes the rocks from left to right, so one that rolls right fills the gap that
// its neighbour would have rolled left into. That neighbour may then roll right and fill the next
// gap, and so on along the row. So the loop repeats until the gaps taken by rolling right stop
// changing.
Motion motion_of(const Row& row, const Row& below) {
  const Bits gaps = row.space & below.space;
  const Bits perched = row.round & below.round;
  Motion motion{.down = row.round & below.space};
  for (Bits taken = 0;; taken = shifted_right(motion.right)) {
    motion.left = perched & shifted_right(gaps & ~taken);
    motion.right = perched & ~motion.left & shifted_left(gaps);
    if (shifted_right(motion.right) == taken) {
      return motion;
    }
  }
}

void apply(const Motion& motion, Row& row, Row& below) {
  below.space &= ~motion.down;
  below.round |= motion.down;
  below.diamond |= motion.down & row.diamond;
  below.falling |= motion.down;
  row.falling = motion.rolled(row.round);
  row.diamond = (row.diamond & ~motion.all()) | motion.rolled(row.diamond);
  row.round = (row.round & ~motion.all()) | row.falling;
  row.space = (row.space | motion.all()) & ~row.falling;
}

void remove_rock(Row& row, Bits column) {
  row.round &= ~column;
  row.diamond &= ~column;
  row.falling &= ~column;
}

bool in_scan_order(Firefly a, Firefly b) {
  return a.y != b.y ? a.y > b.y : a.x < b.x;
}

// This is an insertion sort, because fireflies are few and nearly in order, and because std::sort
// would add 15 KB to the page.
inline void sort_in_scan_order(std::vector<Firefly>& fireflies) {
  for (std::size_t next = 1; next < fireflies.size(); ++next) {
    for (std::size_t i = next; i > 0 && in_scan_order(fireflies[i], fireflies[i - 1]); --i) {
      std::swap(fireflies[i], fireflies[i - 1]);
    }
  }
}

Firefly firefly_at(Point at, Direction facing) {
  return {static_cast<std::int8_t>(at.x), static_cast<std::int8_t>(at.y), facing};
}

}  // namespace

bool all_modelled(const Cells& cells) {
  return std::ranges::all_of(cells.values(), is_modelled);
}

bool can_be_searched(const Cells& cells) {
  return fits_board(cells.size()) && all_modelled(cells);
}

Board board_of(const rules::State& state) {
  ROCKFALL_ASSERT(fits_board(state.cells.size()));
  Board board{.rows = std::vector<Row>(state.cells.height() + 1),
              .miner = state.miner,
              .diamonds = state.diamonds,
              .outcome = state.outcome};
  for (const Point at : state.cells.points()) {
    const Cell cell = state.cells[at];
    const auto column_if = [&](bool holds) { return holds ? bit(at.x) : 0; };
    Row& row = board.rows[at.y];
    row.space |= column_if(cell == Cell::space);
    row.round |= column_if(is_round(cell));
    row.diamond |= column_if(is_diamond(cell));
    row.falling |= column_if(is_falling(cell));
    board.restless |= bit(at.y);
    if (is_firefly(cell)) {
      board.fireflies.push_back(firefly_at(at, facing_of(cell)));
    }
  }
  sort_in_scan_order(board.fireflies);
  return board;
}

bool at_rest(const Board& board) {
  for (Bits rows = board.restless; rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    if (board.rows[y].falling != 0 || motion_of(board.rows[y], board.rows[y + 1]).all() != 0) {
      return false;
    }
  }
  return board.fireflies.empty();
}

Model::Model(const rules::State& state)
    : size_(state.cells.size()),
      rules_(state.rules),
      quota_(state.quota),
      fixed_(size_.height, ~Bits{0}),
      exits_(size_.height) {
  ROCKFALL_ASSERT(can_be_searched(state.cells));
  for (const Point at : state.cells.points()) {
    const Cell cell = state.cells[at];
    if (cell == Cell::exit) {
      exits_[at.y] |= bit(at.x);
    } else if (!is_fixed(cell)) {
      fixed_[at.y] &= ~bit(at.x);
    }
  }
}

void Model::tick(Board& board) const {
  if (board.restless != 0) {
    run_gravity(board);
  }
  if (!board.fireflies.empty()) {
    run_fireflies(board);
  }
}

// Takes the restless rows from the bottom up, as the plain engine does. When a rock leaves a row,
// the row above may follow in this same tick, so it joins `pending`. The rows in which rocks arrive
// are the restless ones of the next tick.
void Model::run_gravity(Board& board) const {
  std::vector<Point> hits;
  Bits restless = 0;
  for (Bits pending = board.restless; pending != 0;) {
    const int y = lowest_row(pending);
    pending ^= bit(y);
    Row& row = board.rows[y];
    const Motion motion = motion_of(row, board.rows[y + 1]);
    const Bits landed = row.falling & ~motion.all();
    if ((motion.all() | landed) == 0) {
      continue;
    }
    apply(motion, row, board.rows[y + 1]);
    const Bits caught = landed != 0 ? land(board, y, landed, hits) : 0;
    pending |= (motion.all() | caught) != 0 ? bit(y) >> 1U : 0;
    restless |= (row.falling != 0 ? bit(y) : 0) | (motion.down != 0 ? bit(y) << 1U : 0);
  }
  board.restless = restless;
  for (const Point hit : hits) {
    blast(board, hit);
  }
}

// Deals with the rocks that have stopped on the miner or on a firefly. Returns the column of the
// diamond that the miner caught, if there is one.
Bits Model::land(Board& board, int y, Bits landed, std::vector<Point>& hits) const {
  Row& row = board.rows[y];
  for (const Firefly fly : board.fireflies) {
    if (fly.y == y + 1 && is_in(landed & ~row.diamond, fly.at())) {
      hits.push_back(fly.at());
    }
  }
  if (board.miner.y != y + 1 || !is_in(landed, board.miner)) {
    return 0;
  }
  if (rules_ != Rules::dash || !is_in(row.diamond, board.miner)) {
    board.outcome = Outcome::dead;
    return 0;
  }
  const Bits caught = bit(board.miner.x);
  remove_rock(row, caught);
  row.space |= caught;
  ++board.diamonds;
  return caught;
}

void Model::blast(Board& board, Point centre) const {
  const Bits columns = shifted_left(bit(centre.x)) | bit(centre.x) | shifted_right(bit(centre.x));
  for (int y = std::max(0, centre.y - 1); y <= std::min(size_.height - 1, centre.y + 1); ++y) {
    const Bits blasted = columns & ~fixed_[y] & ~(y == board.miner.y ? bit(board.miner.x) : 0);
    Row& row = board.rows[y];
    row.space &= ~blasted;
    row.round |= blasted;
    row.diamond |= blasted;
    row.falling &= ~blasted;
    disturb(board, y);
  }
  std::erase_if(board.fireflies,
                [&](Firefly fly) { return is_in(board.rows[fly.y].round, fly.at()); });
}

void Model::run_fireflies(Board& board) const {
  const auto is_open = [&](Point at) {
    return size_.contains(at) && (is_in(board.rows[at.y].space, at) || at == board.miner);
  };
  for (Firefly& fly : board.fireflies) {
    const Point from = fly.at();
    const Direction left = turned_left(fly.facing);
    const Direction way = is_open(from + left) ? left : fly.facing;
    if (!is_open(from + way)) {
      fly.facing = turned_right(way);
    } else if (from + way == board.miner) {
      fly.facing = way;
      board.outcome = Outcome::dead;
    } else {
      relocate(board, from, from + way);
      fly = firefly_at(from + way, way);
    }
  }
  sort_in_scan_order(board.fireflies);
}

bool Model::move(Board& board, Direction way) const {
  ROCKFALL_SLOW_ASSERT(is_straight(way));
  const Point to = board.miner + way;
  if (!size_.contains(to)) {
    return false;
  }
  Row& row = board.rows[to.y];
  if (is_in(fixed_[to.y], to)) {
    if (!is_in(exits_[to.y], to) || board.diamonds < quota_) {
      return false;
    }
    board.outcome = Outcome::won;
  } else if (is_in(row.diamond, to)) {
    ++board.diamonds;
  } else if (is_in(row.round, to)) {
    const Point beyond = to + way;
    if (!is_sideways(way) || is_in(row.falling, to) || !size_.contains(beyond) ||
        !is_in(row.space, beyond)) {
      return false;
    }
    row.space &= ~bit(beyond.x);
    row.round |= bit(beyond.x);
  } else if (has_firefly(board, to)) {
    board.outcome = Outcome::dead;
    return true;
  }
  remove_rock(row, bit(to.x));
  relocate(board, board.miner, to);
  board.miner = to;
  return true;
}

}  // namespace rockfall::solver
