// What there is to beat in a cave, and how a win measures up, in the words and badges that banners
// and screens show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "art/ui/banner.hpp"
#include "play/cave_supply.hpp"
#include "storage/marks.hpp"

namespace rockfall::app {

// For a cave that has marks.
struct Challenge {
  Goals goals;  // All 0 while they are still being found.
  format::Marks held;
  std::optional<int> best;  // As `best_in` gives it, where the save keeps that.
};

Challenge challenge_in(CaveId id, const format::Save& save, const play::CaveSupply& supply);

// Each of the cave's marks with its goal. Those that are held show as earned.
std::vector<art::Banner::Goal> goals_to_meet(const Challenge& challenge);
// The same as one line of text.
std::string goals_in_words(const Challenge& challenge);
// Each with what the win achieved.
std::vector<art::Banner::Goal> goals_as_met(Goals goals, const play::Tally& win);

// What a win is compared with, as it stood when the attempt began.
struct Bests {
  std::optional<int> in_save;  // See `Challenge::best`.
  std::optional<play::Tally> in_replays;
};

// Such as "312 points. Your best is 19.8 s."
std::string standing_in_words(const play::Tally& win, const Bests& bests);
// `ghost` is the time in which the ghost wins, or nothing if it is still far from the exit.
std::string race_in_words(Duration own, std::optional<Duration> ghost);

// A win as it is shown, while the player looks at it and on the screens that follow.
struct WinResult {
  std::vector<art::Banner::Goal> goals;  // Empty in a cave that has no marks.
  std::string words;
  std::vector<Point> route;
};

}  // namespace rockfall::app
