#include "app/editing/orders.hpp"

#include <algorithm>
#include <array>

namespace rockfall::app {
namespace {

using art::Sign;

constexpr OrderFacts repeating(OrderFacts facts) {
  facts.repeats = true;
  return facts;
}

// F and M are left for full screen and mute.
constexpr auto orders = std::to_array<OrderFacts>({
    {Order::pencil, "pencil", "Pencil", "P", "Drag to draw.", Sign::pencil, Tool::pencil},
    {Order::line, "line", "Line", "L", "Drag from end to end.", Sign::line, Tool::line},
    {Order::rectangle, "rectangle", "Rectangle", "B",
     "Drag it out. Choose again for solid or hollow.", Sign::frame, Tool::rectangle},
    {Order::fill, "fill", "Fill", "G", "Fill a patch of like cells.", Sign::bucket, Tool::fill},
    {Order::scatter, "scatter", "Scatter", "A", "Drag out an area to sprinkle.", Sign::spray,
     Tool::scatter},
    {Order::pick, "pick", "Pick", "I", "Take the brush from a cell.", Sign::dropper, Tool::pick},
    {Order::select, "select", "Select", "S", "Drag to select, then drag that to move it.",
     Sign::marquee, Tool::select},
    {Order::pan, "pan", "Pan", "H", "Drag to look around.", Sign::compass, Tool::pan},
    {Order::copy, "copy", "Copy", "C", "Copy the selection, or the whole cave.", Sign::copy},
    {Order::cut, "cut", "Cut", "X", "Copy the selection, and leave dirt.", Sign::scissors},
    {Order::paste, "paste", "Paste", "V", "Paste, then drag the piece into place.",
     Sign::clipboard},
    {Order::mirror, "mirror", "Mirror", "O",
     "Swap left and right in the selection, or the whole cave.", Sign::mirror},
    {Order::flip, "flip", "Flip", "U", "Turn the selection, or the whole cave, upside down.",
     Sign::flip},
    {Order::clear, "clear", "Clear", "Delete", "Turn the selection to dirt.", Sign::cross},
    {Order::menu, "menu", "Menu", "Esc", "Save, share, and the other caves of this set.",
     Sign::menu},
    {Order::settings, "settings", "Cave", "E", "Its name, rules, size, quota and clock.",
     Sign::sliders},
    repeating({Order::undo, "undo", "Undo", "Z", "Take back the last change.", Sign::undo}),
    repeating({Order::redo, "redo", "Redo", "Y", "Make it again.", Sign::redo}),
    repeating(
        {Order::zoom_out, "zoom-out", "Out", "-", "Zoom out. So does the wheel.", Sign::zoom_out}),
    repeating({Order::zoom_in, "zoom-in", "In", "=", "Zoom in. So does the wheel.", Sign::zoom_in}),
    {Order::zoom, "zoom", "Zoom", "0", "Switch between a close look and the whole cave.",
     Sign::zoom_in},
    {Order::route, "route", "Route", "R", "Show or hide the winning route.", Sign::route},
    {Order::watch, "watch", "Watch", "W", "Watch the cave being won.", Sign::eye},
    {Order::play, "play", "Play", "Enter", "Try the cave, and come back with nothing changed.",
     Sign::play},
    {Order::more, "more", "More", "K", "Show every brush.", Sign::dots},
    {Order::brush},
    repeating({.order = Order::previous_brush, .key = "["}),
    repeating({.order = Order::next_brush, .key = "]"}),
    {Order::next_tool},
});

constexpr bool each_order_has_its_row() {
  for (std::size_t index = 0; index < orders.size(); ++index) {
    if (orders[index].order != static_cast<Order>(index)) {
      return false;
    }
  }
  return orders.back().order == Order::next_tool;
}

static_assert(each_order_has_its_row());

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

const OrderFacts& facts_of(Tool tool) {
  return *std::ranges::find(orders, std::optional(tool), &OrderFacts::tool);
}

std::optional<Order> order_for_key(std::string_view code, char letter) {
  if (letter == 0 && code.starts_with("Key")) {
    letter = code.back();
  }
  if (const auto found = std::ranges::find(orders, std::string_view(&letter, 1), &OrderFacts::key);
      found != orders.end()) {
    return found->order;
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
