#include "screens/thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "art/cave/picture.hpp"
#include "art/maths.hpp"
#include "art/ui/theme.hpp"
#include "play/game.hpp"
#include "play/recording.hpp"

namespace rockfall::app {
namespace {

// In units.
constexpr float narrowest_tile = 168;
constexpr float widest_tile = 340;
constexpr float widest_list = 1400;
constexpr float height_of_words = 64;

float tile_height(float picture_shape, float width) {
  return (picture_shape > 0 ? width / picture_shape : 0) + height_of_words;
}

}  // namespace

TileGrid Thumbnails::grid(float picture_shape, int count) const {
  constexpr float heading_and_bar = 190;
  constexpr float share_of_low_screen = 0.36F;  // So that more than one row shows.
  const Vec screen = preferences_.screen_in_units();
  const float width = std::min(screen.x, widest_list);
  const int fewest = std::max(picture_shape > 0 ? 2 : 1, art::nearest_whole(width / widest_tile));
  // Without pictures, tiles stay wide for the sake of their words.
  const float narrowest = std::min(narrowest_tile, screen.y * share_of_low_screen);
  const int most = picture_shape > 0 ? art::floored((width / narrowest) - 0.5F) : 0;
  const auto all_fit = [&](int columns) {
    const int rows = (count + columns - 1) / columns;
    return art::real(rows) * tile_height(picture_shape, width / art::real(columns)) <=
           screen.y - heading_and_bar;
  };
  int columns = fewest;
  while (columns < most && !all_fit(columns)) {
    ++columns;
  }
  return grid_in_columns(picture_shape, columns);
}

TileGrid Thumbnails::grid_in_columns(float picture_shape, int columns) const {
  constexpr int most_rows = 16;
  const Vec screen = preferences_.screen_in_units();
  const float height =
      tile_height(picture_shape, std::min(screen.x, widest_list) / art::real(columns));
  return {.columns = columns,
          .picture_shape = picture_shape,
          .rows_in_view = std::clamp(art::floored(screen.y / height), 2, most_rows)};
}

Picture Thumbnails::find(std::string_view key) const {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.key == key && entry.high_contrast == preferences_.settings().high_contrast &&
           entry.unit == preferences_.unit();
  });
  return found != entries_.end() ? found->picture : nullptr;
}

void Thumbnails::paint(std::string key, const AnyCave& cave, CaveNumber number) {
  constexpr float in_units = 280;
  constexpr float most_pixels = 380;
  const View view = play::Game(cave).view();
  const float side = art::real(std::max(view.tiles.width(), view.tiles.height()));
  const int cell =
      static_cast<int>(std::ceil(std::min(in_units * preferences_.unit(), most_pixels) / side));
  keep(std::move(key), art::picture_of(view, cell, number, preferences_.settings().high_contrast));
}

Picture Thumbnails::picture_of(const AnyCave& cave, CaveNumber number) {
  const std::string key = play::identity_of(cave) + "-" + std::to_string(number);
  if (!find(key)) {
    paint(key, cave, number);
  }
  return find(key);
}

Picture Thumbnails::keep(std::string key, art::Image image) {
  constexpr std::ptrdiff_t most_unused = 24;
  const auto is_unused = [](const Entry& entry) { return entry.picture.use_count() == 1; };
  while (std::ranges::count_if(entries_, is_unused) > most_unused) {
    entries_.erase(std::ranges::find_if(entries_, is_unused));
  }
  entries_.push_back({std::move(key), preferences_.settings().high_contrast, preferences_.unit(),
                      std::make_shared<art::Image>(std::move(image))});
  return entries_.back().picture;
}

Picture Thumbnails::sign(art::Symbol symbol) {
  constexpr float side_in_units = 160;
  std::string key = "sign " + std::to_string(static_cast<int>(symbol));
  const art::Theme theme = art::theme_for(preferences_.appearance());
  const Picture known = find(key);
  return known ? known
               : keep(std::move(key),
                      art::paint_symbol(symbol,
                                        art::nearest_whole(side_in_units * preferences_.unit()),
                                        symbol == art::Symbol::plus ? theme.accent : theme.line));
}

Picture Thumbnails::gauge(int done, int total) {
  constexpr Vec size_in_units{680, 18};
  const Vec size = size_in_units * preferences_.unit();
  const int filled = art::nearest_whole(size.x * art::real(done) / art::real(std::max(1, total)));
  std::string key = "gauge " + std::to_string(filled);
  if (Picture known = find(key)) {
    return known;
  }
  const art::Theme theme = art::theme_for(preferences_.appearance());
  art::Image bar({art::nearest_whole(size.x), art::nearest_whole(size.y)});
  for (const Point at : bar.points()) {
    bar[at] = at.x < filled ? theme.accent : theme.ground;
  }
  return keep(std::move(key), std::move(bar));
}

Picture Thumbnails::picture_of(std::span<const art::Badge> badges, float height) {
  const int pixels = std::max(1, art::nearest_whole(height * preferences_.unit()));
  std::string key = "badges " + std::to_string(pixels);
  for (const art::Badge badge : badges) {
    key += " " + std::to_string(static_cast<int>(badge.mark)) +
           std::to_string(static_cast<int>(badge.state));
  }
  const Picture known = find(key);
  return known ? known
               : keep(std::move(key),
                      art::paint_badges(badges, pixels, preferences_.settings().high_contrast));
}

Badges Thumbnails::badges_for(format::Marks marks, bool is_puzzle, float height) {
  const auto badge = [](art::Mark mark, bool held) {
    return art::Badge{mark, held ? art::MarkState::earned : art::MarkState::missed};
  };
  std::vector badges{badge(art::Mark::cleared, marks.cleared)};
  if (!is_puzzle) {
    badges.push_back(badge(art::Mark::diamonds, marks.diamonds));
  }
  badges.push_back(badge(is_puzzle ? art::Mark::par : art::Mark::time, marks.time));
  return {
      .picture = picture_of(badges, height),
      .spoken = std::to_string(marks.count()) + " of " + std::to_string(badges.size()) + " marks"};
}

}  // namespace rockfall::app
