// A menu as the JSON that menus.js reads.
#pragma once

#include <string>

#include "menus/menu.hpp"

namespace rockfall::web {

// Pictures are given by their address, so the menu must outlive the reading.
std::string json_of(const app::Menu& menu);

}  // namespace rockfall::web
