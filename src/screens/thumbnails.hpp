// Small pictures of caves for a grid of tiles, and the shape of that grid on this screen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "activities/common/preferences.hpp"
#include "cave/any/any_cave.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

struct GridShape {
  int columns = 1;
  int rows = 1;

  [[nodiscard]] int tiles() const { return columns * rows; }
  // These count from 0.
  [[nodiscard]] int page_of(CaveNumber cave) const { return (cave - 1) / tiles(); }
  [[nodiscard]] CaveNumber first_on(int page) const { return (page * tiles()) + 1; }
  // The caves on the page that holds `in_view`, in a series whose last is `last`.
  [[nodiscard]] std::vector<CaveNumber> caves_beside(CaveNumber in_view, CaveNumber last) const;
};

// Remembers the last few pages' worth. A key is anything that names one cave.
class Thumbnails {
 public:
  explicit Thumbnails(const Preferences& preferences) : preferences_(preferences) {}

  [[nodiscard]] GridShape grid() const;
  // Null until it has been painted.
  [[nodiscard]] Picture find(std::string_view key) const;
  // This takes a good part of a frame, so paint one at a time. `number` chooses the colours.
  void paint(std::string key, const AnyCave& cave, CaveNumber number);

 private:
  struct Entry {
    std::string key;
    bool high_contrast = false;
    Picture picture;
  };

  const Preferences& preferences_;
  std::vector<Entry> entries_;  // The oldest first.
};

}  // namespace rockfall::app
