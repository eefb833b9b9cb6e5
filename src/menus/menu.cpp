#include "menus/menu.hpp"

#include <algorithm>

#include "menus/swatches.hpp"

namespace rockfall::app {

ControlRange range_of(const Menu& menu, Placement placement) {
  const auto first = std::ranges::find(menu.controls, placement, &Control::placement);
  return {static_cast<int>(first - menu.controls.begin()),
          static_cast<int>(std::ranges::count(menu.controls, placement, &Control::placement))};
}

std::optional<int> nudged(const Control& control, int sign) {
  if (control.kind == ControlKind::number) {
    const std::int64_t value = control.value + (std::int64_t{sign} * control.step);
    return static_cast<int>(
        std::max<std::int64_t>(std::min<std::int64_t>(value, control.maximum), control.minimum));
  }
  if (control.kind == ControlKind::colour) {
    return swatch((nearest_swatch(control.value) + sign + swatch_count) % swatch_count);
  }
  if (const int count = static_cast<int>(control.options.size()); count > 0) {
    return (control.value + sign + count) % count;
  }
  return std::nullopt;
}

}  // namespace rockfall::app
