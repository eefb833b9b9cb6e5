// What is going on, as JSON: the page's `window.rockfall.state()`.
#pragma once

#include <string>

namespace rockfall::app {

class Session;

std::string report_state(Session& session);

}  // namespace rockfall::app
