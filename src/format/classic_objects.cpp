#include "format/classic_objects.hpp"

#include <algorithm>

#include "cave/limits.hpp"
#include "format/classic_drawing_line.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

class ObjectReader {
 public:
  ObjectReader(classic::Cave& cave, Omissions& omissions) : cave_(cave), omissions_(omissions) {}

  [[nodiscard]] Result<std::int64_t> result() const {
    return error_ ? Result<std::int64_t>(*error_) : cells_;
  }

  // The tree keeps lines and [Level] groups apart, but they are drawn in the order of the file.
  void read(const Section& section) {
    std::size_t next = 0;
    const auto read_lines_before = [&](std::size_t end) {
      for (; next < std::min(end, section.lines.size()) && !error_; ++next) {
        read(section.lines[next]);
      }
    };
    for (const Section& group : section.sections) {
      read_lines_before(group.lines_before);
      if (group.is("Level")) {
        start_levels(group.argument, group.line);
      }
      read(group);
      at_level_ = at_level_ || group.is("Level");
    }
    read_lines_before(section.lines.size());
    at_level_ = at_level_ || section.is("objects");
  }

 private:
  // The list is like "1,3".
  void start_levels(std::string_view list, int line) {
    at_level_ = false;
    while (!list.empty()) {
      const std::string_view item = list.substr(0, list.find_first_of(", ]"));
      const std::int64_t level = read_integer(item).value_or(0);
      at_level_ = at_level_ || level == cave_.level;
      if (!item.empty() && (level < 1 || level > classic::levels)) {
        omissions_.add(line, "ignored " + in_quotes(item) +
                                 " in a list of levels: they are 1 to 5, as in [Level=1,3]");
      }
      list.remove_prefix(std::min(list.size(), item.size() + 1));
    }
  }

  void read(const Line& line) {
    if (line.is_comment()) {
      return;
    }
    // A tag without its partner is in the tree as a line.
    if (same_word(line.key(), "[Level")) {
      start_levels(line.value(), line.number);
    } else if (same_word(line.text, "[/Level]")) {
      at_level_ = true;
    } else if (const auto command = read_drawing(line, cave_.level, cave_.size, omissions_)) {
      add(*command, line);
    }
  }

  void add(const DrawingLine& command, const Line& line) {
    cells_ += command.cells;
    if (command.too_far) {
      error_ = {"found " + in_quotes(line.text) + ", which is past the limit of " +
                    with_commas(limits::drawing_coordinate) + " for a coordinate",
                line.number};
    } else if (cells_ > limits::drawn_cells) {
      error_ = {"the drawing commands cover more than the limit of " +
                    with_commas(limits::drawn_cells) +
                    " cells in all, where each cell of a maze counts as " +
                    std::to_string(limits::maze_cell_weight),
                line.number};
    } else if (at_level_) {
      cave_.drawings.push_back(command.drawing);
    }
  }

  classic::Cave& cave_;
  Omissions& omissions_;
  bool at_level_ = true;
  std::int64_t cells_ = 0;
  std::optional<Error> error_;
};

}  // namespace

Result<std::int64_t> read_objects(const Section& section, classic::Cave& cave,
                                  Omissions& omissions) {
  ObjectReader reader(cave, omissions);
  for (const Section* objects : section.sections_named("objects")) {
    reader.read(*objects);
  }
  return reader.result();
}

}  // namespace rockfall::format
