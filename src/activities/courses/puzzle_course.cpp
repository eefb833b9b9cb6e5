#include "activities/courses/puzzle_course.hpp"

#include <algorithm>

#include "format/text.hpp"
#include "generator/generator.hpp"

namespace rockfall::app {
namespace {

int moves_in(const play::Run& run) {
  return static_cast<int>(run.attempt().walks().size());
}

}  // namespace

void PuzzleCourse::record(const play::Run& run) {
  if (run.terms().practice || run.attempt().outcome() != Outcome::won) {
    return;
  }
  format::Save save = saves().save();
  format::Record& record = save.record(Mode::puzzle);
  record.reached = std::max(record.reached, number_after(run));
  if (!run.assisted()) {
    record.add_time({run.number(), moves_in(run)});
  }
  saves().keep(save);
}

void PuzzleCourse::reword(Prompt& prompt, const play::Run& run,
                          const Preferences& preferences) const {
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    const int par = generator::par_of(run.proof());
    const int moves = moves_in(run);
    const char* praise = moves < par ? "Under par!" : "Solved in par!";
    banner.title = moves > par || run.assisted() ? "Solved!" : praise;
    banner.text = format::counted(moves, "move") + ". Par is " + std::to_string(par) + ".";
    prompt.relabel(input::Action::start, "Next puzzle");
  } else if (run.attempt().failed()) {
    prompt.lead_with(input::Action::rewind);
  } else if (run.under_way()) {
    // After an undo, a card would only hide what the player is thinking about.
    prompt = {};
  } else if (!banner.empty()) {
    const std::string undo(preferences.uses_touch()
                               ? "The rewind button"
                               : preferences.legend().cap(input::Action::rewind));
    banner.text = "Then find the exit. " + undo + " undoes a move.";
  }
}

}  // namespace rockfall::app
