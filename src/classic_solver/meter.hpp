// Counts the frames that a search plays, and the rest of its work.
#pragma once

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

class Meter {
 public:
  explicit Meter(Nodes budget) : budget_(budget) {}

  // Call before playing any frame. False if the budget is used up, and the frame may not be played.
  bool take_frame() {
    if (spent_ >= budget_) {
      return false;
    }
    ++spent_;
    return true;
  }
  // For work that plays no frame, given in cells looked at. It shortens a slice, but is not taken
  // from the budget.
  void add_cells(std::size_t cells) { cells_ += static_cast<Nodes>(cells); }

  [[nodiscard]] Nodes spent() const { return spent_; }
  [[nodiscard]] Nodes left() const { return budget_ - spent_; }
  [[nodiscard]] Nodes cells() const { return cells_; }

 private:
  Nodes budget_;
  Nodes spent_ = 0;
  Nodes cells_ = 0;
};

}  // namespace rockfall::classic_solver
