#include "app/menus/thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "art/cave/picture.hpp"
#include "play/game.hpp"

namespace rockfall::app {

GridShape grid_for(Size screen, float pixel_ratio) {
  constexpr float small_screen = 520;  // CSS pixels.
  if (static_cast<float>(screen.width) < small_screen * pixel_ratio) {
    return {2, 2};
  }
  return {4, static_cast<float>(screen.height) < small_screen * pixel_ratio ? 1 : 2};
}

Picture Thumbnails::find(std::string_view key) const {
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  return found != entries_.end() ? found->picture : nullptr;
}

void Thumbnails::paint(std::string key, const AnyCave& cave, CaveNumber number,
                       const art::Appearance& appearance) {
  constexpr std::size_t most_kept = 32;
  constexpr float tile_width = 160;  // CSS pixels.
  constexpr float sharpest = 2;
  if (entries_.size() == most_kept) {
    entries_.erase(entries_.begin());
  }
  const View view = play::Game(cave).view();
  const float side = static_cast<float>(std::max(view.tiles.width(), view.tiles.height()));
  const int cell =
      static_cast<int>(std::ceil(tile_width * std::min(appearance.pixel_ratio, sharpest) / side));
  entries_.push_back({std::move(key), std::make_shared<art::Image>(art::picture_of(
                                          view, cell, number, appearance.high_contrast))});
}

}  // namespace rockfall::app
