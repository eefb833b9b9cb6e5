#include "app/courses/puzzle_course.hpp"

#include <algorithm>
#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"
#include "app/slices.hpp"
#include "cave/limits.hpp"

namespace rockfall::app {
namespace {

CaveNumber puzzle_after(const play::Run& run) {
  return run.number() == limits::cave_number ? 1 : run.number() + 1;
}

int moves_in(const play::Run& run) {
  return static_cast<int>(run.attempt().walks().size());
}

}  // namespace

play::Run PuzzleCourse::begin() {
  const bool practice = first_ > session_.saves().save().record(Mode::puzzle).reached;
  return play::Run(stage_of(first_), {.lives = std::nullopt, .practice = practice, .undoes = true});
}

std::optional<play::Stage> PuzzleCourse::stage_after(const play::Run& run) {
  return stage_of(puzzle_after(run));
}

void PuzzleCourse::record(const play::Run& run) {
  if (run.terms().practice || run.attempt().outcome() != Outcome::won) {
    return;
  }
  format::Save save = session_.saves().save();
  format::Record& record = save.record(Mode::puzzle);
  record.reached = std::max(record.reached, puzzle_after(run));
  if (!run.assisted()) {
    record.add_time({run.number(), moves_in(run)});
  }
  session_.saves().keep(save);
}

bool PuzzleCourse::prepare(const play::Run& run) {
  return !session_.stock().prepare({Mode::puzzle, puzzle_after(run)}, spare_slice);
}

void PuzzleCourse::reword(Prompt& prompt, const play::Run& run) const {
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    const int par = generator::par_of(run.proof());
    const int moves = moves_in(run);
    const char* praise = moves < par ? "Under par!" : "Solved in par!";
    banner.title = moves > par || run.assisted() ? "Solved!" : praise;
    banner.text = std::to_string(moves) + " moves. Par is " + std::to_string(par) + ".";
    banner.actions.front() = "Next puzzle";
  } else if (run.attempt().failed()) {
    // Undo leads, and starting again comes second.
    std::swap(banner.actions[0], banner.actions[1]);
    std::swap(prompt.actions[0], prompt.actions[1]);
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

play::Stage PuzzleCourse::stage_of(CaveNumber number) {
  generator::Dealt dealt = session_.stock().take({Mode::puzzle, number});
  return {std::move(dealt.cave), std::move(dealt.proof), number};
}

}  // namespace rockfall::app
