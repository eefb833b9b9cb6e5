#include "screens/thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "art/cave/picture.hpp"
#include "play/game.hpp"

namespace rockfall::app {

std::vector<CaveNumber> GridShape::caves_beside(CaveNumber in_view, CaveNumber last) const {
  const CaveNumber first = first_on(page_of(in_view));
  std::vector<CaveNumber> caves;
  for (int tile = 0; tile < tiles() && tile <= last - first; ++tile) {
    caves.push_back(first + tile);
  }
  return caves;
}

GridShape Thumbnails::grid() const {
  constexpr float small_in_css_pixels = 520;
  const float small = small_in_css_pixels * preferences_.appearance().pixel_ratio;
  if (static_cast<float>(preferences_.screen().width) < small) {
    return {2, 2};
  }
  return {4, static_cast<float>(preferences_.screen().height) < small ? 1 : 2};
}

Picture Thumbnails::find(std::string_view key) const {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.key == key && entry.high_contrast == preferences_.settings().high_contrast;
  });
  return found != entries_.end() ? found->picture : nullptr;
}

void Thumbnails::paint(std::string key, const AnyCave& cave, CaveNumber number) {
  const art::Appearance appearance = preferences_.appearance();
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
  entries_.push_back({std::move(key), appearance.high_contrast,
                      std::make_shared<art::Image>(
                          art::picture_of(view, cell, number, appearance.high_contrast))});
}

}  // namespace rockfall::app
