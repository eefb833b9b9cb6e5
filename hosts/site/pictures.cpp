// Draws the site's icons and the preview of its links. Usage: site_pictures FOLDER
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

#include "art/cave/picture.hpp"
#include "art/png.hpp"
#include "art/ui/postcard.hpp"
#include "play/cave_supply.hpp"
#include "play/game.hpp"

namespace rockfall {
namespace {

// A diamond in a hollow of the earth. It keeps to the middle, since a phone may cut a circle out.
art::Image icon_of(int pixels) {
  constexpr int cells = 3;
  const int cell = pixels * 5 / 8;
  View view{.tiles = Grid<Tile>({cells, cells}, {Thing::dirt})};
  view.tiles[{1, 1}] = {Thing::diamond};
  const art::Image cave = art::picture_of(view, cell, 1, false);
  const int margin = (cave.width() - pixels) / 2;
  art::Image icon({pixels, pixels});
  for (const Point pixel : icon.points()) {
    icon[pixel] = cave[pixel + Point{margin, margin}];
  }
  return icon;
}

art::Image preview() {
  constexpr CaveId id{Mode::rockfall, 3};
  art::Image image =
      art::paint_postcard({.view = play::Game(play::CaveSupply().take(id).cave).view(),
                           .number = id.number,
                           .title = "Dig for diamonds",
                           .text = "Mind your head.",
                           .footer = "It plays in your browser"});
  // Some messengers ignore a large preview, and fewer shades halve the file.
  constexpr std::uint8_t kept_bits = 0xF8;
  for (art::Colour& pixel : image.values()) {
    pixel.red &= kept_bits;
    pixel.green &= kept_bits;
    pixel.blue &= kept_bits;
  }
  return image;
}

bool write_png(const std::filesystem::path& path, const art::Image& image) {
  std::ofstream file(path, std::ios::binary);
  file << art::png_of(image) << std::flush;
  if (!file) {
    std::cerr << "site_pictures: cannot write " << path << "\n";
  }
  return file.good();
}

}  // namespace
}  // namespace rockfall

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: site_pictures FOLDER\n";
    return 2;
  }
  const std::filesystem::path folder = std::span(arguments, count)[1];
  bool written = rockfall::write_png(folder / "preview.png", rockfall::preview());
  for (const int pixels : {180, 192, 512}) {
    written = written && rockfall::write_png(folder / ("icon-" + std::to_string(pixels) + ".png"),
                                             rockfall::icon_of(pixels));
  }
  return written ? 0 : 1;
}
