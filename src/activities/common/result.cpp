#include "activities/common/result.hpp"

#include "format/text.hpp"

namespace rockfall::app {
namespace {

using art::Mark;
using art::MarkState;

constexpr const char* no_break = "\u00A0";

MarkState state_of(bool earned, MarkState otherwise) {
  return earned ? MarkState::earned : otherwise;
}

// Takes all three marks of a cave. Goals that are still being found both stay.
std::vector<art::Banner::Goal> without_absent(Goals goals, std::vector<art::Banner::Goal> marks) {
  if (has_marks(goals) && goals.seconds == 0) {
    marks.pop_back();
  } else if (has_marks(goals) && goals.diamonds == 0) {
    marks.erase(marks.begin() + 1);
  }
  return marks;
}

// A puzzle goes by its moves, and any other cave by its time.
std::string against_saved_best(const play::Tally& win, int best) {
  const int own = win.moves.value_or(win.steps);
  const std::string before =
      win.moves ? format::counted(best, "move") : play::in_seconds(duration_of(best));
  return own < best && !win.assisted ? "New best! It was " + before + "."
                                     : "Your best is " + before + ".";
}

std::string against_best_replay(const play::Tally& win, const play::Tally& best) {
  const std::string before =
      best.moves ? format::counted(*best.moves, "move") : format::counted(best.score, "point");
  return play::compare(win, best) > 0 && !win.assisted ? "New best! It was " + before + "."
                                                       : "Your best is " + before + ".";
}

}  // namespace

Challenge challenge_in(CaveId id, const format::Save& save, const play::CaveSupply& supply) {
  return {supply.known_goals(id).value_or(Goals{}), marks_held(save, id), best_in(save, id)};
}

std::vector<art::Banner::Goal> goals_to_meet(const Challenge& challenge) {
  const auto [diamonds, seconds, par] = challenge.goals;
  const format::Marks held = challenge.held;
  const MarkState cleared = state_of(held.cleared, MarkState::open);
  const MarkState quick = state_of(held.time, MarkState::open);
  if (par > 0) {
    return {{Mark::cleared, cleared, "Solve it"},
            {Mark::par, quick, "Par: " + format::counted(par, "move")}};
  }
  const bool known = has_marks(challenge.goals);
  return without_absent(challenge.goals,
                        {{Mark::cleared, cleared, "Reach the exit"},
                         {Mark::diamonds, state_of(held.diamonds, MarkState::open),
                          known ? format::counted(diamonds, "diamond") : "... diamonds"},
                         {Mark::time, quick,
                          "Within " + (known ? std::to_string(seconds) : "...") + no_break + "s"}});
}

std::string goals_in_words(const Challenge& challenge) {
  std::string words;
  for (const art::Banner::Goal& goal : goals_to_meet(challenge)) {
    words += goal.text + (goal.state == MarkState::earned ? " (earned). " : ". ");
  }
  return words;
}

std::vector<art::Banner::Goal> goals_as_met(Goals goals, const play::Tally& win) {
  const format::Marks earned = marks_for(win, goals);
  const MarkState quick = state_of(earned.time, MarkState::missed);
  if (goals.par > 0) {
    return {
        {Mark::cleared, MarkState::earned, "Solved"},
        {Mark::par, quick,
         format::counted(win.moves.value_or(0), "move") + ", par " + std::to_string(goals.par)}};
  }
  return without_absent(
      goals, {{Mark::cleared, MarkState::earned, "Cleared"},
              {Mark::diamonds, state_of(earned.diamonds, MarkState::missed),
               std::to_string(win.diamonds) + " of " + format::counted(goals.diamonds, "diamond")},
              {Mark::time, quick,
               play::in_seconds(win.time) + ", goal" + no_break + std::to_string(goals.seconds) +
                   no_break + "s"}});
}

std::string standing_in_words(const play::Tally& win, const Bests& bests) {
  // A puzzle's moves are shown with its par.
  std::string words = win.assisted ? "With help. " : "";
  if (!win.moves) {
    words = format::counted(win.score, "point") + " in " + play::in_seconds(win.time) +
            (win.assisted ? ", with help. " : ". ");
  }
  if (bests.in_save) {
    return words + against_saved_best(win, *bests.in_save);
  }
  if (bests.in_replays && !bests.in_replays->assisted) {
    return words + against_best_replay(win, *bests.in_replays);
  }
  return std::string(format::trimmed(words));
}

std::string race_in_words(Duration own, std::optional<Duration> ghost) {
  if (!ghost) {
    return "You left the ghost far behind.";
  }
  if (own == *ghost) {
    return "Level with the ghost.";
  }
  return own < *ghost ? "You beat the ghost by " + play::in_seconds(*ghost - own) + "."
                      : "The ghost was " + play::in_seconds(own - *ghost) + " quicker.";
}

}  // namespace rockfall::app
