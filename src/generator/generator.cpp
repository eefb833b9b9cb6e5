#include "generator/generator.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "generator/candidate.hpp"

namespace rockfall::generator {
namespace {

constexpr solver::Nodes nodes_in_a_layout = 500;

}  // namespace

bool Dealer::run(solver::Nodes slice) {
  for (; !ready_ && slice > 0; slice -= nodes_in_a_layout) {
    if (std::optional<Cave> cave = candidate(id_, attempts_++)) {
      dealt_.cave = std::move(*cave);
      ready_ = true;
    }
  }
  return ready_;
}

Dealt generate(CaveId id) {
  Dealer dealer(id);
  dealer.run(std::numeric_limits<solver::Nodes>::max());
  return dealer.dealt();
}

}  // namespace rockfall::generator
