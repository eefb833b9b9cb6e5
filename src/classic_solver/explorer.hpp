// The search for a win. Again and again it takes a promising position from its archive, plays a few
// made-up plans from there, and adds to the archive whatever is new or better.
#pragma once

#include <vector>

#include "classic_solver/archive.hpp"
#include "classic_solver/tactics.hpp"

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
  void restart();
  void begin_outing();
  void begin_plan();
  void take_stock(bool plan_is_over);

  const Route& guide_;
  std::size_t most_bytes_;
  Walker walker_;
  TaskRunner runner_{walker_};
  Appraiser appraiser_{walker_};
  Archive archive_{walker_};
  std::vector<Task> plan_;

  int restarts_ = 0;
  Style style_;
  Nodes restart_due_ = 0;
  bool is_out_ = false;     // The walker is on an outing from a position of the archive.
  int patience_ = 0;        // The plans that the outing may still try without finding anything.
  Steps appraised_at_ = 0;  // The walker's frames when the appraiser last looked.
  Nodes outing_began_ = 0;
};

}  // namespace rockfall::classic_solver
