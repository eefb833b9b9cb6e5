#include "menus/menu.hpp"

#include <algorithm>

namespace rockfall::app {

std::optional<int> nudged(const Control& control, int sign) {
  if (control.kind == ControlKind::number) {
    const std::int64_t value = control.value + (std::int64_t{sign} * control.step);
    return static_cast<int>(
        std::max<std::int64_t>(std::min<std::int64_t>(value, control.maximum), control.minimum));
  }
  if (const int count = static_cast<int>(control.options.size()); count > 0) {
    return (control.value + sign + count) % count;
  }
  return std::nullopt;
}

}  // namespace rockfall::app
