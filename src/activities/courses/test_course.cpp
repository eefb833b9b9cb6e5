#include "activities/courses/test_course.hpp"

#include "format/lone_cave.hpp"

namespace rockfall::app {

std::optional<int> next_playable(const editor::Draft& draft, int from) {
  for (int cave = from; cave < draft.cave_count(); ++cave) {
    if (draft.cave(cave)) {
      return cave;
    }
  }
  return std::nullopt;
}

play::NumberedCave TestCourse::turn_to(int cave) {
  draft_.select(cave);
  info_ = format::read_cave_info(draft_.entry(cave));
  next_ = extent_ == Extent::set ? next_playable(draft_, cave + 1) : std::nullopt;
  win_.clear();
  play::NumberedCave numbered{.cave = *draft_.cave(cave), .number = cave + 1};
  if (const editor::Finding* finding = judge_.find(draft_, cave);
      finding != nullptr && finding->verdict == editor::Verdict::proven &&
      finding->cave == numbered.cave) {
    numbered.proof = finding->moves;
  }
  return numbered;
}

play::Run TestCourse::begin() {
  const int first =
      extent_ == Extent::set ? next_playable(draft_, 0).value_or(0) : draft_.current();
  return play::Run(turn_to(first), {.lives = std::nullopt, .practice = true, .help_is_free = true});
}

std::optional<play::NumberedCave> TestCourse::cave_after(const play::Run& run) {
  record(run);
  return next_ ? std::optional(turn_to(*next_)) : std::nullopt;
}

void TestCourse::record(const play::Run& run) {
  const play::Attempt& attempt = run.attempt();
  if (attempt.outcome() == Outcome::won && attempt.moves() != win_) {
    win_ = attempt.moves();
    draft_.keep_win(attempt.cave(), win_);
    drafts_.keep(draft_);
  }
}

std::optional<Challenge> TestCourse::challenge(const play::Run& /*run*/) const {
  return has_marks(info_.goals) ? std::optional(Challenge{info_.goals}) : std::nullopt;
}

std::optional<Introduction> TestCourse::introduction(const play::Run& /*run*/) {
  return info_.story.empty() ? std::nullopt : std::optional(Introduction{info_.story});
}

std::string TestCourse::cave_file(const play::Run& run) {
  return format::file_of_one(draft_.tree(), run.number() - 1);
}

void TestCourse::reword(Prompt& prompt, const play::Run& run,
                        const Preferences& /*preferences*/) const {
  if (run.attempt().outcome() == Outcome::won && !next_) {
    prompt.withdraw(input::Action::start);
    prompt.offer("Back to the editor", input::Action::pause);
    prompt.lead_with(input::Action::pause);
  } else if (run.attempt().moves().empty() && !prompt.banner.title.empty() && info_.story.empty()) {
    prompt.banner.text = "Move to start. Pause goes back to the editor.";
  }
}

}  // namespace rockfall::app
