// The searches, checkers and quick tests of each engine, behind the interface of a game.
#include <memory>
#include <optional>
#include <utility>

#include "play/game.hpp"
#include "solver/checker.hpp"
#include "solver/quick_loss.hpp"
#include "solver/solver.hpp"

namespace rockfall::play {
namespace {

using solver::Answer;

class OwnSearch final : public Search {
 public:
  OwnSearch(const rules::State& from, solver::Options options) : solver_(from, options) {}

  bool run(Effort slice) override { return solver_.run(slice); }
  [[nodiscard]] const Answer& answer() const override { return solver_.answer(); }

 private:
  solver::Solver solver_;
};

class OwnCheck final : public Search {
 public:
  OwnCheck(const rules::State& from, const Moves& moves) : checker_(from, moves), moves_(moves) {}

  bool run(Effort slice) override {
    const std::optional<solver::Flaw> flaw = checker_.run(static_cast<Steps>(slice));
    if (flaw == solver::Flaw::none) {
      answer_ = {.verdict = solver::Verdict::proven, .moves = moves_};
    }
    return flaw.has_value();
  }
  [[nodiscard]] const Answer& answer() const override { return answer_; }

 private:
  solver::Checker checker_;
  Moves moves_;
  Answer answer_;
};

// The classic rules have no solver.
class NoSearch final : public Search {
 public:
  bool run(Effort /*slice*/) override { return true; }
  [[nodiscard]] const Answer& answer() const override { return answer_; }

 private:
  Answer answer_;
};

solver::Options own_options_for(Purpose purpose) {
  // Enough to try every way round a small pocket.
  constexpr solver::Options warning{.budget = 3'000};
  // A position that this does not settle is seldom settled by many times as much.
  constexpr solver::Options hint{.budget = 8'000};
  constexpr solver::Options jump_back{
      .budget = 8'000, .goal = solver::Goal::proof_only, .patience = 2'000};
  switch (purpose) {
    case Purpose::warning:
      return warning;
    case Purpose::hint:
      return hint;
    case Purpose::jump_back:
      return jump_back;
    case Purpose::verdict:
      break;
  }
  return {};
}

}  // namespace

std::unique_ptr<Search> Game::search(Purpose purpose, const KnownWin* /*known*/) const {
  return search(own_options_for(purpose));
}

std::unique_ptr<Search> Game::search(const solver::Options& options) const {
  if (const auto* own = std::get_if<rules::State>(&state_)) {
    return std::make_unique<OwnSearch>(*own, options);
  }
  return std::make_unique<NoSearch>();
}

std::unique_ptr<Search> Game::check(const Moves& moves) const {
  if (const auto* own = std::get_if<rules::State>(&state_)) {
    return std::make_unique<OwnCheck>(*own, moves);
  }
  return std::make_unique<NoSearch>();
}

solver::Loss Game::quick_loss() const {
  const auto* own = std::get_if<rules::State>(&state_);
  return own != nullptr ? solver::quick_loss_of(*own) : solver::Loss::none;
}

}  // namespace rockfall::play
