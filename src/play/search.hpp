// A search for a win, or a check of one, under whichever rules. A game hands these out.
#pragma once

#include <cstdint>

#include "solver/answer.hpp"

namespace rockfall::play {

// An amount of work: about what one node costs under Rockfall's own rules. The nodes of another
// engine may be cheaper or dearer, and its search converts.
using Effort = std::int64_t;

// What a search is for. Each engine chooses the budget that suits the purpose.
enum class Purpose : std::uint8_t {
  warning,    // In spare time during play: is the miner trapped?
  hint,       // The player waits for the answer.
  jump_back,  // One of about twenty positions that are tried. Only a proof will do.
  verdict,    // The editor's, on the start of a cave.
};

// A proof that does more than win, as for a cave's goals.
struct Aim {
  int diamonds = 0;       // It holds at least this many.
  bool quickest = false;  // All the effort may go on making it short.
  Effort effort = 0;
};

class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // Works for about a slice, and returns whether the answer is final. The answer does not depend on
  // how the work was sliced.
  virtual bool run(Effort slice) = 0;
  [[nodiscard]] virtual const solver::Answer& answer() const = 0;

  // Runs to the end, for callers that have no frames to draw.
  const solver::Answer& finish() {
    constexpr Effort slice = 100'000;
    while (!run(slice)) {
    }
    return answer();
  }
};

}  // namespace rockfall::play
