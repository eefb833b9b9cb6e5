// Solves one cave of a file as the `solve` command was asked to.
#pragma once

#include <cstdint>
#include <string>

#include "cave/any/any_cave.hpp"
#include "cli/files.hpp"
#include "solver/answer.hpp"

namespace rockfall::cli {

// How a game stands after some moves.
struct Ending {
  Status status;
  std::int64_t milliseconds = 0;  // Of play, from the first step.

  // As in "12.3 seconds with 9 diamonds".
  [[nodiscard]] std::string in_words() const;
};

Ending ending_of(const AnyCave& cave, const Moves& moves);

struct Solution {
  AnyCave cave;
  solver::Answer answer;
  Ending ending;  // Of the answer's moves.
};

// Safe to call from several threads at once. The position counts from 1.
Result<Solution> solve_cave(const CaveFile& file, int position, const Arguments& arguments);
// Prints what `--check-replays` finds in these caves.
Exit check_replays(const CaveFile& file, int first, int last, const Arguments& arguments);

}  // namespace rockfall::cli
