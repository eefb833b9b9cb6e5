// What a cave takes from the file around it.
#pragma once

#include <memory>
#include <vector>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

// What one section gives to the caves inside it, which share it. It points into the tree. It links
// to what the sections round it give, and does not copy that, since a file may have thousands of
// [game] sections under one long [mapcodes].
struct InheritedSettings {
  std::shared_ptr<const InheritedSettings> outer;
  std::vector<const Line*> added_map_codes;
  std::vector<const Line*> added_settings;  // Those of a [game], or the `Engine` of [BDCFF].
  Omissions added_omissions;

  // These take account of the outer sections too.
  const Line* version = nullptr;
  int levels = classic::levels;
  std::size_t bytes = 0;  // Of the version, settings and codes. Past the limit, no more are kept.

  // The classic settings in [game].
  [[nodiscard]] std::vector<const Line*> settings() const;
  // The lines of every [mapcodes], the outermost first.
  [[nodiscard]] std::vector<const Line*> map_codes() const;
};

// With what this section adds for the caves inside it. `outer` may be null.
std::shared_ptr<const InheritedSettings> inherit(std::shared_ptr<const InheritedSettings> outer,
                                                 const Section& section);

// A [BDCFF] section that passes on the same. Its last section is a [game] with no caves.
Section wrapper_for(const InheritedSettings& inherited);

}  // namespace rockfall::format
