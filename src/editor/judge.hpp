// The live verdict on the cave being edited, searched for in slices.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/draft.hpp"
#include "solver/answer.hpp"

namespace rockfall::editor {

enum class Verdict : std::uint8_t {
  thinking,
  proven,
  fast,
  lost,
  unknown,
  won_by_author,
  out_of_date,  // The author's win no longer wins.
  untested,     // A classic cave that nobody has won.
  unplayable,
};

// As in "won-by-author", for programs; and as in "Won by its author", for people.
std::string_view name_of(Verdict verdict);
std::string_view label_of(Verdict verdict);

// A quota and a clock with which the cave is known to be won.
struct Suggestion {
  int quota = 0;
  int seconds = 0;
};

struct Finding {
  Verdict verdict = Verdict::thinking;
  std::string reason;        // A sentence.
  AnyCave cave;              // The one that the moves win, with its seed.
  Moves moves;               // Empty unless a win is known.
  std::vector<Point> route;  // The cells that the miner goes through, from the first.
  // The win that bears it out may be another than `moves`, so even a lost cave can have one.
  std::optional<Suggestion> suggestion;
};

class Judge {
 public:
  Judge();
  Judge(Judge&&) noexcept;
  Judge& operator=(Judge&&) noexcept;
  ~Judge();

  // Starts again if the draft has changed. It is cheap to call in every frame.
  void consider(const Draft& draft);
  // Returns whether the finding is final. A search that is slow to settle says `unknown` for the
  // time being, and goes on.
  bool work(solver::Nodes slice);
  // Works for as long as a person can be kept waiting, at most. Returns about what it spent.
  solver::Nodes hurry();
  [[nodiscard]] const Finding& finding() const { return finding_; }

 private:
  class Work;

  std::uint64_t revision_ = 0;
  Finding finding_;
  std::unique_ptr<Work> work_;
};

}  // namespace rockfall::editor
