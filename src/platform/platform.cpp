#include "platform/platform.hpp"

#include <algorithm>

namespace rockfall::app {

Day today_on(Platform& platform) {
  return std::clamp(platform.today(), first_day, last_day);
}

}  // namespace rockfall::app
