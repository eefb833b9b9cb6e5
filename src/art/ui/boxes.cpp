#include "art/ui/boxes.hpp"

#include "base/assert.hpp"

namespace rockfall::art {

Box cut_left(Box& box, float width) {
  const Box strip{box.x, box.y, width, box.height};
  box.x += width;
  box.width -= width;
  return strip;
}

Box cut_right(Box& box, float width) {
  box.width -= width;
  return {box.right(), box.y, width, box.height};
}

Box cut_top(Box& box, float height) {
  const Box strip{box.x, box.y, box.width, height};
  box.y += height;
  box.height -= height;
  return strip;
}

Box cut_bottom(Box& box, float height) {
  box.height -= height;
  return {box.x, box.bottom(), box.width, height};
}

Box centred(Vec centre, float width, float height) {
  return {centre.x - (width / 2), centre.y - (height / 2), width, height};
}

Box inset(Box box, float sideways, float vertically) {
  return centred(box.centre(), box.width - (2 * sideways), box.height - (2 * vertically));
}

Box scaled(Box box, float factor) {
  return {box.x * factor, box.y * factor, box.width * factor, box.height * factor};
}

Box column_of(Box box, int position, int count, float gap) {
  ROCKFALL_SLOW_ASSERT(position >= 0 && position < count);
  const float pitch = (box.width + gap) / static_cast<float>(count);
  return {box.x + (pitch * static_cast<float>(position)), box.y, pitch - gap, box.height};
}

}  // namespace rockfall::art
