// What a classic cave takes from the file around it.
#pragma once

#include <memory>
#include <vector>

#include "format/bdcff.hpp"

namespace rockfall::format {

// It points into the tree, and is shared by the caves of a [game].
struct InheritedSettings {
  const Line* version = nullptr;
  std::vector<const Line*> settings;
  std::vector<const Line*> map_codes;
  std::size_t bytes = 0;  // Of those lines. Past the limit, no more are kept.
};

// With what this section adds for the caves inside it. `outer` may be null.
std::shared_ptr<const InheritedSettings> inherit(std::shared_ptr<const InheritedSettings> outer,
                                                 const Section& section);

// A [BDCFF] section that passes on the same. Its last section is a [game] with no caves.
Section wrapper_for(const InheritedSettings& inherited);

}  // namespace rockfall::format
