// Takes the dithering out of a win. It tries to replace each stretch of the win by a direct walk
// between the things that were done in it, and keeps the change if the cave is still won.
#pragma once

#include <cstdint>
#include <vector>

#include "classic_solver/tasks.hpp"

namespace rockfall::classic_solver {

// Plays moves to learn the route that they take.
class Tracer {
 public:
  Tracer(Tools& tools, const State& from, Moves moves);

  // Plays a frame. Returns false once the moves, the game or the budget have ended.
  bool step();
  [[nodiscard]] const Walker& walker() const { return walker_; }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  Moves moves_;
  Route route_;
  Walker walker_;
};

class Tidier {
 public:
  // The route wins from the search's position, ending as `end` does, and meets the demands.
  Tidier(Tools& tools, Demands demands, Route route, const Trail& end);

  // Plays a frame at the most. Returns false once there is nothing more to try.
  bool step();
  // The best so far, which wins and meets the demands.
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  enum class Phase : std::uint8_t { seeking, rewriting, finishing };

  bool seek();
  void begin_trial();
  void judge_stretch();
  void end_trial(bool is_better);
  [[nodiscard]] std::size_t stretch_end() const;
  [[nodiscard]] int keys_in(std::size_t first, std::size_t last) const;

  Route route_;
  int keys_;
  Walker cursor_;  // Stands at the start of the stretch.
  Walker walker_;
  TaskRunner runner_{walker_};
  Route trial_;

  Phase phase_ = Phase::seeking;
  std::size_t start_ = 0;
  std::size_t length_;
  std::size_t variant_ = 0;
  bool improved_ = false;  // Since the stretches were last at their longest.
};

}  // namespace rockfall::classic_solver
