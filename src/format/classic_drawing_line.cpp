#include "format/classic_drawing_line.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "cave/classic/cave.hpp"
#include "cave/limits.hpp"
#include "format/classic_names.hpp"
#include "format/classic_parts.hpp"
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
  std::string_view unknown_name;  // The first word that stood for an element, and is none.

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

  classic::Piece element() {
    const std::string_view name = parts.word();
    const std::optional<classic::Piece> known = piece_named(name);
    unknown_name = known || !unknown_name.empty() ? unknown_name : name;
    return known.value_or(Element::none);
  }

  int seed() {
    int chosen = 0;
    for (int at = 1; at <= classic::levels; ++at) {
      const int value = number();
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
  filled.inside = filled.outline;
  if (Parts rest = from.parts; rest.piece(filled.inside).well_formed()) {
    from.parts = rest;
  }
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
  return scatter;
}

classic::Drawing read_maze(Arguments& from) {
  const draw::Maze maze{
      .box = from.box(),
      .wall_width = from.bounded(from.number()),
      .path_width = from.bounded(from.number()),
      .sideways_percent = from.number(),
      .seed = from.seed(),
      .wall = from.element(),
      .path = from.element(),
      .kind = static_cast<draw::Maze::Kind>(from.choice({"perfect", "braid", "unicursal"}))};
  from.line.cells *= limits::maze_cell_weight;
  return maze;
}

struct Reader {
  std::string_view command;
  classic::Drawing (*read)(Arguments&);
  std::string_view form;  // For a message.
};

constexpr std::string_view box_form = "x1 y1 x2 y2 ELEMENT";
constexpr std::string_view add_form = "dx dy ELEMENT ELEMENT";
constexpr std::string_view flood_form = "x y ELEMENT ELEMENT";
constexpr std::string_view scatter_form =
    "x1 y1 x2 y2, five seeds, ELEMENT, and pairs of ELEMENT n";

constexpr auto readers = std::to_array<Reader>({
    {"Point", read_point, "x y ELEMENT"},
    {"Line", read_line, box_form},
    {"Rectangle", read_outline, box_form},
    {"FillRect", read_filled, box_form},
    {"Raster", read_raster, "x y columns rows dx dy ELEMENT"},
    {"Add", read_add<false>, add_form},
    {"Join", read_add<false>, add_form},
    {"AddBackward", read_add<true>, add_form},
    {"FloodFill", read_flood<false>, flood_form},
    {"BoundaryFill", read_flood<true>, flood_form},
    {"CopyPaste", read_copy, "x1 y1 x2 y2 x y, and perhaps mirror or nomirror, flip or noflip"},
    {"RandomFill", read_scatter<false>, scatter_form},
    {"RandomFillC64", read_scatter<true>, scatter_form},
    {"Maze", read_maze,
     "x1 y1 x2 y2 wall path bias, five seeds, ELEMENT ELEMENT, and perfect, braid or unicursal"},
});

}  // namespace

std::optional<DrawingLine> read_drawing(const Line& line, int level, Size cave,
                                        Omissions& omissions) {
  const std::string_view command = line.key();
  const auto reader = std::ranges::find_if(
      readers, [&](const Reader& each) { return same_word(each.command, command); });
  if (reader == readers.end()) {
    omissions.ignore(line, "it is not a drawing command, such as Point=1 2 WALL");
    return std::nullopt;
  }
  Arguments arguments{Parts(line.value()), level, cave};
  arguments.line.drawing = reader->read(arguments);
  const Parts& parts = arguments.parts;
  if (!arguments.understood || !parts.well_formed()) {
    omissions.ignore(line, std::string(reader->command).append(" takes ").append(reader->form) +
                               ", with spaces between");
    return std::nullopt;
  }
  if (!arguments.unknown_name.empty()) {
    omissions.ignore(line, in_quotes(arguments.unknown_name) + " is not an element");
    return std::nullopt;
  }
  if (!parts.unread().empty()) {
    omissions.ignore_end(line, parts.unread(), parts.complaint());
  }
  return std::move(arguments.line);
}

}  // namespace rockfall::format
