#include "activities/courses/set_course.hpp"

#include <algorithm>
#include <utility>

#include "format/text.hpp"

namespace rockfall::app {

SetCourse::SetCourse(Library& library, std::string id, Place first, SetPointer set)
    : library_(library), id_(std::move(id)), place_(first), set_(std::move(set)) {}

std::string SetCourse::bookmark() const {
  return "set " + id_ + " " + std::to_string(place_.level);
}

play::Run SetCourse::begin() {
  library_.note_played(id_);
  Progress progress = library_.progress(id_);
  ++progress.runs;
  library_.keep(id_, progress);
  return play::Run(set()->numbered(place_, static_cast<std::uint32_t>(progress.runs)),
                   set()->terms());
}

std::optional<play::NumberedCave> SetCourse::cave_after(const play::Run& run) {
  record(run);
  const auto next = set() ? set()->place_after({run.number(), place_.level}) : std::nullopt;
  if (!next) {
    return std::nullopt;
  }
  passed_over_ = next->cave - run.number() - 1 + (next->level > place_.level ? set()->size() : 0);
  place_ = *next;
  warning_.reset();
  challenge_revision_.reset();
  return set()->numbered(place_, play::seed_after(run.attempt().cave().seed()));
}

void SetCourse::record(const play::Run& run) {
  const Progress before = library_.progress(id_);
  Progress progress = before;
  progress.best_score = std::max(progress.best_score, run.unassisted_score());
  if (const Status status = run.attempt().game().status(); status.outcome == Outcome::won) {
    const std::optional<Challenge> met = challenge(run);
    progress.add_win({{run.number(), place_.level},
                      run.assisted() ? 0 : status.score,
                      met ? marks_for(play::tally_of(run), met->goals) : format::Marks{}});
  }
  if (progress != before) {
    library_.keep(id_, progress);
  }
}

CourseReport SetCourse::report(const play::Run& run) {
  return SetReport{set(), {run.number(), place_.level}, !warning_for(run).empty()};
}

std::optional<Introduction> SetCourse::introduction(const play::Run& run) {
  const bool has_cave = set() && run.number() <= set()->size();
  return Introduction{has_cave ? format::read_cave_info(set()->entry(run.number())).story : "",
                      true};
}

std::optional<Challenge> SetCourse::challenge(const play::Run& run) const {
  if (set() && challenge_revision_ != library_.revision()) {
    challenge_revision_ = library_.revision();
    challenge_ = {set()->goals(run.number()),
                  library_.progress(id_).marks_at({run.number(), place_.level})};
  }
  return has_marks(challenge_.goals) ? std::optional(challenge_) : std::nullopt;
}

std::string SetCourse::cave_file(const play::Run& run) {
  return set() ? set()->file_of(run.number()) : "";
}

Moves SetCourse::claimed_win(const play::Run& run) {
  return set() && run.number() <= set()->size() ? set()->claimed_win({run.number(), place_.level})
                                                : Moves();
}

void SetCourse::reword(Prompt& prompt, const play::Run& run,
                       const Preferences& /*preferences*/) const {
  art::Banner& banner = prompt.banner;
  if (run.in_intermission() && run.attempt().failed() && !banner.actions.empty()) {
    banner.text = "A bonus cave costs no life";
    prompt.relabel(input::Action::start, "Next cave");
  }
  if (!run.attempt().moves().empty()) {
    return;
  }
  if (!warning_for(run).empty()) {
    banner.title = "This cave may not be winnable";
    banner.text = warning_for(run) + " To skip it, pause and choose Stuck?";
  } else if (passed_over_ > 0) {
    banner.text = "Passed over " + format::counted(passed_over_, "cave") +
                  " that cannot be played. " + banner.text;
  } else if (run.in_intermission()) {
    banner.text = "Bonus cave: one try, and no life to lose. " + banner.text;
  } else if (place_.level > 1) {
    banner.text = "Level " + std::to_string(place_.level) + ". " + banner.text;
  }
}

const SetPointer& SetCourse::set() const {
  if (!set_) {
    if (const auto opened = library_.open(id_)) {
      set_ = *opened;
    }
  }
  return set_;
}

const std::string& SetCourse::warning_for(const play::Run& run) const {
  if (!warning_) {
    warning_ = warning_about(run.attempt().cave());
  }
  return *warning_;
}

}  // namespace rockfall::app
