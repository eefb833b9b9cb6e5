// The verdicts on all the caves of a draft, at the level in view. Each is kept for as long as its
// cave stays the same, wherever in the set that moves.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "editor/judge.hpp"

namespace rockfall::editor {

class SetJudge {
 public:
  // Null until that cave has been looked at. The pointer lasts until the next call of another kind.
  [[nodiscard]] const Finding* find(const Draft& draft, int cave) const;
  // Takes a finding on the current cave from another judge. It is not searched any further.
  void take(const Draft& draft, const Finding& finding);

  // Works on the first of these caves that needs it. Each gets a short search before any gets a
  // long one. Returns false if all have their final verdicts.
  bool work(const Draft& draft, std::span<const int> caves, play::Effort slice);
  // Gives that cave its short search at once, unless it has had one. Returns about what it spent.
  play::Effort hurry(const Draft& draft, int cave);

 private:
  struct Known {
    std::uint64_t key = 0;
    Finding finding;
    bool is_final = false;
  };

  [[nodiscard]] const Known* known(std::uint64_t key) const;
  void keep(Known known);
  void turn_to(const Draft& draft, int cave);

  std::vector<Known> known_;  // The oldest first.
  Judge judge_;
  std::uint64_t judged_ = 0;  // The key of the cave that `judge_` has.
  play::Effort spent_ = 0;    // On that cave.
};

}  // namespace rockfall::editor
