#include "format/classic/drawing_line.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "cave/classic/cave.hpp"
#include "cave/limits.hpp"
#include "format/classic/parts.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::CellBox;
using classic::Element;
namespace draw = classic::draw;

// Takes a command's arguments in order, and notes what it learns about the line.
struct Arguments {
  Parts parts;
  int level = 1;
  Size cave;
  DrawingLine line;
  bool understood = true;
  bool any_negative_seed = false;

  int number() {
    int value = 0;
    parts.number(value);
    return value;
  }

  int bounded(int value) {
    const int kept = std::clamp(value, -limits::drawing_coordinate, limits::drawing_coordinate);
    line.too_far = line.too_far || kept != value;
    return kept;
  }

  Point point() { return {bounded(number()), bounded(number())}; }

  CellBox box() {
    const Point corner = point();
    const CellBox whole = CellBox::between(corner, point());
    line.cells = std::int64_t{whole.size().width} * whole.size().height;
    return whole;
  }

  Element element() {
    const std::string_view name = parts.word();
    const std::optional<Element> known = element_named(name);
    if (!known && !same_word(name, "NONE")) {
      line.causes.push_back(name);
    }
    return known.value_or(Element::none);
  }

  int seed() {
    int chosen = 0;
    for (int at = 1; at <= classic::levels; ++at) {
      const int value = number();
      any_negative_seed = any_negative_seed || value < 0;
      chosen = at == level ? value : chosen;
    }
    return chosen;
  }

  // Which of these words comes next.
  int choice(std::initializer_list<std::string_view> words) {
    const std::string_view word = parts.word();
    const auto* found =
        std::ranges::find_if(words, [&](std::string_view each) { return same_word(each, word); });
    understood = understood && found != words.end();
    return static_cast<int>(found - words.begin());
  }
};

classic::Drawing read_point(Arguments& from) {
  const Point at = from.point();
  from.line.cells = 1;
  return draw::Line{at, at, from.element()};
}

classic::Drawing read_line(Arguments& from) {
  const draw::Line line{from.point(), from.point(), from.element()};
  const Size extent = CellBox::between(line.from, line.to).size();
  from.line.cells = std::max(extent.width, extent.height);
  return line;
}

classic::Drawing read_outline(Arguments& from) {
  return draw::Rectangle{from.box(), from.element()};
}

classic::Drawing read_filled(Arguments& from) {
  draw::Rectangle filled{from.box(), from.element()};
  filled.inside = from.parts.left() > 0 ? from.element() : filled.outline;
  return filled;
}

classic::Drawing read_raster(Arguments& from) {
  const Point first = from.point();
  const Point count = from.point();
  const Point step = from.point();
  const CellBox box = CellBox::between(first, {from.bounded(first.x + ((count.x - 1) * step.x)),
                                               from.bounded(first.y + ((count.y - 1) * step.y))});
  from.line.cells = std::int64_t{(box.size().width / std::max(step.x, 1)) + 1} *
                    ((box.size().height / std::max(step.y, 1)) + 1);
  return draw::Raster{box, step, from.element()};
}

template <bool Backward>
classic::Drawing read_add(Arguments& from) {
  from.line.cells = from.cave.area();
  return draw::Add{from.point(), from.element(), from.element(), Backward};
}

template <bool UpToBoundary>
classic::Drawing read_flood(Arguments& from) {
  from.line.cells = from.cave.area();
  return draw::Flood{from.point(), from.element(), from.element(), UpToBoundary};
}

classic::Drawing read_copy(Arguments& from) {
  draw::Copy copy{from.box(), from.point()};
  if (from.parts.left() >= 2) {
    copy.mirror = from.choice({"nomirror", "mirror"}) == 1;
    copy.flip = from.choice({"noflip", "flip"}) == 1;
  }
  return copy;
}

template <bool C64>
classic::Drawing read_scatter(Arguments& from) {
  draw::Scatter scatter{from.box(), from.seed(), C64, {.base = from.element()}};
  for (classic::Mixture::Share& share : scatter.mixture.shares) {
    if (from.parts.left() >= 2) {
      share = {from.element(), from.number()};
    }
  }
  if (from.parts.left() > 0) {
    scatter.only_over = from.element();
  }
  if (C64 && from.any_negative_seed) {
    from.line.causes.emplace_back("RandomFillC64");
  }
  return scatter;
}

classic::Drawing read_maze(Arguments& from) {
  return draw::Maze{
      .box = from.box(),
      .wall_width = from.bounded(from.number()),
      .path_width = from.bounded(from.number()),
      .sideways_percent = from.number(),
      .seed = from.seed(),
      .wall = from.element(),
      .path = from.element(),
      .kind = static_cast<draw::Maze::Kind>(from.choice({"perfect", "braid", "unicursal"}))};
}

struct Reader {
  std::string_view command;
  classic::Drawing (*read)(Arguments&);
};

constexpr auto readers = std::to_array<Reader>({
    {"Point", read_point},
    {"Line", read_line},
    {"Rectangle", read_outline},
    {"FillRect", read_filled},
    {"Raster", read_raster},
    {"Add", read_add<false>},
    {"Join", read_add<false>},
    {"AddBackward", read_add<true>},
    {"FloodFill", read_flood<false>},
    {"BoundaryFill", read_flood<true>},
    {"CopyPaste", read_copy},
    {"RandomFill", read_scatter<false>},
    {"RandomFillC64", read_scatter<true>},
    {"Maze", read_maze},
});

}  // namespace

std::optional<DrawingLine> read_drawing(const Line& line, int level, Size cave) {
  const std::string_view command = line.key();
  for (const Reader& reader : readers) {
    if (same_word(reader.command, command)) {
      Arguments arguments{Parts(line.value()), level, cave};
      arguments.line.drawing = reader.read(arguments);
      if (arguments.understood && arguments.parts.well_formed()) {
        return std::move(arguments.line);
      }
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::format
