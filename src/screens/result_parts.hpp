// What the screens that show a result have in common: the cave with a route, and a row of marks.
#pragma once

#include <span>

#include "play/search.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {

// As large as leaves the screen room for a result's words and buttons. `number` chooses the
// colours.
Picture result_picture(const View& view, std::span<const Point> route, CaveNumber number,
                       const Preferences& preferences);
// The cave as it starts.
Picture result_picture(const play::Recording& recording, std::span<const Point> route,
                       const Preferences& preferences);

void show_marks(MenuBuilder& menu, Thumbnails& thumbnails,
                std::span<const art::Banner::Goal> goals);

// The start of a story, for a screen that has other things to show.
std::string opening_of(std::string_view story);

// Never empty.
std::string cave_name_of(const play::Recording& recording);

// A recording, which is played through in spare time to find its result and its route.
class ReplayedRun {
 public:
  // Without `shows_route` the picture gives nothing away.
  ReplayedRun(ScreenContext& context, play::Recording recording, bool shows_route);

  // Does one frame's share. False if none was left.
  bool work();

  [[nodiscard]] const play::Recording& recording() const { return counter_.recording(); }
  [[nodiscard]] std::string name() const { return cave_name_of(recording()); }
  [[nodiscard]] const std::optional<play::Tally>& tally() const { return counter_.tally(); }
  [[nodiscard]] const Picture& picture() const { return picture_; }
  // These two are empty until the tally is known.
  [[nodiscard]] std::optional<Status> end() const;
  [[nodiscard]] std::vector<Point> route() const;
  // What its author says of the cave.
  [[nodiscard]] const format::CaveInfo& info() const { return info_; }
  // Whose its moves are, as in "The solver's proof". `players` is the name for a player's run.
  [[nodiscard]] const char* moves_name(const char* players) const;
  // Whether the moves are the solver's, and have been found too quick to be a proof.
  [[nodiscard]] bool is_fast() const;
  // If it is of a daily cave.
  [[nodiscard]] std::optional<Day> day() const { return day_; }
  // The marks that it earns, if it wins a cave whose goals the game can tell.
  [[nodiscard]] std::vector<art::Banner::Goal> marks() const;

 private:
  void paint();

  ScreenContext& context_;
  play::TallyCounter counter_;
  format::CaveInfo info_;
  std::unique_ptr<play::Search> checker_;  // While the solver's moves are being checked.
  std::optional<bool> is_proof_;           // Its answer.
  bool shows_route_;
  std::optional<Day> day_;
  std::optional<Goals> goals_;
  Picture picture_;
};

}  // namespace rockfall::app::screens
