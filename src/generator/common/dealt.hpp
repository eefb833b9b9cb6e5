// A generated cave, with the moves that prove it.
#pragma once

#include "cave/cave.hpp"
#include "cave/command.hpp"

namespace rockfall::generator {

struct Dealt {
  Cave cave;
  Moves proof;

  bool operator==(const Dealt&) const = default;
};

}  // namespace rockfall::generator
