// Guesses what rocks and flies will do, without playing a frame. A wrong guess only wastes the
// frames in which the search finds out.
#pragma once

#include <cstdint>
#include <span>

#include "classic_solver/roles.hpp"

namespace rockfall::classic_solver {

enum class Danger : std::uint8_t {
  none,
  must_move_on,  // The miner is safe there only if it leaves again in the next frame.
  deadly,
};

// Of the miner's ending the next frame at `to`, which is where it stands or a cell beside that.
Danger danger_of(const State& state, const Roles& roles, Spot miner, Spot to);

// The cells through which a fly will pass, one for each frame, if the cave stays as it is.
void foresee_track(const State& state, const Roles& roles, Spot fly, std::span<Spot> track);

}  // namespace rockfall::classic_solver
