// What the fuzz targets share. Each defines `try_input`.
#pragma once

#include <cstdlib>
#include <string_view>

#include "play/game.hpp"
#include "play/problems.hpp"

namespace rockfall::fuzz {

void try_input(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

// The start of the moves, and then a walk in every direction.
inline void play_a_little(const AnyCave& cave, Moves moves) {
  constexpr std::size_t given = 40;
  constexpr int walked = 40;
  constexpr int directions = 9;
  moves.resize(given);
  for (int step = 0; step < walked; ++step) {
    moves.push_back({static_cast<Direction>(step / 2 % directions), step % 3 == 0});
  }
  play::problems_of(cave);
  require(play::replay(cave, moves).view().tiles.width() > 0);
}

}  // namespace rockfall::fuzz

// NOLINTNEXTLINE: libFuzzer names it, and each program includes this file once.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  rockfall::fuzz::try_input({bytes, size});
  return 0;
}
