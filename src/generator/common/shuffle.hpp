// A shuffle that gives the same order with every standard library.
#pragma once

#include <utility>

#include "base/random.hpp"

namespace rockfall::generator {

template <typename List>
void shuffle(List& list, Random& random) {
  for (int left = static_cast<int>(list.size()); left > 1; --left) {
    const int chosen = random.below(left);
    std::swap(list[left - 1], list[chosen]);
  }
}

}  // namespace rockfall::generator
