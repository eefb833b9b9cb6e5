#include "app/editing/orders.hpp"

#include <algorithm>
#include <array>

namespace rockfall::app {
namespace {

using art::Sign;

// F and M are left for full screen and mute.
constexpr auto orders = std::to_array<OrderFacts>({
    {"Pencil", "P", "Drag to draw.", Sign::pencil},
    {"Line", "L", "Drag from end to end.", Sign::line},
    {"Rectangle", "B", "Drag it out. Choose again for solid or hollow.", Sign::frame},
    {"Fill", "G", "Fill a patch of like cells.", Sign::bucket},
    {"Scatter", "A", "Drag out an area to sprinkle.", Sign::spray},
    {"Pick", "I", "Take the brush from a cell.", Sign::dropper},
    {"Select", "S", "Drag to select, then drag that to move it.", Sign::marquee},
    {"Pan", "H", "Drag to look around.", Sign::compass},
    {"Copy", "C", "Copy the selection, or the whole cave.", Sign::copy},
    {"Cut", "X", "Copy the selection, and leave dirt.", Sign::scissors},
    {"Paste", "V", "Paste, then drag the piece into place.", Sign::clipboard},
    {"Mirror", "O", "Swap left and right in the selection, or the whole cave.", Sign::mirror},
    {"Flip", "U", "Turn the selection, or the whole cave, upside down.", Sign::flip},
    {"Clear", "Delete", "Turn the selection to dirt.", Sign::cross},
    {"Menu", "Esc", "Save, share, and the other caves of this set.", Sign::menu},
    {"Cave", "E", "Its name, rules, size, quota and clock.", Sign::sliders},
    {"Undo", "Z", "Take back the last change.", Sign::undo},
    {"Redo", "Y", "Make it again.", Sign::redo},
    {"Out", "-", "Zoom out. So does the wheel.", Sign::zoom_out},
    {"In", "=", "Zoom in. So does the wheel.", Sign::zoom_in},
    {"Zoom", "0", "Switch between a close look and the whole cave.", Sign::zoom_in},
    {"Route", "R", "Show or hide the winning route.", Sign::route},
    {"Watch", "W", "Watch the cave being won.", Sign::eye},
    {"Play", "Enter", "Try the cave, and come back with nothing changed.", Sign::play},
    {"More", "K", "Show every brush.", Sign::dots},
    {},
    {.key = "["},
    {.key = "]"},
    {},
});

struct Alias {
  std::string_view code;
  Order order;
};

constexpr auto aliases = std::to_array<Alias>({
    {"Escape", Order::menu},
    {"Enter", Order::play},
    {"NumpadEnter", Order::play},
    {"Delete", Order::clear},
    {"Backspace", Order::clear},
    {"Minus", Order::zoom_out},
    {"NumpadSubtract", Order::zoom_out},
    {"Equal", Order::zoom_in},
    {"NumpadAdd", Order::zoom_in},
    {"Digit0", Order::zoom},
    {"BracketLeft", Order::previous_brush},
    {"BracketRight", Order::next_brush},
});

}  // namespace

const OrderFacts& facts_of(Order order) {
  return orders[static_cast<std::size_t>(order)];
}

std::optional<Order> order_for_key(std::string_view code, char letter) {
  if (letter == 0 && code.starts_with("Key")) {
    letter = code.back();
  }
  if (const auto found = std::ranges::find(orders, std::string_view(&letter, 1), &OrderFacts::key);
      found != orders.end()) {
    return static_cast<Order>(found - orders.begin());
  }
  const auto alias = std::ranges::find(aliases, code, &Alias::code);
  return alias != aliases.end() ? std::optional(alias->order) : std::nullopt;
}

std::optional<Order> order_for_button(input::PadButton button) {
  // From the east button on. The south one draws.
  constexpr std::array by_button{Order::undo,           Order::next_tool,  Order::play,
                                 Order::previous_brush, Order::next_brush, Order::zoom_out,
                                 Order::zoom_in,        Order::watch,      Order::menu,
                                 Order::mirror,         Order::redo};
  const std::size_t index = static_cast<std::size_t>(button) - 1;
  return index < by_button.size() ? std::optional(by_button[index]) : std::nullopt;
}

}  // namespace rockfall::app
