#include "generator/generator.hpp"

#include <optional>
#include <utility>

#include "generator/candidate.hpp"

namespace rockfall::generator {

Cave generate(CaveId id) {
  for (int attempt = 0;; ++attempt) {
    if (std::optional<Cave> cave = candidate(id, attempt)) {
      return std::move(*cave);
    }
  }
}

}  // namespace rockfall::generator
