// What is going on, as JSON: the page's `window.rockfall.state()`.
#pragma once

#include <string>

#include "activities/activity_stack.hpp"

namespace rockfall::app {

std::string report_state(const ActivityStack& stack, const ActivityContext& context,
                         const format::Save& save);

}  // namespace rockfall::app
