// A draft as the file that its author hands out, which claims only what is true.
#pragma once

#include <string>
#include <vector>

#include "editor/set_judge.hpp"

namespace rockfall::editor {

struct FinishedFile {
  std::string text;  // With the line ends of the file that was opened.
  // Whole sentences on what a player would find wrong: a lost cave, or a goal that nobody has met.
  std::vector<std::string> warnings;
  int spoilt = 0;  // The replays by people that the file no longer marks as wins.
};

// The current cave gets the solver's win as a replay, and so do as many of the others as a short
// search allows. No replay that an edit has spoilt still claims to win.
FinishedFile finished_file(const Draft& draft, SetJudge& judge);

// A sentence on why the cave cannot be won or played. It is empty unless that is certain.
std::string warning_about(const Draft& draft, int cave, const Finding& finding);

}  // namespace rockfall::editor
