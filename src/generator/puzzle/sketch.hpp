// Random layouts, and random small changes to one.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "generator/puzzle/brief.hpp"

namespace rockfall::generator::puzzle {

// Both give a layout that is at rest, with a safe start, and that walking cannot win; or nothing.
std::optional<Layout> sketch(const Brief& brief, Random& random);
std::optional<Layout> vary(const Brief& brief, Layout layout, Random& random);

// Walls up the corners in which nothing can ever happen. The graph is the layout's, by deeds.
Layout tidied(Layout layout, const Graph& graph);

}  // namespace rockfall::generator::puzzle
