// The search for a win. Again and again it takes a promising position from its archive and goes on
// an outing from there: it plays made-up plans, and adds to the archive whatever is new or better.
// From time to time it empties the archive, since an early mistake can spoil all that is in it.
#pragma once

#include <vector>

#include "classic_solver/archive.hpp"
#include "classic_solver/planner.hpp"

namespace rockfall::classic_solver {

class Explorer {
 public:
  // `guide` is a known win to borrow from, or is empty. It must outlast the explorer.
  Explorer(Tools& tools, Demands demands, const Route& guide, std::size_t most_bytes);

  // Plays a frame at the most. `failed` means that there is no position to go on from.
  Fate step();
  // Once it has won.
  [[nodiscard]] Moves win() const { return walker_.trail.moves(); }

 private:
  [[nodiscard]] Nodes now() const { return walker_.tools.meter.spent(); }
  void restart();
  void review_detail();
  void begin_outing();
  void go_on();
  void fall_back();
  bool keep_position();
  void take_stock();

  const Route& guide_;
  std::size_t most_bytes_;
  Walker walker_;
  TaskRunner runner_{walker_};
  Survey survey_{walker_};
  Appraiser appraiser_{walker_, survey_};
  Archive archive_{walker_};
  std::vector<Task> plan_;

  int restarts_ = 0;
  Nodes restart_due_ = 0;
  int detail_ = 0;
  Nodes review_due_ = 0;
  std::size_t size_at_review_ = 0;

  bool is_out_ = false;
  Nodes outing_began_ = 0;
  int patience_ = 0;        // The plans that the outing may still try without finding anything.
  Position foothold_;       // Its last sound position.
  Steps appraised_at_ = 0;  // The walker's frames when the survey last looked.
};

}  // namespace rockfall::classic_solver
