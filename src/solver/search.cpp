#include "solver/search.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/random.hpp"

namespace rockfall::solver {
namespace {

constexpr std::size_t remembered_positions = 2048;

}  // namespace

Search::Search(const rules::State& from, Pace pace, Dirt dirt, const Tuning& tuning)
    : model_(from),
      pace_(std::move(pace)),
      dirt_(dirt),
      tuning_(tuning),
      heuristic_(tuning, pace_.has_jitter()),
      start_(from.steps),
      visits_(tuning.visit_counters),
      root_{.board = board_of(from)} {
  ROCKFALL_ASSERT(tuning.visit_counters > 0);
  if (pace_.begin(model_, root_)) {
    consider({}, root_);
  } else {
    state_ = State::exhausted;
  }
}

Nodes Search::expand() {
  ROCKFALL_ASSERT(state_ == State::searching);
  std::ranges::pop_heap(open_, less_promising);
  const Index parent = open_.back().node;
  open_.pop_back();
  recall(parent, parent_);
  const std::size_t known = nodes_.size();
  for (const Direction way : tuning_.ways) {
    child_ = parent_;
    if (state_ == State::searching && pace_.play(model_, child_, way)) {
      consider({parent, way}, child_);
    }
  }
  if (state_ == State::searching && open_.empty()) {
    state_ = State::exhausted;
  }
  // Finding a dead end is work too, and must use up some of the budget.
  return std::max<Nodes>(1, static_cast<Nodes>(nodes_.size() - known));
}

Moves Search::moves() {
  ROCKFALL_ASSERT(state_ == State::won);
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

// Of two nodes that cost the same the newer goes first, so that the search keeps to one line of
// play.
bool Search::less_promising(Open a, Open b) {
  return a.cost != b.cost ? a.cost > b.cost : a.node < b.node;
}

void Search::consider(Node node, const Position& position) {
  if (position.board.outcome == Outcome::won) {
    nodes_.push_back(node);
    state_ = State::won;
    return;
  }
  if (!note_if_new(position)) {
    return;
  }
  const auto index = static_cast<Index>(nodes_.size());
  nodes_.push_back(node);
  remember(index, position);
  const int estimate = heuristic_.estimate(model_, position.board);
  ++stalled_for_;
  if (!best_estimate_ || estimate < *best_estimate_) {
    best_estimate_ = estimate;
    stalled_for_ = 0;
  }
  open_.push_back({estimate + count_visit(position.board), index});
  std::ranges::push_heap(open_, less_promising);
}

// Returns whether the position is worth searching. A search that may say `lost` must miss nothing.
// So without jitter the same board at another phase of the tick is a different position, and
// against the clock a position is worth searching again if it is reached sooner than before.
bool Search::note_if_new(const Position& position) {
  Key key = key_of(position.board, dirt_);
  if (!pace_.has_jitter()) {
    key.add(pace_.ticks().phase(position.ready));
  }
  return seen_.improves(key, dirt_ == Dirt::counted && pace_.timed() ? position.ready : 1);
}

// Returns the extra cost of the miner being in this cell again with the same number of diamonds.
// Without it, the search would try every way of digging one corner before it looked elsewhere.
int Search::count_visit(const Board& board) {
  const int cell = (board.miner.y * greatest_side) + board.miner.x;
  const std::uint64_t place = scramble(board.diamonds) + cell;
  return tuning_.cost_of_visit * visits_[static_cast<std::size_t>(place % visits_.size())]++;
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
