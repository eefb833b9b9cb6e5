#include "art/ui/belongings.hpp"

#include <string>

#include "art/ui/boxes.hpp"

namespace rockfall::art {

void draw_belongings_in(Painter& painter, Box& strip, const Status& status) {
  constexpr float picture_width = 26;
  constexpr float number_width = 18;
  constexpr float number_size = 18;
  const auto show = [&](Tile tile, const std::string& number) {
    const float width = picture_width + (number.empty() ? 0 : number_width) + 2;
    if (strip.width >= width) {
      Box place = cut_right(strip, width);
      cut_left(place, 2);
      painter.tile(tile, cut_left(place, picture_width).centre(), picture_width);
      painter.label(number, place, {number_size, painter.theme().text, Align::centre});
    }
  };
  if (status.gravity != Direction::down) {
    show({.thing = Thing::gravity_switch,
          .facing = status.gravity,
          .stage = static_cast<std::uint8_t>(GravitySwitch::armed)},
         "");
  }
  std::uint8_t kind = 0;
  for (const int count : status.belongings.keys) {
    ++kind;
    if (count > 0) {
      show({.thing = Thing::door_key, .stage = kind}, std::to_string(count));
    }
  }
  if (status.belongings.skeletons > 0) {
    show({Thing::skeleton}, std::to_string(status.belongings.skeletons));
  }
}

}  // namespace rockfall::art
