// What the editor's menus remember.
#pragma once

namespace rockfall::app {

struct Desk {};

}  // namespace rockfall::app
