// What an attempt is measured against: the ghost, the bests and the goals.
#include <utility>

#include "activities/play.hpp"

namespace rockfall::app {

std::optional<Point> Play::ghost() {
  return ghost_ && shows_ghost() ? ghost_->cell_beside(run_.attempt()) : std::nullopt;
}

play::Recording Play::recording() const {
  play::Recording made = play::recording_of(run_);
  made.file = course_->cave_file(run_);
  return made;
}

bool Play::shows_ghost() const {
  return course_->rival() != nullptr || context_.preferences.settings().ghost;
}

// The ghost is the course's rival, or else the player's best win at the cave.
void Play::find_ghost_and_bests() {
  const AnyCave& cave = run_.attempt().cave();
  std::optional<KeptReplay> best = storage_.replays.find(play::identity_of(cave), Take::best);
  bests_ = {course_->challenge(run_).value_or(Challenge{}).best,
            best ? std::optional(best->tally) : std::nullopt};
  const bool move_for_move = !course_->is_timed();
  ghost_.reset();
  if (const Moves* rival = course_->rival()) {
    ghost_.emplace(cave, *rival, move_for_move);
  } else if (best && play::Game(best->recording.cave).map() == play::Game(cave).map()) {
    // Some classic caves are laid out afresh for each seed, and a ghost would walk through walls.
    ghost_.emplace(best->recording.cave, std::move(best->recording.moves), move_for_move);
  }
}

std::optional<Challenge> Play::settled_challenge() {
  if (const std::vector<CaveId> caves = course_->generated_caves(run_); !caves.empty()) {
    supply_.take_goals(caves.front());
  }
  return course_->challenge(run_);
}

WinResult Play::result_of_win() {
  const play::Tally win = play::tally_of(run_);
  WinResult result{.words = standing_in_words(win, bests_), .route = run_.attempt().route()};
  if (const std::string race = ghost_ && shows_ghost() ? ghost_->verdict_on(run_.attempt()) : "";
      !race.empty()) {
    result.words += "\n" + race;
  }
  if (const std::optional<Challenge> challenge = settled_challenge()) {
    result.goals = goals_as_met(challenge->goals, win);
    const int held = challenge->held.count();
    if (held > marks_for(win, challenge->goals).count()) {
      result.words += "\nYou hold " + std::to_string(held) + " of its " +
                      std::to_string(result.goals.size()) + " marks.";
    }
  }
  result.words.erase(0, result.words.find_first_not_of('\n'));
  return result;
}

}  // namespace rockfall::app
