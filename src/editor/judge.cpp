#include "editor/judge.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "editor/walk.hpp"
#include "play/problems.hpp"
#include "solver/checker.hpp"
#include "solver/solver.hpp"

namespace rockfall::editor {
namespace {

using solver::Nodes;

// After this much work, the author is told what is known so far.
constexpr Nodes patience = 12'000;
constexpr solver::Options quick_search{.budget = 12'000, .patience = 3'000};

std::string sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text + ".";
}

std::string reason_for(solver::Doom doom, const Cave& cave) {
  const int diamonds = count_cells(cave.cells, is_diamond);
  switch (doom) {
    case solver::Doom::no_exit:
      return "There is no exit.";
    case solver::Doom::too_few_diamonds:
      return "Too few diamonds" +
             (diamonds < cave.quota ? ": the cave has " + std::to_string(diamonds) + " and"
                                    : std::string(" are within reach:")) +
             " the quota is " + std::to_string(cave.quota) + ".";
    case solver::Doom::exit_sealed:
      return "The exit is sealed off.";
    case solver::Doom::out_of_time:
      return "The clock is too short to reach the exit.";
    default:
      return "Every way through fails.";
  }
}

}  // namespace

// First the kept wins are played, then our own rules are searched, and last a quota is sought.
class Judge::Work {
 public:
  Work(AnyCave cave, std::vector<Evidence> claims)
      : cave_(std::move(cave)), claims_(std::move(claims)) {}

  bool run(Nodes slice, Finding& finding) {
    constexpr Nodes at_once = 100;
    for (; slice > 0 && stage_ != Stage::done; slice -= at_once) {
      step(std::min(slice, at_once), finding);
      spent_ += std::min(slice, at_once);
    }
    if (finding.verdict == Verdict::thinking && spent_ >= patience) {
      finding = without_solver();
    }
    return stage_ == Stage::done;
  }

 private:
  enum class Stage : std::uint8_t { replaying, checking, solving, advising, done };

  void step(Nodes slice, Finding& finding) {
    if (stage_ == Stage::replaying) {
      replay(slice, finding);
    } else if (stage_ == Stage::checking) {
      check(slice, finding);
    } else if (!solver_->run(slice)) {
      return;
    } else if (stage_ == Stage::solving) {
      conclude(solver_->answer(), finding);
    } else {
      advise(finding);
    }
  }

  void replay(Nodes slice, Finding& finding) {
    if (!win_ && next_claim_ < claims_.size()) {
      if (!walk_) {
        walk_.emplace(claims_[next_claim_].cave, claims_[next_claim_].moves);
      }
      if (walk_->run(slice)) {
        win_ = walk_->won() ? std::optional(walk_->finding(Verdict::won_by_author)) : std::nullopt;
        walk_.reset();
        ++next_claim_;
      }
    } else if (cave_.own() == nullptr) {
      finding = without_solver();
      stage_ = Stage::done;
    } else if (win_) {
      checker_.emplace(rules::start(*cave_.own()), win_->moves);
      stage_ = Stage::checking;
    } else {
      solve();
    }
  }

  // A kept win may be a proof itself.
  void check(Nodes slice, Finding& finding) {
    const std::optional<solver::Flaw> flaw = checker_->run(static_cast<Steps>(slice));
    if (flaw == solver::Flaw::none) {
      conclude({.verdict = solver::Verdict::proven, .moves = win_->moves}, finding);
    } else if (flaw) {
      solve();
    }
  }

  void solve() {
    solver_.emplace(rules::start(*cave_.own()));
    stage_ = Stage::solving;
  }

  void conclude(const solver::Answer& answer, Finding& finding) {
    const Cave& cave = *cave_.own();
    if (answer.verdict == solver::Verdict::proven) {
      finding = walk_through(cave_, answer.moves, Verdict::proven);
    } else if (answer.verdict == solver::Verdict::fast && (!win_ || win_->moves == answer.moves)) {
      finding = walk_through(cave_, answer.moves, Verdict::fast);
    } else if (answer.verdict == solver::Verdict::lost && !win_) {
      finding = {Verdict::lost, reason_for(answer.doom, cave)};
    } else {
      finding = without_solver();
    }
    // A search stops at the quota, so another must find out how much more the cave can ask.
    const bool is_proven = finding.verdict == Verdict::proven;
    const bool needs_more_time = !is_proven && answer.doom != solver::Doom::too_few_diamonds;
    const int diamonds = count_cells(cave.cells, is_diamond);
    floor_ = is_proven ? finding.quota : 0;
    asked_ = needs_more_time && cave.quota > 0 ? cave.quota : diamonds - (diamonds / 5);
    const bool hopeless =
        answer.doom == solver::Doom::no_exit || answer.doom == solver::Doom::exit_sealed;
    ask(hopeless ? 0 : asked_);
  }

  [[nodiscard]] Cave with_quota(int quota) const {
    constexpr int ample_seconds = 999;
    Cave cave = *cave_.own();
    cave.quota = quota;
    cave.seconds = std::max(cave.seconds, ample_seconds);
    return cave;
  }

  void ask(int quota) {
    asked_ = quota;
    stage_ = quota > floor_ ? Stage::advising : Stage::done;
    if (stage_ == Stage::advising) {
      solver_.emplace(rules::start(with_quota(quota)), quick_search);
    }
  }

  void advise(Finding& finding) {
    if (solver_->answer().verdict != solver::Verdict::proven) {
      ask(asked_ * 2 / 3);
      return;
    }
    const Finding advice =
        walk_through(with_quota(asked_), solver_->answer().moves, Verdict::proven);
    finding.quota = advice.quota;
    finding.seconds = advice.seconds;
    stage_ = Stage::done;
  }

  [[nodiscard]] Finding without_solver() const {
    if (win_) {
      return *win_;
    }
    if (next_claim_ < claims_.size()) {
      return {};
    }
    if (!claims_.empty()) {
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
  std::vector<Evidence> claims_;
  std::size_t next_claim_ = 0;
  Stage stage_ = Stage::replaying;
  Nodes spent_ = 0;
  std::optional<Walk> walk_;
  std::optional<Finding> win_;  // The author's.
  std::optional<solver::Checker> checker_;
  std::optional<solver::Solver> solver_;
  int asked_ = 0;  // The quota being tried for a suggestion, which must be above the floor.
  int floor_ = 0;
};

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> names{"thinking",    "proven",   "fast",
                                                  "lost",        "unknown",  "won_by_author",
                                                  "out_of_date", "untested", "unplayable"};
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
    work_ = std::make_unique<Work>(std::move(*cave), draft.claims());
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

}  // namespace rockfall::editor
