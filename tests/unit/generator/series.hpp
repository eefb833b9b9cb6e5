// Measures generated caves from their maps, sharing no code with the generator's own search.
#pragma once

#include <string_view>
#include <vector>

#include "cave/cave.hpp"
#include "cave/mode.hpp"
#include "generator/generator.hpp"
#include "survey/fingerprint.hpp"

namespace rockfall::test {

inline constexpr CaveNumber caves_in_series = survey::caves_catalogued;

// Caves 1 to `caves_in_series`, generated once.
const std::vector<generator::Dealt>& deals(Mode mode);
const std::vector<Cave>& series(Mode mode);

int count_of(const Map& map, std::string_view symbols);

// The map with everything blanked that the miner cannot walk to.
Map within_reach(const Map& map);

// The map with steel wherever a firefly can fly.
Map without_pockets(Map map);

}  // namespace rockfall::test
