// The winning lines found so far in one cave, so that none is searched for twice.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/attempt.hpp"
#include "play/search.hpp"

namespace rockfall::play {

class KnownWins {
 public:
  // `proof` wins from step 0. It is empty for a cave that has none.
  explicit KnownWins(Moves proof);

  // Takes in the answer of a search from the position that the attempt had at step `from`.
  void add(const Attempt& attempt, Steps from, const solver::Answer& answer);

  // A win from step 0, or no moves.
  [[nodiscard]] const Moves& from_start() const { return lines_.front().moves; }
  // A win from the attempt's present position.
  [[nodiscard]] std::optional<solver::Answer> rest_for(const Attempt& attempt) const;
  // The last step at which the attempt was on the line of a proof, or else 0.
  [[nodiscard]] Steps last_on_proof(const Attempt& attempt) const;
  // Searches from a step of the attempt, with the line that it left last as a win to rejoin.
  [[nodiscard]] std::unique_ptr<Search> search(const Attempt& attempt, Steps from,
                                               Purpose purpose) const;

 private:
  struct Line {
    Moves moves;     // From step 0.
    Steps from = 0;  // The moves before this were the player's, and are no advice.
    solver::Verdict verdict = solver::Verdict::proven;
  };

  std::vector<Line> lines_;  // The one from the start, and then the newest last.
};

// Moves that a file says are a win. They are replayed a slice at a time before they are believed.
class ClaimedWin final : public Search {
 public:
  ClaimedWin(const AnyCave& cave, Moves moves) : replay_(cave, std::move(moves)) {}

  bool run(Effort slice) override;
  [[nodiscard]] const solver::Answer& answer() const override { return answer_; }

 private:
  Timeline replay_;
  std::unique_ptr<Search> check_;  // Once they have won: are they a proof?
  solver::Answer answer_;
};

}  // namespace rockfall::play
