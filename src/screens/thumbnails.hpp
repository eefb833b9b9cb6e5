// The small pictures on tiles, and the grid that those tiles make on this screen.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "activities/common/preferences.hpp"
#include "art/ui/marks.hpp"
#include "art/ui/symbols.hpp"
#include "cave/any/any_cave.hpp"
#include "format/marks.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

// Of a tile's picture, for caves of unknown shape. Most are about 40 by 22.
inline constexpr float usual_cave_shape = 1.75F;

// It keeps every picture that a menu shows, and a few more. A key is anything that names one.
class Thumbnails {
 public:
  explicit Thumbnails(const Preferences& preferences) : preferences_(preferences) {}

  // For a list that fills the screen. A short list gets larger tiles.
  [[nodiscard]] TileGrid grid(float picture_shape, int count) const;
  [[nodiscard]] TileGrid grid_in_columns(float picture_shape, int columns) const;

  // Null until it has been painted.
  [[nodiscard]] Picture find(std::string_view key) const;
  // This takes a good part of a frame, so paint one at a time. `number` chooses the colours.
  void paint(std::string key, const AnyCave& cave, CaveNumber number);
  // The same for a cave that has no other name than what it holds, unless it has a picture already.
  Picture picture_of(const AnyCave& cave, CaveNumber number);
  Picture keep(std::string key, art::Image image);

  // A symbol alone, for a tile that has no cave to show.
  Picture sign(art::Symbol symbol);
  // A bar that is filled to show how much of some work is done.
  Picture gauge(int done, int total);

  // `height` is in units.
  Picture picture_of(std::span<const art::Badge> badges, float height);
  // A cave's marks, of which a puzzle has two.
  Badges badges_for(format::Marks marks, bool is_puzzle, float height = 20);

 private:
  struct Entry {
    std::string key;
    bool high_contrast = false;
    float unit = 1;
    Picture picture;
  };

  const Preferences& preferences_;
  std::vector<Entry> entries_;  // The oldest first.
};

}  // namespace rockfall::app
