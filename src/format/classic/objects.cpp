#include "format/classic/objects.hpp"

#include <algorithm>

#include "cave/limits.hpp"
#include "format/classic/drawing_line.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// The list is like "1,3".
bool lists_level(std::string_view list, int level) {
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find_first_of(", ]"));
    if (read_integer(item) == level) {
      return true;
    }
    list.remove_prefix(std::min(list.size(), item.size() + 1));
  }
  return false;
}

class ObjectReader {
 public:
  ObjectReader(classic::Cave& cave, Causes& causes) : cave_(cave), causes_(causes) {}

  [[nodiscard]] const std::optional<Error>& error() const { return error_; }

  // Lines and groups count in the order of the file.
  void read(const Section& section) {
    std::size_t next = 0;
    const auto read_lines_before = [&](std::size_t end) {
      for (; next < std::min(end, section.lines.size()) && !error_; ++next) {
        read(section.lines[next]);
      }
    };
    for (const Section& group : section.sections) {
      read_lines_before(group.lines_before);
      at_level_ = group.is("Level") ? lists_level(group.argument, cave_.level) : at_level_;
      read(group);
      at_level_ = at_level_ || group.is("Level");
    }
    read_lines_before(section.lines.size());
    at_level_ = at_level_ || section.is("objects");
  }

 private:
  void read(const Line& line) {
    // A tag without its partner is in the tree as a line.
    if (same_word(line.key(), "[Level")) {
      at_level_ = lists_level(line.value(), cave_.level);
    } else if (same_word(line.text, "[/Level]")) {
      at_level_ = true;
    } else if (const auto command = read_drawing(line, cave_.level, cave_.size)) {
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
                    with_commas(limits::drawn_cells) + " cells in all",
                line.number};
    } else if (at_level_) {
      cave_.drawings.push_back(command.drawing);
    }
    for (const std::string_view cause : command.causes) {
      causes_.add(cause);
    }
  }

  classic::Cave& cave_;
  Causes& causes_;
  bool at_level_ = true;
  std::int64_t cells_ = 0;
  std::optional<Error> error_;
};

}  // namespace

std::optional<Error> read_objects(const Section& section, classic::Cave& cave, Causes& causes) {
  ObjectReader reader(cave, causes);
  for (const Section* objects : section.sections_named("objects")) {
    reader.read(*objects);
  }
  return reader.error();
}

}  // namespace rockfall::format
