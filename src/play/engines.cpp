// The searches, checkers and quick tests of each engine, behind the interface of a game.
#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "classic_solver/quick_loss.hpp"
#include "classic_solver/solver.hpp"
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

// A frame of a classic cave costs about a third of a node under Rockfall's own rules.
constexpr solver::Nodes frames_to_an_effort = 3;

class ClassicSearch final : public Search {
 public:
  explicit ClassicSearch(classic_solver::Solver solver) : solver_(std::move(solver)) {}

  bool run(Effort slice) override { return solver_.run(slice * frames_to_an_effort); }
  [[nodiscard]] const Answer& answer() const override { return solver_.answer(); }

 private:
  classic_solver::Solver solver_;
};

class ClassicCheck final : public Search {
 public:
  ClassicCheck(const classic::State& from, const Moves& moves)
      : checker_(from, moves), cells_(from.board.size().area()) {}

  bool run(Effort slice) override {
    constexpr Effort cells_to_an_effort = 4'000;
    for (Effort left = slice * cells_to_an_effort; left > 0 && !checker_.finished();
         left -= cells_) {
      checker_.step();
    }
    if (checker_.finished() && checker_.report().flaw == classic_solver::Flaw::none) {
      answer_ = {.verdict = solver::Verdict::proven, .moves = checker_.moves()};
    }
    return checker_.finished();
  }
  [[nodiscard]] const Answer& answer() const override { return answer_; }

 private:
  classic_solver::Checker checker_;
  Effort cells_;
  Answer answer_;
};

solver::Options own_options_for(Purpose purpose) {
  // Enough to try every way round a small pocket.
  constexpr solver::Options warning{.budget = 3'000};
  constexpr solver::Options hint{.budget = solver::hint_budget};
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

classic_solver::Options classic_options_for(Purpose purpose) {
  switch (purpose) {
    case Purpose::warning:
      return {.budget = 15'000, .seeks_win = false};
    case Purpose::hint:
      return {.budget = 2'000'000, .tidying = 40'000, .proving = 80'000};
    case Purpose::jump_back:
      return {.budget = 100'000, .tidying = 10'000, .proving = 30'000};
    case Purpose::verdict:
      break;
  }
  return {};
}

// For each engine: searches with an aim, with a budget and for a purpose, and a check.

// This engine's proofs are always as short as its search can make them.
std::unique_ptr<Search> search_from(rules::State from, const Aim& aim) {
  from.quota = std::max(from.quota, aim.diamonds);
  return std::make_unique<OwnSearch>(
      from, solver::Options{.budget = aim.effort, .goal = solver::Goal::proof_only});
}

std::unique_ptr<Search> search_from(const classic::State& from, const Aim& aim) {
  const classic_solver::Options options{.budget = aim.effort * frames_to_an_effort,
                                        .diamonds = aim.diamonds,
                                        .quickest = aim.quickest};
  return std::make_unique<ClassicSearch>(classic_solver::Solver(from, options));
}

std::unique_ptr<Search> search_from(const rules::State& from, const solver::Options& options) {
  return std::make_unique<OwnSearch>(from, options);
}

std::unique_ptr<Search> search_from(const classic::State& from, const solver::Options& options) {
  return std::make_unique<ClassicSearch>(classic_solver::Solver(from, {.budget = options.budget}));
}

std::unique_ptr<Search> search_from(const rules::State& from, Purpose purpose,
                                    const rules::State* /*known_from*/, const Moves& /*known*/) {
  return search_from(from, own_options_for(purpose));
}

std::unique_ptr<Search> search_from(const classic::State& from, Purpose purpose,
                                    const classic::State* known_from, const Moves& known) {
  std::optional<classic_solver::Known> win;
  if (known_from != nullptr && !known.empty()) {
    win = {*known_from, known};
  }
  return std::make_unique<ClassicSearch>(
      classic_solver::Solver(from, classic_options_for(purpose), std::move(win)));
}

std::unique_ptr<Search> check_from(const rules::State& from, const Moves& moves) {
  return std::make_unique<OwnCheck>(from, moves);
}

std::unique_ptr<Search> check_from(const classic::State& from, const Moves& moves) {
  return std::make_unique<ClassicCheck>(from, moves);
}

}  // namespace

std::unique_ptr<Search> Game::search(Purpose purpose, const KnownWin* known) const {
  return with_engine(state_, [&]<typename Engine>(const Engine& from) {
    return known == nullptr
               ? search_from(from, purpose, nullptr, {})
               : search_from(from, purpose, std::get_if<Engine>(&known->from.state_), known->moves);
  });
}

std::unique_ptr<Search> Game::search(const solver::Options& options) const {
  return with_engine(state_, [&](const auto& from) { return search_from(from, options); });
}

std::unique_ptr<Search> Game::search(const Aim& aim) const {
  return with_engine(state_, [&](const auto& from) { return search_from(from, aim); });
}

std::unique_ptr<Search> Game::check(const Moves& moves) const {
  return with_engine(state_, [&](const auto& from) { return check_from(from, moves); });
}

solver::Loss Game::quick_loss() const {
  using classic_solver::quick_loss_of;
  using solver::quick_loss_of;
  return with_engine(state_, [](const auto& state) { return quick_loss_of(state); });
}

}  // namespace rockfall::play
