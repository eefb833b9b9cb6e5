// Small pictures of caves for a grid of tiles, and the shape of that grid on this screen.
#pragma once

#include "app/menus/menu.hpp"
#include "art/appearance.hpp"
#include "cave/any/any_cave.hpp"
#include "cave/mode.hpp"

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
  // This takes a good part of a frame, so paint one at a time. `number` chooses the colours.
  void paint(std::string key, const AnyCave& cave, CaveNumber number,
             const art::Appearance& appearance);

 private:
  struct Entry {
    std::string key;
    Picture picture;
  };

  std::vector<Entry> entries_;  // The oldest first.
};

}  // namespace rockfall::app
