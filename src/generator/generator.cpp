#include "generator/generator.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "generator/candidate.hpp"
#include "generator/frozen_search.hpp"

namespace rockfall::generator {
namespace {

// Laying a candidate out takes about as long as searching this many nodes.
constexpr solver::Nodes nodes_in_a_layout = 100;

}  // namespace

Dealer::Dealer(CaveId id) : id_(id), recipe_(recipe_of(id.mode)) {
  if (recipe_ == nullptr) {
    designer_.emplace(id.number);
  }
}

bool Dealer::run(solver::Nodes slice) {
  while (!ready_ && slice > 0) {
    if (designer_) {
      slice -= design_puzzle(*designer_);
    } else {
      slice -= search_ ? seek_proof(*search_, slice) : lay_out_next();
    }
  }
  return ready_;
}

void Dealer::finish() {
  run(std::numeric_limits<solver::Nodes>::max());
}

solver::Nodes Dealer::design_puzzle(puzzle::Designer& designer) {
  const solver::Nodes spent = designer.advance();
  attempts_ = designer.attempts();
  if (const std::optional<Dealt>& dealt = designer.dealt()) {
    dealt_ = *dealt;
    ready_ = true;
    designer_.reset();
  }
  return spent;
}

solver::Nodes Dealer::lay_out_next() {
  if (std::optional<Cave> cave = candidate(*recipe_, id_, attempts_++)) {
    dealt_.cave = std::move(*cave);
    search_.emplace(frozen_search(dealt_.cave, recipe_->patience));
  }
  return nodes_in_a_layout;
}

solver::Nodes Dealer::seek_proof(solver::Pass& search, solver::Nodes slice) {
  const solver::Nodes used = search.run(slice);
  if (search.finished()) {
    ready_ = search.answer().verdict == solver::Verdict::proven;
    dealt_.proof = search.answer().moves;
    search_.reset();
  }
  return used;
}

Dealt generate(CaveId id) {
  Dealer dealer(id);
  dealer.finish();
  return dealer.dealt();
}

int par_of(const Moves& proof) {
  const auto is_move = [](Command command) { return command.direction != Direction::none; };
  return static_cast<int>(std::ranges::count_if(proof, is_move));
}

}  // namespace rockfall::generator
