// What the player has achieved in one set of caves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cave/mode.hpp"
#include "format/marks.hpp"

namespace rockfall::app {

// A cave of a set, at a level. Both count from 1.
struct Place {
  CaveNumber cave = 1;
  int level = 1;

  bool operator==(const Place&) const = default;
};

struct Progress {
  struct Win {
    Place place;
    int score = 0;        // The best; 0 if it has only been won with help.
    format::Marks marks;  // None, in a cave that has no goals.

    bool operator==(const Win&) const = default;
  };

  // Earlier versions had no cards, and listed a set by the first two.
  std::string name;
  int caves = 0;
  int best_score = 0;
  int runs = 0;    // How many were begun, which gives each its own seeds.
  int played = 0;  // The set that was played last has the greatest.
  std::vector<Win> wins;

  bool operator==(const Progress&) const = default;

  // Null if it has not been won.
  [[nodiscard]] const Win* win_at(Place place) const;
  // For a cave that has goals. Any win has cleared it, even one from before sets had marks.
  [[nodiscard]] format::Marks marks_at(Place place) const;
  [[nodiscard]] int caves_won_at(int level) const;
  void add_win(Win win);
  // Takes in a written progress, keeping the better of each record.
  void merge(std::string_view text);
  [[nodiscard]] std::string written() const;
};

}  // namespace rockfall::app
