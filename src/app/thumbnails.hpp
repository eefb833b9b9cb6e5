// Small pictures of caves for a grid of tiles, and the shape of that grid on this screen.
#pragma once

#include "app/menu.hpp"
#include "cave/any_cave.hpp"

namespace rockfall::app {

struct GridShape {
  int columns = 1;
  int rows = 1;

  [[nodiscard]] int tiles() const { return columns * rows; }
};

// `screen` is in device pixels.
GridShape grid_for(Size screen, float pixel_ratio);

// Remembers the last few pages' worth. A key is anything that names one cave.
class Thumbnails {
 public:
  // Null until it has been painted.
  [[nodiscard]] Picture find(std::string_view key) const;
  // This takes a good part of a frame, so paint one at a time. `depth` chooses the colours.
  void paint(std::string key, const AnyCave& cave, int depth, float pixel_ratio);

 private:
  struct Entry {
    std::string key;
    Picture picture;
  };

  std::vector<Entry> entries_;  // The oldest first.
};

}  // namespace rockfall::app
