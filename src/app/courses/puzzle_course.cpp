#include "app/courses/puzzle_course.hpp"

#include <algorithm>

#include "app/courses/series.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

int moves_in(const play::Run& run) {
  return static_cast<int>(run.attempt().walks().size());
}

}  // namespace

play::Run PuzzleCourse::begin() {
  const CaveId first{Mode::puzzle, first_};
  return play::Run(
      dealt_cave(session_, first),
      {.lives = std::nullopt, .practice = is_practice(session_, first), .undoes = true});
}

std::optional<play::NumberedCave> PuzzleCourse::cave_after(const play::Run& run) {
  return dealt_cave(session_, {Mode::puzzle, number_after(run)});
}

void PuzzleCourse::record(const play::Run& run) {
  if (run.terms().practice || run.attempt().outcome() != Outcome::won) {
    return;
  }
  format::Save save = session_.saves().save();
  format::Record& record = save.record(Mode::puzzle);
  record.reached = std::max(record.reached, number_after(run));
  if (!run.assisted()) {
    record.add_time({run.number(), moves_in(run)});
  }
  session_.saves().keep(save);
}

bool PuzzleCourse::prepare(const play::Run& run) {
  return deal_ahead(session_, {Mode::puzzle, number_after(run)});
}

void PuzzleCourse::reword(Prompt& prompt, const play::Run& run) const {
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
    banner.text = session_.uses_touch()
                      ? "Then find the exit. The rewind button undoes a move."
                      : "Then find the exit. " +
                            std::string(session_.legend().cap(input::Action::rewind)) +
                            " undoes a move.";
  }
}

void PuzzleCourse::add_to_pause(MenuBuilder& menu, const play::Run& /*run*/) {
  if (menu.button("puzzles", "Choose a puzzle")) {
    session_.picker().show(session_, Mode::puzzle);
    session_.menus().open(screens::caves);
  }
}

}  // namespace rockfall::app
