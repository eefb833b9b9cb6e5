#include "editor/judge.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "editor/quota_search.hpp"
#include "editor/route_tracer.hpp"
#include "play/problems.hpp"
#include "solver/checker.hpp"
#include "solver/solver.hpp"

namespace rockfall::editor {
namespace {

using solver::Nodes;

constexpr Nodes nodes_before_interim_verdict = 12'000;

std::string sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text + ".";
}

std::string reason_for(solver::Loss loss, const Cave& cave) {
  const int diamonds = count_cells(cave.cells, is_diamond);
  switch (loss) {
    case solver::Loss::no_exit:
      return "There is no exit.";
    case solver::Loss::too_few_diamonds:
      return "Too few diamonds" +
             (diamonds < cave.quota ? ": the cave has " + std::to_string(diamonds) + " and"
                                    : std::string(" are within reach:")) +
             " the quota is " + std::to_string(cave.quota) + ".";
    case solver::Loss::exit_sealed:
      return "The exit is sealed off.";
    case solver::Loss::out_of_time:
      return "The clock is too short to reach the exit.";
    default:
      return "Every way through fails.";
  }
}

}  // namespace

// First the kept wins are played, then our own rules are searched, and last a quota is sought.
class Judge::Work {
 public:
  Work(AnyCave cave, std::vector<KeptWin> kept) : cave_(std::move(cave)), kept_(std::move(kept)) {}

  bool run(Nodes slice, Finding& finding) {
    constexpr Nodes at_once = 100;
    for (; slice > 0 && phase_ != Phase::done; slice -= at_once) {
      step(std::min(slice, at_once), finding);
      spent_ += std::min(slice, at_once);
    }
    if (finding.verdict == Verdict::thinking && spent_ >= nodes_before_interim_verdict) {
      finding = without_solver();
    }
    return phase_ == Phase::done;
  }

 private:
  enum class Phase : std::uint8_t { replaying, checking, solving, advising, done };

  void step(Nodes slice, Finding& finding) {
    if (phase_ == Phase::replaying) {
      replay(slice, finding);
    } else if (phase_ == Phase::checking) {
      check(slice, finding);
    } else if (phase_ == Phase::advising) {
      advise(slice, finding);
    } else if (solver_->run(slice)) {
      conclude(solver_->answer(), finding);
    }
  }

  void replay(Nodes slice, Finding& finding) {
    const bool is_classic = cave_.own() == nullptr;
    if (next_ < kept_.size() && !(is_classic && win_)) {
      replay_next(slice);
    } else if (is_classic) {
      finding = without_solver();
      phase_ = Phase::done;
    } else {
      solver_.emplace(rules::start(*cave_.own()));
      phase_ = Phase::solving;
    }
  }

  void replay_next(Nodes slice) {
    const KeptWin& kept = kept_[next_];
    if (!tracer_) {
      tracer_.emplace(kept.cave, kept.moves);
    }
    if (!tracer_->run(slice)) {
      return;
    }
    if (tracer_->won() && !won_by_author()) {
      win_ = tracer_->finding(kept.by_author ? Verdict::won_by_author : Verdict::fast);
    }
    if (tracer_->won() && cave_.own() != nullptr) {
      checker_.emplace(rules::start(*cave_.own()), kept.moves);
      phase_ = Phase::checking;
    }
    tracer_.reset();
    ++next_;
  }

  // The win that was just played may be a proof itself.
  void check(Nodes slice, Finding& finding) {
    const std::optional<solver::Flaw> flaw = checker_->run(static_cast<Steps>(slice));
    if (flaw == solver::Flaw::none) {
      conclude({.verdict = solver::Verdict::proven, .moves = kept_[next_ - 1].moves}, finding);
    } else if (flaw) {
      phase_ = Phase::replaying;
    }
  }

  void conclude(const solver::Answer& answer, Finding& finding) {
    if (answer.verdict == solver::Verdict::proven) {
      finding = walk_through(cave_, answer.moves, Verdict::proven);
    } else if (answer.verdict == solver::Verdict::fast && !won_by_author()) {
      finding = walk_through(cave_, answer.moves, Verdict::fast);
    } else if (answer.verdict == solver::Verdict::lost && !win_) {
      finding = {Verdict::lost, reason_for(answer.loss, *cave_.own())};
    } else {
      finding = without_solver();
    }
    quota_search_.emplace(*cave_.own(), answer.loss, finding);
    solver_.reset();
    phase_ = Phase::advising;
  }

  void advise(Nodes slice, Finding& finding) {
    if (!quota_search_->run(slice)) {
      return;
    }
    if (quota_search_->suggestion()) {
      finding.suggestion = quota_search_->suggestion();
    }
    phase_ = Phase::done;
  }

  [[nodiscard]] bool won_by_author() const {
    return win_ && win_->verdict == Verdict::won_by_author;
  }

  [[nodiscard]] Finding without_solver() const {
    if (win_) {
      return *win_;
    }
    if (next_ < kept_.size()) {
      return {};
    }
    if (std::ranges::any_of(kept_, &KeptWin::by_author)) {
      return {Verdict::out_of_date, "The cave has changed since it was won. Win it again."};
    }
    if (cave_.own() != nullptr) {
      return {Verdict::unknown, "The search cannot tell. Win it yourself to settle it."};
    }
    const std::vector<std::string> problems = play::problems_of(cave_);
    return {Verdict::untested, problems.empty() ? "Win it yourself to show that it can be won."
                                                : sentence(problems.front())};
  }

  AnyCave cave_;
  std::vector<KeptWin> kept_;
  std::size_t next_ = 0;  // The first of those that is yet to be played.
  Phase phase_ = Phase::replaying;
  Nodes spent_ = 0;
  std::optional<RouteTracer> tracer_;
  std::optional<Finding> win_;  // A kept one that still wins: the author's, if any does.
  std::optional<solver::Checker> checker_;
  std::optional<solver::Solver> solver_;
  std::optional<QuotaSearch> quota_search_;
};

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> names{"thinking",    "proven",   "fast",
                                                  "lost",        "unknown",  "won-by-author",
                                                  "out-of-date", "untested", "unplayable"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view label_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> labels{"Thinking",    "Proven",   "Fast",
                                                   "Lost",        "Unknown",  "Won by its author",
                                                   "Out of date", "Untested", "Unplayable"};
  return labels[static_cast<std::size_t>(verdict)];
}

Judge::Judge() = default;
Judge::Judge(Judge&&) noexcept = default;
Judge& Judge::operator=(Judge&&) noexcept = default;
Judge::~Judge() = default;

void Judge::consider(const Draft& draft) {
  if (std::exchange(revision_, draft.revision()) == draft.revision()) {
    return;
  }
  work_.reset();
  finding_ = {};
  Result<AnyCave> cave = draft.cave(draft.current());
  if (cave) {
    work_ = std::make_unique<Work>(std::move(*cave), draft.kept_wins());
    return;
  }
  const std::span<const Brush> cells = draft.sheet().values();
  const bool lacks_miner = !cells.empty() && std::ranges::count(cells, Brush::entrance) == 0;
  finding_ = {Verdict::unplayable,
              lacks_miner ? "There is no miner." : sentence(cave.error().message)};
}

bool Judge::work(solver::Nodes slice) {
  if (work_ && work_->run(slice, finding_)) {
    work_.reset();
  }
  return !work_;
}

solver::Nodes Judge::hurry() {
  constexpr Nodes slice = 2'000;
  constexpr Nodes most = 40'000;
  Nodes spent = slice;
  while (!work(slice) && spent < most) {
    spent += slice;
  }
  return spent;
}

}  // namespace rockfall::editor
