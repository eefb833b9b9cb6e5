#include "art/cave/route.hpp"

#include <algorithm>
#include <cmath>

#include "art/cave/sprites/palette.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

// The line warms from the first of these to the second, which shows the way that it runs.
constexpr Colour route_start = rgb(0xFFFFFF);
constexpr Colour route_end = rgb(0xFFC247);
constexpr std::size_t longest_route = 4'000;  // In moves. Of a longer one, the end is shown.

Rect stroke_between(Point from, Point to, int reach) {
  return {std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach,
          std::abs(to.x - from.x) + (2 * reach), std::abs(to.y - from.y) + (2 * reach)};
}

}  // namespace

std::vector<RouteStroke> route_strokes(std::span<const Point> route, Point origin, int cell,
                                       float share) {
  route = route.last(std::min(route.size(), longest_route));
  const int length = static_cast<int>(route.size());
  const int shown = nearest_whole(real(length) * std::clamp(share, 0.0F, 1.0F));
  const int reach = std::max(1, nearest_whole(std::sqrt(real(cell)) / 2));
  const int keyline = std::max(1, reach / 2);
  const auto middle_of = [&](Point at) {
    return origin + Point{(at.x * cell) + (cell / 2), (at.y * cell) + (cell / 2)};
  };
  std::vector<RouteStroke> strokes;
  for (const bool is_outline : {true, false}) {
    for (int i = 0; i < shown; ++i) {
      // The start is a larger dot. After a diagonal, or a wrap round the cave's edge, there is a
      // gap.
      const bool joined = i > 0 && distance(route[i - 1], route[i]) == 1;
      const int own_reach = (i == 0 ? 2 * reach : reach) + (is_outline ? keyline : 0);
      strokes.push_back(
          {stroke_between(middle_of(route[joined ? i - 1 : i]), middle_of(route[i]), own_reach),
           is_outline ? outline_ink : mix(route_start, route_end, real(i) / real(length))});
    }
  }
  return strokes;
}

}  // namespace rockfall::art
