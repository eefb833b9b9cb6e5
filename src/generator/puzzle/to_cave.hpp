// Turns a layout into a cave, and a list of directions into moves that wait for the rocks.
#pragma once

#include <vector>

#include "cave/cave.hpp"
#include "cave/command.hpp"
#include "cave/mode.hpp"
#include "generator/puzzle/graph.hpp"

namespace rockfall::generator::puzzle {

Cave cave_of(const Layout& layout, CaveNumber number);

// Plays the path on the real engine. The result is not yet checked to be a proof.
Moves moves_along(const Cave& cave, const std::vector<Edge>& path);

}  // namespace rockfall::generator::puzzle
