#include "app/courses/set_course.hpp"

#include <algorithm>
#include <utility>

#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app {

SetCourse::SetCourse(Session& session, std::string id, Place first, SetPointer set)
    : session_(session), id_(std::move(id)), place_(first), set_(std::move(set)) {}

std::unique_ptr<Course> SetCourse::at(Session& session, std::string_view bookmark) {
  if (format::take_word(bookmark) != "set") {
    return nullptr;
  }
  const std::string id(format::take_word(bookmark));
  const std::int64_t level = format::read_integer(format::take_word(bookmark)).value_or(0);
  if (level < 1 || level > classic::levels ||
      std::ranges::count(session.library().ids(), id) == 0) {
    return nullptr;
  }
  return std::make_unique<SetCourse>(session, id, Place{.level = static_cast<int>(level)});
}

std::string SetCourse::bookmark() const {
  return "set " + id_ + " " + std::to_string(place_.level);
}

play::Run SetCourse::begin() {
  Progress progress = session_.library().progress(id_);
  ++progress.runs;
  session_.library().keep(id_, progress);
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
  return set()->numbered(place_, play::seed_after(run.attempt().cave().seed()));
}

void SetCourse::record(const play::Run& run) {
  const Progress before = session_.library().progress(id_);
  Progress progress = before;
  progress.best_score = std::max(progress.best_score, run.unassisted_score());
  if (const Status status = run.attempt().game().status(); status.outcome == Outcome::won) {
    progress.add_win({{run.number(), place_.level}, run.assisted() ? 0 : status.score});
  }
  if (progress != before) {
    session_.library().keep(id_, progress);
  }
}

void SetCourse::sum_up(MenuBuilder& menu, const play::Run& run) {
  menu.title(run.over() ? "Game over" : "Set complete");
  menu.say(format::with_commas(run.score()) + " points. Best " +
           format::with_commas(session_.library().progress(id_).best_score) + ".");
  // Either choice destroys this course and the run, so nothing of them is used afterwards.
  Session& session = session_;
  const SetPointer played = set();
  const Place last{run.number(), place_.level};
  if (!played) {
    return;
  }
  if (run.over() && played->plays(last.cave) &&
      menu.button("again", "Play again from this cave", {.primary = true})) {
    session.start(std::make_unique<SetCourse>(session, played->id(), last, played));
  } else if (menu.button("set", "Choose a cave")) {
    session.set_browser().come_to(session, played);
  }
}

void SetCourse::reword(Prompt& prompt, const play::Run& run) const {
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
    banner.text = warning_for(run) + " Pause to skip it.";
  } else if (passed_over_ > 0) {
    banner.text = "Passed over " + format::counted(passed_over_, "cave") +
                  " that cannot be played. " + banner.text;
  } else if (run.in_intermission()) {
    banner.text = "Bonus cave: one try, and no life to lose. " + banner.text;
  } else if (place_.level > 1) {
    banner.text = "Level " + std::to_string(place_.level) + ". " + banner.text;
  }
}

void SetCourse::add_to_pause(MenuBuilder& menu, const play::Run& run) {
  Session& session = session_;
  if (!warning_for(run).empty() && menu.button("skip", "Skip cave", {.compact = true})) {
    session.menus().close();
    session.playing()->skip_cave();
  } else if (set() && menu.button("set", "Choose a cave", {.compact = true})) {
    session.set_browser().come_to(session, set());
  }
}

const SetPointer& SetCourse::set() {
  if (!set_) {
    if (const auto opened = session_.library().open(id_)) {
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
