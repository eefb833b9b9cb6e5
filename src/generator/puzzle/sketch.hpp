// Random layouts, and random small changes to one.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "generator/puzzle/brief.hpp"

namespace rockfall::generator::puzzle {

// These give a layout that is at rest, has a safe start, and cannot be won by walking alone. They
// give nothing if the random choices did not produce such a layout.
std::optional<Layout> sketch(const Brief& brief, Random& random);
std::optional<Layout> vary(const Brief& brief, Layout layout, Random& random);

// Walls up the corners in which nothing can ever happen. `graph` is the layout's own.
Layout tidied(Layout layout, const Graph& graph);

}  // namespace rockfall::generator::puzzle
