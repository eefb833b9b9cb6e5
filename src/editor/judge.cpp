#include "editor/judge.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/assert.hpp"
#include "editor/quota_search.hpp"
#include "editor/replays.hpp"
#include "editor/route_tracer.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

using play::Effort;

constexpr Effort effort_before_interim_verdict = 12'000;
constexpr std::string_view no_miner = "There is no miner.";

std::string sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text + ".";
}

int count_on(const Sheet& sheet, Thing thing) {
  const auto look = [](Brush brush) { return facts_of(brush).look.thing; };
  return static_cast<int>(std::ranges::count(sheet.values(), thing, look));
}

bool lacks_miner(const Sheet& sheet) {
  const int miners = count_on(sheet, Thing::entrance) + count_on(sheet, Thing::hatching) +
                     count_on(sheet, Thing::miner);
  return sheet.size().area() > 0 && miners == 0;
}

std::string too_few_diamonds(int diamonds, int quota) {
  const std::string asked = "the quota is " + std::to_string(quota) + ".";
  if (diamonds < quota) {
    return "Too few diamonds: the cave has " + std::to_string(diamonds) + " and " + asked;
  }
  // A classic quota of 0 or less is counted from the diamonds in the cave, so it is no figure to
  // show.
  return "Too few diamonds are within reach" + (quota > 0 ? ": " + asked : ".");
}

std::string reason_for(solver::Loss loss, const Sheet& sheet, int quota) {
  if (lacks_miner(sheet)) {
    return std::string(no_miner);
  }
  const bool has_exit =
      count_on(sheet, Thing::exit) + std::ranges::count(sheet.values(), Brush::hidden_exit) > 0;
  switch (loss) {
    case solver::Loss::ended:
      return "The miner cannot survive the start.";
    case solver::Loss::no_exit:
      return has_exit ? "The exit can never open." : "There is no exit.";
    case solver::Loss::too_few_diamonds:
      return too_few_diamonds(diamonds_on(sheet), quota);
    case solver::Loss::exit_sealed:
      return "The exit is sealed off.";
    case solver::Loss::out_of_time:
      return "The clock is too short to reach the exit.";
    default:
      return "Every way through fails.";
  }
}

}  // namespace

// The work on one revision of a draft. It plays each kept win, and checks whether any that still
// wins is a proof. If none is, it searches, and traces the route of the win that it finds. Last, it
// looks for a quota to suggest.
class Judge::Work {
 public:
  Work(const Draft& draft, AnyCave cave)
      : kind_(draft.kind()),
        cave_(std::move(cave)),
        start_(draft.start_of(cave_)),
        sheet_(draft.sheet()),
        level_count_(draft.level_count()),
        kept_(kept_wins(draft.entry(draft.current()), draft.level())) {}

  bool run(Effort slice, Finding& finding) {
    constexpr Effort at_once = 100;
    for (const Effort end = spent_ + slice; spent_ < end && phase_ != Phase::done;) {
      const Effort piece = std::min(end - spent_, at_once);
      spent_ += piece;
      step(piece, finding);
    }
    if (finding.verdict == Verdict::thinking && spent_ >= effort_before_interim_verdict) {
      finding = without_search();
    }
    return phase_ == Phase::done;
  }

 private:
  enum class Phase : std::uint8_t { replaying, checking, searching, tracing, suggesting, done };

  void step(Effort slice, Finding& finding) {
    switch (phase_) {
      case Phase::replaying:
        return replay(slice);
      case Phase::checking:
        return check(slice, finding);
      case Phase::searching:
        return search(slice, finding);
      case Phase::tracing:
        return trace(slice, finding);
      case Phase::suggesting:
        return suggest(slice, finding);
      case Phase::done:
        return;
    }
  }

  void replay(Effort slice) {
    if (next_ == kept_.size()) {
      search_ = start_.search(play::Purpose::verdict);
      phase_ = Phase::searching;
    } else if (!tracer_) {
      tracer_.emplace(kept_[next_].cave, start_for(kept_[next_].cave), kept_[next_].moves);
    } else if (tracer_->run(slice)) {
      end_replay(*tracer_);
    }
  }

  // A win with another seed has a start grid of its own, and building that uses up a slice.
  play::Game start_for(const AnyCave& cave) {
    constexpr Effort cost_of_start = 2'000;
    if (cave.seed() == cave_.seed()) {
      return start_;
    }
    spent_ += cost_of_start;
    return play::Game(cave);
  }

  void end_replay(const RouteTracer& tracer) {
    if (!tracer.won()) {
      skip_to_next_replay();
      return;
    }
    if (!won_by_author()) {
      win_ = finding_for(kept_[next_].by_author ? Verdict::won_by_author : Verdict::fast);
    }
    search_ = tracer.timeline().game_at(0).check(kept_[next_].moves);
    phase_ = Phase::checking;
  }

  void skip_to_next_replay() {
    tracer_.reset();
    ++next_;
    phase_ = Phase::replaying;
  }

  void check(Effort slice, Finding& finding) {
    if (!search_->run(slice)) {
      return;
    }
    if (search_->answer().verdict == solver::Verdict::proven) {
      conclude(finding_for(Verdict::proven), finding);
    } else {
      skip_to_next_replay();
    }
  }

  void search(Effort slice, Finding& finding) {
    if (!search_->run(slice)) {
      return;
    }
    searched_ = true;
    const solver::Answer& answer = search_->answer();
    if (answer.verdict == solver::Verdict::proven ||
        (answer.verdict == solver::Verdict::fast && !won_by_author())) {
      tracer_.emplace(cave_, start_, answer.moves);
      phase_ = Phase::tracing;
    } else if (answer.verdict == solver::Verdict::lost && !win_) {
      const std::string reason = reason_for(answer.loss, sheet_, start_.status().quota);
      conclude({Verdict::lost, at_level(reason)}, finding);
    } else {
      conclude(without_search(), finding);
    }
  }

  void trace(Effort slice, Finding& finding) {
    if (tracer_ && tracer_->run(slice)) {
      const bool proven = search_->answer().verdict == solver::Verdict::proven;
      conclude(finding_for(proven ? Verdict::proven : Verdict::fast), finding);
    }
  }

  void conclude(Finding conclusion, Finding& finding) {
    finding = std::move(conclusion);
    quota_search_ = kind_.quota_search(cave_);
    if (quota_search_) {
      quota_search_->start(search_->answer().loss, finding);
    }
    phase_ = quota_search_ ? Phase::suggesting : Phase::done;
    search_.reset();
  }

  void suggest(Effort slice, Finding& finding) {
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

  // Describes the win that has just been traced.
  [[nodiscard]] Finding finding_for(Verdict verdict) const {
    ROCKFALL_ASSERT(tracer_.has_value());
    std::vector<Point> route = tracer_->route();
    const std::string figures = format::counted(static_cast<int>(route.size()) - 1, "move") +
                                " and " + format::counted(tracer_->seconds_taken(), "second");
    return {.verdict = verdict,
            .reason = at_level(opening_for(verdict) + figures + "."),
            .cave = tracer_->timeline().cave(),
            .moves = tracer_->timeline().moves(),
            .route = std::move(route),
            .suggestion = tracer_->suggestion()};
  }

  // The words that come before a win's figures.
  [[nodiscard]] std::string opening_for(Verdict verdict) const {
    if (verdict != Verdict::fast) {
      return verdict == Verdict::proven ? "It can be won in " : "It was won in ";
    }
    const std::string obstacle(kind_.obstacle_to_proof(start_.view()));
    return obstacle.empty() ? "No proof was found, but quick fingers win in "
                            : obstacle + ", but it can be won in ";
  }

  // What is known from the kept wins alone. It is `thinking` while one of them may yet win.
  [[nodiscard]] Finding without_search() const {
    if (win_) {
      return *win_;
    }
    if (next_ < kept_.size()) {
      return {};
    }
    if (std::ranges::any_of(kept_, &KeptWin::by_author)) {
      return {Verdict::out_of_date,
              at_level("The cave has changed since it was won. Win it again.")};
    }
    const std::string_view undecided =
        !searched_ ? "The search goes on, and has found no win so far."
                   : "The search cannot tell. Win it yourself to settle it.";
    return {Verdict::unknown, at_level(std::string(lacks_miner(sheet_) ? no_miner : undecided))};
  }

  [[nodiscard]] std::string at_level(const std::string& reason) const {
    return level_count_ > 1 ? "Level " + std::to_string(cave_.level()) + ": " + reason : reason;
  }

  const CaveKind& kind_;
  AnyCave cave_;
  play::Game start_;
  Sheet sheet_;
  int level_count_;
  std::vector<KeptWin> kept_;
  std::size_t next_ = 0;  // The kept win that is being played or checked.
  Phase phase_ = Phase::replaying;
  Effort spent_ = 0;
  bool searched_ = false;  // To the end of its budget.
  std::optional<RouteTracer> tracer_;
  std::optional<Finding> win_;  // A kept win that still holds: the author's, if any of those does.
  std::unique_ptr<play::Search> search_;  // Either the check of a kept win, or the search.
  std::unique_ptr<QuotaSearch> quota_search_;
};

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
  if (Result<AnyCave> cave = draft.cave(draft.current())) {
    work_ = std::make_unique<Work>(draft, std::move(*cave));
  } else {
    finding_ = {Verdict::unplayable, lacks_miner(draft.sheet()) ? std::string(no_miner)
                                                                : sentence(cave.error().message)};
  }
}

bool Judge::work(Effort slice) {
  if (work_ && work_->run(slice, finding_)) {
    work_.reset();
  }
  return !work_;
}

void Judge::hurry() {
  work(hurried_effort);
}

}  // namespace rockfall::editor
