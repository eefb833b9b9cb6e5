// Plays frames for a search: it keeps the pace of a proof when asked to, and shies from danger.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "classic_solver/danger.hpp"
#include "classic_solver/meter.hpp"
#include "classic_solver/paths.hpp"
#include "classic_solver/proof.hpp"
#include "classic_solver/prospects.hpp"
#include "classic_solver/route.hpp"

namespace rockfall::classic_solver {

// No search looks for a longer win. It is an hour of play at the usual pace.
inline constexpr Steps longest_win = 20'000;

// What a win must be like.
struct Demands {
  bool proof = false;
  int diamonds = 0;
  Steps most_frames = longest_win;
};

// What all the stages of one search share.
struct Tools {
  Tools(const State& position, Nodes budget)
      : from(position),
        prospects(prospects_of(position)),
        roles(position),
        meter(budget),
        paths(position, roles, meter) {}
  Tools(const Tools&) = delete;
  Tools& operator=(const Tools&) = delete;

  const State from;
  const Prospects prospects;
  const Roles roles;
  Meter meter;
  Paths paths;
  Random random{1};
};

// A position, and how it was reached from the one that the search began with.
struct Trail {
  State state;
  std::vector<std::uint8_t> inputs;  // One a frame, packed, since an archive holds many trails.
  Milliseconds since_press = press_gap;
  int keys = 0;            // The presses and the frames with a key down: how busy it looks.
  bool keeps_pace = true;  // It has kept the first two rules of a proof.
  std::size_t guided = 0;  // How far along a known route it has come.

  [[nodiscard]] Steps frames() const { return static_cast<Steps>(inputs.size()); }
  [[nodiscard]] Moves moves() const;
};

enum class Fate : std::uint8_t { going, won, failed };

class Walker {
 public:
  Walker(Tools& shared, Demands wanted);

  [[nodiscard]] const State& state() const { return trail.state; }
  [[nodiscard]] const Board& board() const { return trail.state.board; }
  [[nodiscard]] Spot miner() const { return trail.state.lead; }
  [[nodiscard]] bool is(Spot at, RoleSet wanted) const {
    return tools.roles.is(board().element(at), wanted);
  }
  [[nodiscard]] Fate fate() const;
  // How many more diamonds the quota and the demands call for.
  [[nodiscard]] int diamonds_lacking() const;
  // How many they called for in the position that the search began with.
  [[nodiscard]] int diamonds_needed() const;
  // What the clock must show at the win.
  [[nodiscard]] Milliseconds least_clock() const;
  [[nodiscard]] bool may_press(Command command) const;
  // Every move seems to lead to death.
  [[nodiscard]] bool is_cornered() const;

  // Plays one frame, whatever comes of it. Does nothing once the budget is used up.
  void play(Command command);
  // Plays the command and returns true, if the pace allows it and it seems safe. Otherwise the
  // miner spends the frame standing still, or stepping out of danger.
  bool attempt(Command command);

  Tools& tools;
  Demands demands;
  Trail trail;
  Route* log = nullptr;  // If set, it gets a stride for each frame.

 private:
  [[nodiscard]] bool is_press(Command command) const;
  [[nodiscard]] Danger danger_of(Command command) const;
  [[nodiscard]] Command evasion();
  void record(Stride stride, bool by_rock);
};

}  // namespace rockfall::classic_solver
