#include "classic_solver/paths.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace rockfall::classic_solver {
namespace {

constexpr Direction reverse_of(Direction way) {
  using enum Direction;
  constexpr std::array reversed{none,       right,     down,    left,    up,
                                down_right, down_left, up_left, up_right};
  return reversed[static_cast<std::size_t>(way)];
}

}  // namespace

Paths::Paths(const State& state, const Roles& roles, Meter& meter)
    : roles_(roles),
      meter_(meter),
      ways_(ways_of(state)),
      marks_(state.board.size().area()),
      queue_(marks_.size()) {}

// The mark just below the base is for cells that were looked at and passed over.
void Paths::begin(Spot from) {
  if (base_ > std::numeric_limits<std::int32_t>::max() / 2) {
    std::ranges::fill(marks_, 0);
    base_ = 1;
  }
  base_ += static_cast<std::int32_t>(count_) + 2;
  marks_[from] = base_;
  queue_[0] = from;
}

bool Paths::find_straight(const Board& board, Spot from, Limits limits, Random& random,
                          std::vector<Direction>& moves) const {
  const Point apart = board.point_of(limits.also) - board.point_of(from);
  std::array legs{std::pair(apart.x < 0 ? Direction::left : Direction::right, std::abs(apart.x)),
                  std::pair(apart.y < 0 ? Direction::up : Direction::down, std::abs(apart.y))};
  const auto is_clear = [&] {
    moves.clear();
    Spot at = from;
    for (const auto& [way, length] : legs) {
      for (int step = 0; step < length; ++step) {
        at = board.beside(at, way);
        if (at != limits.also && (!roles_.is(board.element(at), limits.through) ||
                                  (limits.careful && holds_up_boulder(board, at)))) {
          return false;
        }
        moves.push_back(way);
      }
    }
    std::ranges::reverse(moves);
    return true;
  };
  if (random.percent(50)) {
    std::swap(legs[0], legs[1]);
  }
  if (is_clear()) {
    return true;
  }
  std::swap(legs[0], legs[1]);
  return is_clear();
}

void Paths::trace(const Board& board, Spot to, Random& random,
                  std::vector<Direction>& moves) const {
  ROCKFALL_ASSERT(has_reached(to));
  moves.clear();
  auto heading = static_cast<std::size_t>(random.below(straight_directions.size()));
  const std::size_t turn = random.percent(50) ? 1 : ways_.size() - 1;
  for (Spot at = to; distance_to(at) > 0; at = board.beside(at, ways_[heading])) {
    while (marks_[board.beside(at, ways_[heading])] != marks_[at] - 1) {
      heading = (heading + turn) % ways_.size();
    }
    moves.push_back(reverse_of(ways_[heading]));
  }
}

}  // namespace rockfall::classic_solver
