#include "screens/title_cards.hpp"

#include <array>
#include <string_view>

#include "art/cave/picture.hpp"
#include "play/game.hpp"

namespace rockfall::app::screens {
namespace {

struct CardScene {
  CaveNumber colours = 1;  // Those of the cave with this number.
  std::array<std::string_view, card_rows> rows;
};

// In the order of `Card`. The title's badges cover the bottom left corner.
constexpr auto card_scenes = std::to_array<CardScene>({
    {1, {".......", ".d.r..r", "  P ddX"}},
    {1, {"...d d.", ".d. d d", "... P  "}},
    {3, {"..rrr..", "..rd  Q", ".... P "}},
    {4, {"wwwwwww", "ww d.rw", "www Pr "}},
    {5, {"..r.r..", ".ddd.. ", ".... PX"}},
});

}  // namespace

art::Image paint_card(Card card, Size cells, int cell_pixels, int world, bool high_contrast) {
  const CardScene& scene = card_scenes[static_cast<std::size_t>(card)];
  Cave cave{.cells = Cells(cells), .quota = 0};
  for (const Point at : cave.cells.points()) {
    cave.cells[at] =
        cell_of(scene.rows[card_rows - cells.height + at.y][at.x]).value_or(Cell::space);
  }
  View view = play::Game(cave).view();
  view.world = card == Card::campaign ? world : 0;
  return art::picture_of(view, cell_pixels, scene.colours, high_contrast);
}

}  // namespace rockfall::app::screens
