// Text that the game's own font lacks is measured and painted by the browser, in lettering.js.
#include "art/ui/fallback_text.hpp"
#include "browser.hpp"

IMPORT("measureLine") float host_measure_line(const std::string_view* line);
IMPORT("paintLine")
void host_paint_line(const std::string_view* line, float size, rockfall::art::Colour* pixels,
                     int width, int height, int x, int y);
IMPORT("isCombining") bool host_is_combining(char32_t code_point);

namespace rockfall::art {

float fallback_ems(std::string_view line) {
  return host_measure_line(&line);
}

void paint_fallback(std::string_view line, float size, Image& image, Point origin) {
  if (image.size().area() > 0) {
    host_paint_line(&line, size, image.values().data(), image.width(), image.height(), origin.x,
                    origin.y);
  }
}

bool is_combining(char32_t code_point) {
  return host_is_combining(code_point);
}

}  // namespace rockfall::art
