#include "classic_solver/solver.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "cave/limits.hpp"
#include "classic/timing.hpp"
#include "classic_solver/exhaustive.hpp"
#include "classic_solver/explorer.hpp"
#include "classic_solver/quick_loss.hpp"
#include "classic_solver/tidier.hpp"

namespace rockfall::classic_solver {
namespace {

constexpr Nodes usual_area = 880;

// Only a search with a larger budget than any in the page may take the larger amount.
std::size_t memory_for(Nodes budget) {
  constexpr Nodes largest_in_page = 5'000'000;
  return (budget <= largest_in_page ? 40 : 160) * limits::megabyte;
}

Moves moves_of(const Route& route) {
  Moves moves(route.size());
  std::ranges::transform(route, moves.begin(), &Stride::command);
  return moves;
}

}  // namespace

// A win that is found or known goes through three stages: it is traced, tidied and checked. Then
// `plan_next` decides whether to look for a better one.
class Solver::Work {
 public:
  Work(const State& from, Options options, std::optional<Known> known)
      : options_(options),
        tools_(from, std::max<Nodes>(0, options.budget)),
        known_(std::move(known)) {}

  bool run(Nodes slice) {
    const Nodes until = work_done() + std::max<Nodes>(1, slice);
    while (stage_ != nullptr && work_done() < until) {
      (this->*stage_)();
      tools_.meter.add_cells(1);
    }
    answer.nodes = tools_.meter.spent();
    return stage_ == nullptr;
  }

  Answer answer;
  Report report;

 private:
  [[nodiscard]] Nodes work_done() const {
    constexpr Nodes cells_to_a_frame = 600;
    const Nodes area = std::max<Nodes>(usual_area / 2, tools_.from.board.size().area());
    return (tools_.meter.spent() * area / usual_area) + (tools_.meter.cells() / cells_to_a_frame);
  }

  [[nodiscard]] bool has_win() const { return !answer.moves.empty(); }
  void allow(Nodes frames) {
    stage_ends_ = tools_.meter.spent() + std::min(frames, tools_.meter.left());
  }
  [[nodiscard]] bool is_out_of_frames() const { return tools_.meter.spent() >= stage_ends_; }

  void lose(Loss loss) {
    answer = {.verdict = Verdict::lost, .loss = loss};
    stage_ = nullptr;
  }

  void argue() {
    constexpr Nodes cells_for_each = 60;
    tools_.meter.add_cells(cells_for_each * tools_.from.board.size().area());
    if (tools_.from.miner_status == MinerStatus::exited) {
      lose(Loss::ended);
    } else if (const Loss loss = quick_loss_of(tools_.from); loss != Loss::none) {
      lose(loss);
    } else {
      exhaustive_.emplace(tools_.from, frames_to_exhaust(), memory_for(0));
      stage_ = &Work::exhaust;
    }
  }

  // A miner with much room can be caught only by something that is about to hit it.
  Nodes frames_to_exhaust() {
    constexpr std::size_t pocket = 12;
    constexpr Nodes in_pocket = 30'000;
    constexpr Nodes in_the_open = 200;
    tools_.paths.spread(tools_.from.board, tools_.from.lead, {}, [&](Spot) { return false; });
    const Nodes share = options_.seeks_win ? options_.budget / 4 : options_.budget;
    return std::min(share, tools_.paths.reached().size() <= pocket ? in_pocket : in_the_open);
  }

  void exhaust() {
    const Exhaustive::Finding finding = exhaustive_->step(tools_.meter);
    if (finding == Exhaustive::Finding::none_yet) {
      return;
    }
    if (finding == Exhaustive::Finding::win && !known_) {
      known_ = Known{tools_.from, exhaustive_->win()};
    }
    exhaustive_.reset();
    if (finding == Exhaustive::Finding::every_way_fails) {
      lose(Loss::every_way_fails);
    } else if (options_.seeks_win && known_) {
      traces_own_win_ = known_->from == tools_.from;
      tracer_.emplace(tools_, known_->from, std::move(known_->moves));
      stage_ = &Work::trace;
    } else {
      stage_ = options_.seeks_win ? &Work::plan_next : nullptr;
    }
  }

  void plan_next() {
    Demands demands{.diamonds = options_.diamonds};
    const bool may_be_proven =
        classic::frame_length(tools_.from, tools_.from.board.load()) >= shortest_frame;
    if (tools_.meter.left() == 0) {
      stage_ = nullptr;
      return;
    }
    if (!has_win() && !std::exchange(has_sought_win_, true)) {
      allow(tools_.meter.left());
    } else if (answer.verdict == Verdict::fast && may_be_proven &&
               !std::exchange(has_sought_proof_, true)) {
      demands.proof = true;
      allow(options_.proving > 0 ? options_.proving
                                 : std::max(options_.budget / 4, default_budget / 4));
    } else if (has_win() && options_.quickest && tools_.meter.left() > 4 * report.frames) {
      // A win that is a little longer may be the shorter one once it has been tidied.
      const int slack = tools_.random.below(3) * report.frames / 6;
      demands.proof = answer.verdict == Verdict::proven;
      demands.most_frames = report.frames - 1 + slack;
      guide_ = tools_.random.percent(50) ? best_route_ : Route{};
      allow(std::max<Nodes>(Nodes{300} * report.frames, options_.budget / 40));
    } else {
      stage_ = nullptr;
      return;
    }
    explorer_.emplace(tools_, demands, guide_, memory_for(options_.budget));
    stage_ = &Work::explore;
  }

  void explore() {
    const Fate fate = is_out_of_frames() ? Fate::failed : explorer_->step();
    if (fate == Fate::going) {
      return;
    }
    if (fate == Fate::won) {
      traces_own_win_ = true;
      tracer_.emplace(tools_, tools_.from, explorer_->win());
    }
    explorer_.reset();
    stage_ = fate == Fate::won ? &Work::trace : &Work::plan_next;
  }

  void trace() {
    if (tracer_->step()) {
      return;
    }
    const Trail& end = tracer_->walker().trail;
    if (traces_own_win_ && end.state.miner_status == MinerStatus::exited &&
        end.state.diamonds >= options_.diamonds) {
      const bool is_proof = end.keeps_pace && end.state.clock >= least_clock_for_proof(tools_.from);
      tidier_.emplace(tools_, Demands{.proof = is_proof, .diamonds = options_.diamonds},
                      tracer_->route(), end);
      const Nodes share = options_.tidying > 0 ? options_.tidying : Nodes{400} * end.frames();
      allow(std::min({share, options_.budget / 4, (tools_.meter.left() - end.frames() - 1) / 2}));
      stage_ = &Work::tidy;
    } else {
      guide_ = tracer_->route();
      stage_ = &Work::plan_next;
    }
    tracer_.reset();
  }

  void tidy() {
    if (!is_out_of_frames() && tidier_->step()) {
      return;
    }
    guide_ = tidier_->route();
    tidier_.reset();
    checker_.emplace(tools_.from, moves_of(guide_));
    stage_ = &Work::check;
  }

  void check() {
    if (!checker_->finished() && tools_.meter.take_frame()) {
      checker_->step();
      return;
    }
    const Report& found = checker_->report();
    const auto rank = [](const Report& win) {
      return std::pair(win.flaw != Flaw::none, win.played);
    };
    if (checker_->finished() && found.wins() && found.diamonds >= options_.diamonds &&
        (!has_win() || rank(found) < rank(report))) {
      report = found;
      answer.verdict = found.flaw == Flaw::none ? Verdict::proven : Verdict::fast;
      answer.moves = checker_->moves();
      best_route_ = guide_;
    }
    checker_.reset();
    stage_ = &Work::plan_next;
  }

  Options options_;
  Tools tools_;
  std::optional<Known> known_;
  void (Work::*stage_)() = &Work::argue;  // Null once the answer is final.
  Nodes stage_ends_ = 0;
  bool traces_own_win_ = false;  // And not one from another position.
  bool has_sought_win_ = false;
  bool has_sought_proof_ = false;
  Route guide_;
  Route best_route_;

  std::optional<Exhaustive> exhaustive_;
  std::optional<Explorer> explorer_;
  std::optional<Tracer> tracer_;
  std::optional<Tidier> tidier_;
  std::optional<Checker> checker_;
};

Solver::Solver(const State& from, Options options, std::optional<Known> known)
    : work_(std::make_unique<Work>(from, options, std::move(known))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::run(Nodes slice) {
  return work_->run(slice);
}

const Answer& Solver::answer() const {
  return work_->answer;
}

const Report& Solver::report() const {
  return work_->report;
}

Answer solve(const State& from, Options options, std::optional<Known> known) {
  constexpr Nodes slice = 1'000'000;
  Solver solver(from, options, std::move(known));
  while (!solver.run(slice)) {
  }
  return solver.answer();
}

}  // namespace rockfall::classic_solver
