#include "activities/courses/puzzle_course.hpp"

namespace rockfall::app {

using input::Action;

void PuzzleCourse::record(const play::Run& run) {
  if (!run.terms().practice) {
    format::Save save = saves().save();
    add_win(save, run);
    saves().keep(save);
  }
}

std::optional<Challenge> PuzzleCourse::challenge(const play::Run& run) const {
  const CaveId id{Mode::puzzle, run.number()};
  return Challenge{generator::goals_of_proof(Mode::puzzle, run.proof()),
                   marks_held(saves().save(), id), best_in(saves().save(), id)};
}

void PuzzleCourse::reword(Prompt& prompt, const play::Run& run,
                          const Preferences& preferences) const {
  reword_for_puzzle(prompt, run, preferences);
  if (run.attempt().outcome() != Outcome::won) {
    return;
  }
  const int par = generator::par_of(run.proof());
  const int moves = static_cast<int>(run.attempt().walks().size());
  const bool missed_par = moves > par || run.assisted();
  const char* praise = moves < par ? "Under par!" : "Solved in par!";
  prompt.banner.title = missed_par ? "Solved!" : praise;
  prompt.relabel(Action::start, "Next puzzle");
  if (missed_par) {
    prompt.offer("Try for par", Action::give_up);
  }
}

void reword_for_puzzle(Prompt& prompt, const play::Run& run, const Preferences& preferences) {
  if (run.attempt().failed()) {
    if (run.attempt().outcome() == Outcome::timeout) {
      prompt.banner.title = "Too many moves";
    }
    prompt.lead_with(Action::rewind);
  } else if (run.under_way()) {
    // After an undo, a card would only hide what the player is thinking about.
    prompt = {};
  } else if (run.attempt().moves().empty() && !prompt.banner.empty()) {
    const std::string undo(preferences.legend().undo_cap());
    prompt.banner.text = preferences.uses_touch() || undo.empty()
                             ? "Then find the exit. Tap a cell to walk there. Undo is free."
                             : "Then find the exit. " + undo + " undoes a move.";
  }
}

}  // namespace rockfall::app
