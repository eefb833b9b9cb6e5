// What is going on, as JSON: the page's `window.rockfall.state()`.
#pragma once

#include <string>

#include "activities/activity_stack.hpp"
#include "menus/drawn_menu.hpp"

namespace rockfall::app {

// `drawn` is null where the host shows the menus.
std::string report_state(const ActivityStack& stack, const ActivityContext& context,
                         const format::Save& save, const DrawnMenu* drawn);

}  // namespace rockfall::app
