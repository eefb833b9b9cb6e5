// The seam over the engines: a game in progress as a plain value, whatever its rules.
#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "cave/any/any_cave.hpp"
#include "cave/command.hpp"
#include "cave/event.hpp"
#include "cave/view.hpp"
#include "classic/state.hpp"
#include "play/search.hpp"
#include "rules/state.hpp"
#include "solver/solver.hpp"

namespace rockfall::play {

// How a game takes its player's commands.
struct Handling {
  Duration step = step_length;  // How long the last step lasted.
  bool by_frames = false;       // A held direction acts in every step.
  bool snaps = false;           // Fire with a direction acts on a cell without entering it.
  bool diagonals = false;
  bool gives_up_at_once = true;  // The step in which the player gives up ends the game.
};

struct KnownWin;

class Game {
 public:
  explicit Game(const AnyCave& cave);
  bool operator==(const Game&) const = default;

  // Plays one step, adds what happened to `events`, and returns how long the step lasted.
  Duration advance(Command command, Events& events);

  // Nothing more can happen. A classic cave runs on after a death.
  [[nodiscard]] bool halted() const;
  // A miner is still to appear, and until then commands do nothing.
  [[nodiscard]] bool awaits_miner() const;
  [[nodiscard]] Handling handling() const;
  [[nodiscard]] Status status() const;
  [[nodiscard]] View view() const;
  [[nodiscard]] Map map() const;
  // The same grid, in which the elements that share a symbol are told apart.
  [[nodiscard]] classic::Elements elements() const;
  [[nodiscard]] std::uint64_t hash() const;

  // Looks for a win from this position. The search may first try to rejoin a win that is known from
  // an earlier position of the same cave. It keeps its own copy of all that it needs.
  [[nodiscard]] std::unique_ptr<Search> search(Purpose purpose,
                                               const KnownWin* known = nullptr) const;
  // The same with an exact budget, which is counted in the engine's own nodes.
  [[nodiscard]] std::unique_ptr<Search> search(const solver::Options& options) const;
  [[nodiscard]] std::unique_ptr<Search> search(const Aim& aim) const;
  // Its answer is `proven`, with the moves, if they are a proof from this position.
  [[nodiscard]] std::unique_ptr<Search> check(const Moves& moves) const;
  // A quick test for a lost cave, which needs no search. Any answer but `none` is certain.
  [[nodiscard]] solver::Loss quick_loss() const;

 private:
  using State = std::variant<rules::State, classic::State>;

  // An engine is a type of state, with functions that are overloaded for it. This is the one place
  // that chooses between the engines: it calls `function` with the state as its own type.
  template <typename Held, typename Function>
  static auto with_engine(Held& state, Function function) {
    return std::visit(function, state);
  }

  State state_;
};

// Moves that win from a position.
struct KnownWin {
  Game from;
  Moves moves;
};

// Plays the moves until they or the cave have ended, and returns the game as it then stands.
Game replay(const AnyCave& cave, const Moves& moves);

}  // namespace rockfall::play
