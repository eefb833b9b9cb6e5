// A cave that stands still to be edited, with its grid, its route and what is marked on it.
#pragma once

#include <optional>
#include <span>

#include "art/cave/renditions.hpp"
#include "art/ui/painter.hpp"

namespace rockfall::art {

// What is marked on the cave. All its places are in cells.
struct Marks {
  std::span<const Point> route;
  std::span<const Point> disguised;  // Things that look like others in play.
  Rect selection;
  std::optional<Point> cursor;
};

class StillCave {
 public:
  // `number` chooses the colours, as it does in play.
  void draw(Painter& painter, const View& view, CaveNumber number, Shot shot, const Marks& marks);
  // False while it needs more frames to come into focus.
  [[nodiscard]] bool settled() const { return settled_; }

 private:
  Renditions renditions_;
  bool settled_ = true;
};

}  // namespace rockfall::art
