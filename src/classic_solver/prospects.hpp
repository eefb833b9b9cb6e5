// What the elements of a cave can ever turn into, wherever they lie: which elements may appear, and
// how many diamonds each could give at the most. The arguments for a lost cave rest on this, so it
// errs only towards too much.
#pragma once

#include <cstdint>

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

// More diamonds than any quota. A yield stops here.
inline constexpr std::int64_t endless = std::int64_t{1} << 32;

struct Prospects {
  // False if the cave has anything that these arguments were not written for. The other members
  // then mean nothing.
  bool understood = true;
  ByElement<bool> possible;
  ByElement<bool> made;  // Some other kind of element may turn into it.
  // Only one miner can ever exist, so whatever kills it ends all hope.
  bool lone_miner = false;

  [[nodiscard]] bool exit_needs_quota() const {
    return !possible[Element::open_exit] && !possible[Element::open_hidden_exit];
  }
};

// An entrance, a hatching miner or a miner.
bool is_or_hatches_miner(Element element);

Prospects prospects_of(const State& state);
// The most diamonds that could ever be collected from one cell of each element.
ByElement<std::int64_t> yields_of(const classic::Settings& settings, const Prospects& prospects,
                                  bool magic_wall_works);

}  // namespace rockfall::classic_solver
