#include "solver/solver.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "solver/pass.hpp"
#include "solver/quick_loss.hpp"

namespace rockfall::solver {
namespace {

// No generated cave depends on anything in this file, so all of it is free to improve.
constexpr Tuning solver_tuning{
    .cost_of_diamond = 60,
    .cost_of_buried_diamond = 100,
    .cost_of_buried_exit = 300,
    .settling_ticks = 32,
    .cost_of_visit = 2,
    .visit_counters = 8192,
    .ways = {Direction::none, Direction::down, Direction::up, Direction::left, Direction::right}};

// The passes that can give the best verdict come first, and the quicker of them before the more
// thorough. Only a pass that leaves out no position and no timing may say `lost`.
constexpr auto passes = std::to_array<PassKind>({
    {Pace::of_proof, Dirt::ignored, Verdict::proven, Verdict::unknown},
    {Pace::of_proof, Dirt::counted, Verdict::proven, Verdict::unknown},
    {Pace::fast, Dirt::ignored, Verdict::fast, Verdict::unknown},
    {Pace::generous, Dirt::counted, Verdict::unknown, Verdict::lost},
    {Pace::fast, Dirt::counted, Verdict::fast, Verdict::lost},
});

// The most nodes that one pass may keep, so that no budget exhausts the memory or overflows the
// index of a node.
constexpr Nodes greatest_pass = 20'000'000;

}  // namespace

class Solver::Work {
 public:
  Work(rules::State from, Options options) : from_(std::move(from)), options_(options) {}

  bool run(Nodes slice) {
    while (!finished_ && slice > 0) {
      if (pass_) {
        slice -= continue_pass(slice);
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
    } else if (from_.outcome != Outcome::playing || !can_be_searched(from_.cells)) {
      finish(Verdict::unknown);
    } else {
      begin_next_pass();
    }
  }

  // A pass may spend half of the budget that is left, and the last pass all of it.
  void begin_next_pass() {
    const std::size_t count = seeks_only_proof() ? 1 : passes.size();
    const Nodes left = options_.budget - answer_.nodes;
    if (passes_begun_ == count || left <= 0) {
      finish(Verdict::unknown);
      return;
    }
    const PassKind kind = passes[passes_begun_++];
    const Nodes budget = std::min(passes_begun_ == count ? left : left / 2, greatest_pass);
    nodes_before_pass_ = answer_.nodes;
    pass_.emplace(from_, kind, solver_tuning, PassLimits{budget, options_.patience});
  }

  Nodes continue_pass(Nodes slice) {
    const Nodes used = pass_->run(slice);
    const Answer& found = pass_->answer();
    answer_.nodes = std::min(nodes_before_pass_ + found.nodes, options_.budget);
    if (found.verdict != Verdict::unknown) {
      answer_.moves = found.moves;
      finish(found.verdict, found.loss);
    } else if (pass_->finished()) {
      begin_next_pass();
    }
    return used;
  }

  void finish(Verdict verdict, Loss loss = Loss::none) {
    answer_.verdict = verdict;
    answer_.loss = loss;
    finished_ = true;
    pass_.reset();
  }

  [[nodiscard]] bool seeks_only_proof() const { return options_.goal == Goal::proof_only; }

  rules::State from_;
  Options options_;
  Answer answer_;
  bool finished_ = false;
  std::size_t passes_begun_ = 0;
  Nodes nodes_before_pass_ = 0;
  std::optional<Pass> pass_;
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
