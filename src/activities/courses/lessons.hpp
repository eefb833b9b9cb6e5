// The tiny caves that teach the game, from caves/lessons.bd.
#pragma once

#include <string>
#include <vector>

#include "play/run.hpp"

namespace rockfall::app {

inline constexpr int lesson_count = 8;

struct Lesson {
  std::string idea;  // A word or two.
  std::string text;
  play::NumberedCave numbered;
};

// In playing order. A test checks that all `lesson_count` of them can be read.
std::vector<Lesson> read_lessons();

}  // namespace rockfall::app
