// The winning lines found so far in one cave, so that none is searched for twice.
#pragma once

#include <optional>
#include <vector>

#include "play/attempt.hpp"

namespace rockfall::play {

class KnownWins {
 public:
  // `proof` wins from step 0. It is empty for a cave that has none.
  explicit KnownWins(Moves proof);

  // `rest` is a proof from the position that the attempt had at step `from`.
  void add(const Attempt& attempt, Steps from, const Moves& rest);

  [[nodiscard]] const Moves& proof() const { return lines_.front().moves; }
  // The moves that win from the attempt's present position.
  [[nodiscard]] std::optional<Moves> rest_for(const Attempt& attempt) const;
  // The last step at which the attempt was on a winning line, or else 0.
  [[nodiscard]] Steps last_on_line(const Attempt& attempt) const;

 private:
  struct Line {
    Moves moves;     // From step 0.
    Steps from = 0;  // The moves before this were the player's, and are no advice.
  };

  std::vector<Line> lines_;  // The cave's proof, then the newest last.
};

}  // namespace rockfall::play
