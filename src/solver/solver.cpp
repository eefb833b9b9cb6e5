#include "solver/solver.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "solver/checker.hpp"
#include "solver/quick_loss.hpp"
#include "solver/search.hpp"

namespace rockfall::solver {
namespace {

// One run of the search.
struct Pass {
  Pace (*pace)(const rules::State&);
  Dirt dirt;
  // Either is `unknown` if it settles nothing.
  Verdict if_won;
  Verdict if_exhausted;
};

constexpr auto passes = std::to_array<Pass>({
    {Pace::of_proof, Dirt::ignored, Verdict::proven, Verdict::unknown},
    {Pace::of_proof, Dirt::counted, Verdict::proven, Verdict::unknown},
    {Pace::fast, Dirt::ignored, Verdict::fast, Verdict::unknown},
    {Pace::generous, Dirt::counted, Verdict::unknown, Verdict::lost},
    {Pace::fast, Dirt::counted, Verdict::fast, Verdict::lost},
});

// The most that one pass may keep, so that no budget exhausts the memory or a node's number.
constexpr Nodes greatest_pass = 20'000'000;

}  // namespace

class Solver::Work {
 public:
  Work(rules::State from, Options options) : from_(std::move(from)), options_(options) {}

  bool run(Nodes slice) {
    while (!finished_ && slice > 0) {
      if (checker_) {
        slice -= check(slice);
      } else if (search_) {
        slice -= search();
      } else {
        begin();
      }
    }
    return finished_;
  }

  [[nodiscard]] const Answer& answer() const { return answer_; }

 private:
  void begin() {
    const Loss loss = seeks_only_proof() ? Loss::none : quick_loss_of(from_);
    if (from_.outcome == Outcome::won) {
      finish(Verdict::proven);
    } else if (loss != Loss::none) {
      finish(Verdict::lost, loss);
    } else if (from_.outcome != Outcome::playing || !fits_board(from_.cells.size()) ||
               !all_modelled(from_.cells)) {
      finish(Verdict::unknown);
    } else {
      begin_pass();
    }
  }

  // A pass may spend half of what is left, and the last one all of it.
  void begin_pass() {
    const std::size_t count = seeks_only_proof() ? 1 : passes.size();
    const Nodes left = options_.budget - answer_.nodes;
    if (pass_ == count || left <= 0) {
      finish(Verdict::unknown);
      return;
    }
    pass_ends_ = answer_.nodes + std::min(pass_ + 1 == count ? left : left / 2, greatest_pass);
    search_.emplace(from_, pass().pace(from_), pass().dirt);
  }

  void next_pass() {
    ++pass_;
    checker_.reset();
    answer_.moves.clear();
    begin_pass();
  }

  Nodes search() {
    if (search_->state() == Search::State::won) {
      take_win();
    } else if (search_->state() == Search::State::exhausted &&
               pass().if_exhausted == Verdict::lost) {
      finish(Verdict::lost, Loss::every_way_fails);
    } else if (search_->state() == Search::State::exhausted || answer_.nodes >= pass_ends_ ||
               (options_.patience > 0 && search_->stalled_for() > options_.patience)) {
      next_pass();
    } else {
      const Nodes spent = search_->expand();
      answer_.nodes = std::min(answer_.nodes + spent, options_.budget);
      return spent;
    }
    return 1;
  }

  void take_win() {
    if (pass().if_won == Verdict::unknown) {
      next_pass();
      return;
    }
    answer_.moves = search_->moves();
    if (pass().if_won == Verdict::proven) {
      checker_.emplace(from_, answer_.moves);
    } else {
      conclude(check_fast(from_, answer_.moves));
    }
  }

  // A step of the checker is about as much work as a node, but is not part of the budget.
  Nodes check(Nodes slice) {
    constexpr Nodes steps_at_once = 64;
    const Nodes steps = std::min(slice, steps_at_once);
    if (const std::optional<Flaw> flaw = checker_->run(static_cast<Steps>(steps))) {
      conclude(*flaw);
    }
    return steps;
  }

  void conclude(Flaw flaw) {
    if (flaw == Flaw::none) {
      finish(pass().if_won);
    } else {
      next_pass();
    }
  }

  void finish(Verdict verdict, Loss loss = Loss::none) {
    answer_.verdict = verdict;
    answer_.loss = loss;
    finished_ = true;
    search_.reset();
  }

  [[nodiscard]] const Pass& pass() const { return passes[pass_]; }
  [[nodiscard]] bool seeks_only_proof() const { return options_.goal == Goal::proof_only; }

  rules::State from_;
  Options options_;
  Answer answer_;
  bool finished_ = false;
  std::size_t pass_ = 0;
  Nodes pass_ends_ = 0;
  std::optional<Search> search_;
  std::optional<Checker> checker_;
};

Solver::Solver(const rules::State& from, Options options)
    : work_(std::make_unique<Work>(from, options)) {}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::run(Nodes slice) {
  return work_->run(slice);
}

const Answer& Solver::answer() const {
  return work_->answer();
}

Answer solve(const rules::State& from, Options options) {
  Solver solver(from, options);
  while (!solver.run(default_budget)) {
  }
  return solver.answer();
}

}  // namespace rockfall::solver
