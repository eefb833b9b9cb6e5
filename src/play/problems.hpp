// What is wrong with a cave, and what a player should know of it.
#pragma once

#include <string>
#include <vector>

#include "cave/any/any_cave.hpp"
#include "format/cave_file.hpp"

namespace rockfall::play {

struct CaveReport {
  bool playable = false;
  // First why the cave is refused, or why it cannot be won. Then each broken replay, and all that
  // the reader ignored, defaulted or cut. Each has its line.
  std::vector<Error> problems;
};

// No replay is played, and nothing is searched.
CaveReport report_on(const format::CaveEntry& entry, int level = 1);
std::vector<Error> problems_in(const format::CaveEntry& entry, int level = 1);
// For a screen, as in "Line 7: the cave starts with no exit."
std::string sentence_of(const Error& problem);

// For a cave that has no file: why it cannot be won, as far as a look at its start can tell.
std::vector<std::string> problems_of(const AnyCave& cave);

// Whole sentences on the rules of a cave that would surprise a player. They are not faults.
std::vector<std::string> details_of(const AnyCave& cave);

}  // namespace rockfall::play
