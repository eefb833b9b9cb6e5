// The things that a search can tell the miner to do, and the runner that carries them out.
#pragma once

#include <cstdint>
#include <vector>

#include "classic_solver/walker.hpp"

namespace rockfall::classic_solver {

struct Task {
  enum class Kind : std::uint8_t {
    hatch,    // Wait until there is a miner to move.
    wait,     // For `count` frames.
    go,       // Walk to `target`, and into it. If `command.fire`, the last move is a snap.
    hold,     // Give `command` until it has worked `count` times.
    press,    // Give `command` `count` times, whatever comes of it.
    fidget,   // Make `count` moves at random.
    collect,  // Take `count` diamonds, the nearest first. Leave instead, once there are enough.
    lurk,     // Wait for the moment when the rock at `target`, if let fall, would hit a fly.
    follow,   // Redo those strides of the route from `first`, `count` in all, that are `least` or
              // more.
    repeat,   // Give the commands of those strides again, whatever comes of them.
  };

  Kind kind = Kind::wait;
  int count = 0;
  Spot target = nowhere;
  Command command;
  bool careful = false;  // Walk round the cells that hold up boulders, where that is possible.
  int whim = 0;          // In collecting, the chance in percent of passing over a diamond.
  std::size_t first = 0;
  Deed least = Deed::nothing;
  bool skips_stale = false;  // In following, pass over a stride whose cell has changed.
};

// Carries out a list of tasks, a frame at a time.
class TaskRunner {
 public:
  enum class Progress : std::uint8_t { working, task_done, stuck };

  explicit TaskRunner(Walker& walker) : walker_(walker) {}

  // The route is that of `follow` and `repeat`, and must last while they run.
  void begin(const std::vector<Task>& tasks, const Route* route);
  [[nodiscard]] bool finished() const { return tasks_.empty(); }
  // Plays a frame at the most. A task that is stuck ends the whole list.
  Progress step();

 private:
  Progress step(Task& task);
  Progress hatch();
  Progress walk_to(Spot target, bool snap, bool careful);
  bool find_path(Spot target, bool careful);
  Progress hold(Task& task);
  Progress fidget(Task& task);
  Progress collect(Task& task);
  bool choose_diamond(const Task& task);
  Progress lurk(Task& task);
  Progress follow(Task& task);
  Progress give(Command command);
  Progress stall();
  void forget_path();

  Walker& walker_;
  const Route* route_ = nullptr;
  std::vector<Task> tasks_;      // The next one last.
  std::vector<Direction> path_;  // The next move last.
  Spot path_start_ = nowhere;    // Where the miner must be for the path to apply.
  int stalls_ = 0;               // Frames in which the present walk or move got nowhere.
};

}  // namespace rockfall::classic_solver
