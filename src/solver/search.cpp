#include "solver/search.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"

namespace rockfall::solver {
namespace {

constexpr std::size_t remembered_positions = 2048;

// Generation uses these two and the order of `ways`, so changing one changes the caves.
constexpr std::size_t visit_counters = 8192;
constexpr int cost_of_visit = 2;

// Waiting is tried first, so that of two equally good nodes the one that moves is taken.
constexpr std::array ways{Direction::none, Direction::down, Direction::up, Direction::left,
                          Direction::right};

}  // namespace

Search::Search(const rules::State& from, Pace pace, Dirt dirt)
    : model_(from),
      pace_(std::move(pace)),
      dirt_(dirt),
      guide_(pace_.has_jitter()),
      start_(from.steps),
      visits_(visit_counters),
      root_{.board = board_of(from)} {
  if (pace_.begin(model_, root_)) {
    consider({}, root_);
  } else {
    state_ = State::exhausted;
  }
}

Nodes Search::expand() {
  std::ranges::pop_heap(open_, less_promising);
  const Index parent = open_.back().node;
  open_.pop_back();
  recall(parent, parent_);
  const std::size_t known = nodes_.size();
  for (const Direction way : ways) {
    child_ = parent_;
    if (state_ == State::searching && pace_.play(model_, child_, way)) {
      consider({parent, way}, child_);
    }
  }
  if (state_ == State::searching && open_.empty()) {
    state_ = State::exhausted;
  }
  // A dead end is work too.
  return std::max<Nodes>(1, static_cast<Nodes>(nodes_.size() - known));
}

Moves Search::moves() {
  std::vector<Direction> line;
  for (auto node = static_cast<Index>(nodes_.size() - 1); node != 0; node = nodes_[node].parent) {
    line.push_back(nodes_[node].way);
  }
  Moves moves;
  for (Position position = root_; !line.empty(); line.pop_back()) {
    pace_.play(model_, position, line.back());
    if (line.back() != Direction::none) {
      moves.resize(position.last_move - start_);
      moves.back().direction = line.back();
    }
  }
  return moves;
}

// The newer of two equals goes first, which keeps the search on one line.
bool Search::less_promising(Open a, Open b) {
  return a.cost != b.cost ? a.cost > b.cost : a.node < b.node;
}

void Search::consider(Node node, const Position& position) {
  if (position.board.outcome == Outcome::won) {
    nodes_.push_back(node);
    state_ = State::won;
    return;
  }
  if (!is_news(position)) {
    return;
  }
  const auto index = static_cast<Index>(nodes_.size());
  nodes_.push_back(node);
  remember(index, position);
  const int estimate = guide_.estimate(model_, position.board);
  ++stalled_for_;
  if (!best_estimate_ || estimate < *best_estimate_) {
    best_estimate_ = estimate;
    stalled_for_ = 0;
  }
  open_.push_back({estimate + crowding(position.board), index});
  std::ranges::push_heap(open_, less_promising);
}

// Only a search that counts dirt and has no jitter is exhaustive, and so needs to mind the time.
bool Search::is_news(const Position& position) {
  Key key = key_of(position.board, dirt_);
  if (!pace_.has_jitter()) {
    key.add(pace_.ticks().phase(position.ready));
  }
  return seen_.improves(key, dirt_ == Dirt::counted && pace_.timed() ? position.ready : 1);
}

// Each return to a cell with as many diamonds costs more, which drives the search out of a rut.
int Search::crowding(const Board& board) {
  const int cell = (board.miner.y * greatest_side) + board.miner.x;
  const std::uint64_t place = scramble(board.diamonds) + cell;
  return cost_of_visit * visits_[static_cast<std::size_t>(place % visit_counters)]++;
}

void Search::remember(Index node, const Position& position) {
  const std::size_t slot = node % remembered_positions;
  recent_.resize(std::max(recent_.size(), slot + 1));
  recent_[slot].node = node;
  recent_[slot].position = position;
}

void Search::recall(Index node, Position& position) {
  const auto slot = [&](Index index) -> const Remembered& {
    return recent_[index % remembered_positions];
  };
  std::vector<Index> forgotten;
  for (; node != 0 && slot(node).node != node; node = nodes_[node].parent) {
    forgotten.push_back(node);
  }
  position = node == 0 ? root_ : slot(node).position;
  for (; !forgotten.empty(); forgotten.pop_back()) {
    pace_.play(model_, position, nodes_[forgotten.back()].way);
    remember(forgotten.back(), position);
  }
}

}  // namespace rockfall::solver
