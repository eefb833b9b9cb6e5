// Reads BDCFF text into its tree, in one pass over the lines.
#include <algorithm>
#include <array>
#include <utility>

#include "cave/limits.hpp"
#include "format/bdcff.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// These must be closed, since a guess at where one ends could misread a cave.
constexpr std::array<std::string_view, 9> standard_sections{
    "BDCFF", "game", "cave", "map", "objects", "replay", "demo", "highscore", "mapcodes"};

struct Tag {
  std::string_view name;
  std::string_view argument;
  std::string_view rest;  // What follows the bracket.
  bool closes = false;
};

std::optional<Tag> tag_in(std::string_view text) {
  if (!text.starts_with('[') || text.find(']') == std::string_view::npos) {
    return std::nullopt;
  }
  const std::size_t end = text.find(']');
  std::string_view inside = trimmed(text.substr(1, end - 1));
  const bool closes = inside.starts_with('/');
  inside.remove_prefix(closes ? 1 : 0);
  const std::size_t sign = inside.find('=');
  const Tag tag{
      .name = trimmed(inside.substr(0, sign)),
      .argument = sign == std::string_view::npos ? "" : trimmed(inside.substr(sign + 1)),
      .rest = trimmed(text.substr(end + 1)),
      .closes = closes,
  };
  const bool is_prose = !tag.rest.empty() && !is_standard_section(tag.name);
  return tag.name.empty() || is_prose ? std::nullopt : std::optional(tag);
}

// Closes up `Key = value`. An equals sign in a sentence is left alone.
Line tidy_line(std::string_view text, int number) {
  Line line{std::string(text), number};
  const std::string_view key = line.key();
  if (!key.empty() && key.find(' ') == std::string_view::npos) {
    line.text = std::string(key).append("=").append(line.value());
  }
  return line;
}

std::string never_closed(const Section& section) {
  return "the [" + section.name + "] of line " + std::to_string(section.line) + " needs its [/" +
         section.name + "]";
}

// Blanks past the limit are not cells.
bool is_too_wide(std::string_view row) {
  if (std::cmp_less_equal(row.size(), limits::cave_side)) {
    return false;
  }
  for (int cell = 0; cell < limits::cave_side && !row.empty(); ++cell) {
    row.remove_prefix(first_character(row).size());
  }
  return !trimmed(row).empty();
}

class TreeBuilder {
 public:
  std::optional<Error> add_line(std::string_view raw, int number) {
    const std::string_view text = trimmed(raw);
    const std::optional<Tag> tag = tag_in(text);
    if (innermost().is("map") && !(tag && is_standard_section(tag->name))) {
      return add_row(raw, number);
    }
    if (tag) {
      return add_tag(*tag, text, number);
    }
    if (!text.empty()) {
      innermost().lines.push_back(tidy_line(text, number));
    }
    return std::nullopt;
  }

  Result<Section> finish(int last_line) {
    while (open_.size() > 1) {
      if (is_standard_section(innermost().name)) {
        return Error{"the file ends too soon: " + never_closed(innermost()), last_line};
      }
      dissolve_innermost();
    }
    return std::move(innermost());
  }

 private:
  Section& innermost() { return open_.back(); }

  [[nodiscard]] const Section* open_section(std::string_view name) const {
    const auto found = std::ranges::find_if(open_, [&](const Section& s) { return s.is(name); });
    return found == open_.end() ? nullptr : &*found;
  }

  Section take_innermost() {
    Section section = std::move(innermost());
    open_.pop_back();
    return section;
  }

  std::optional<Error> add_row(std::string_view row, int number) {
    if (row.empty()) {
      return std::nullopt;
    }
    if (std::cmp_greater_equal(innermost().lines.size(), limits::cave_side)) {
      return Error{"the map has more rows than the limit of " + with_commas(limits::cave_side),
                   number};
    }
    if (is_too_wide(row)) {
      return Error{
          "the row is wider than the limit of " + with_commas(limits::cave_side) + " cells",
          number};
    }
    innermost().lines.push_back({std::string(row), number});
    return std::nullopt;
  }

  std::optional<Error> add_tag(const Tag& tag, std::string_view text, int number) {
    if (!tag.rest.empty() && !tag.rest.starts_with(';')) {
      return Error{"found " + in_quotes(tag.rest) + " after a tag; put it on a line of its own",
                   number};
    }
    // A comment goes outside the section, because in a map it would become a row.
    if (!tag.closes) {
      add_comment(tag.rest, number);
      return open(tag, number);
    }
    std::optional<Error> error = close(tag, text, number);
    add_comment(tag.rest, number);
    return error;
  }

  void add_comment(std::string_view comment, int number) {
    if (!comment.empty()) {
      innermost().lines.push_back({std::string(comment), number});
    }
  }

  std::optional<Error> open(const Tag& tag, int number) {
    Section section(tag.name);
    section.argument = tag.argument;
    section.line = number;
    const Section* unclosed = innermost().is("map") ? &innermost() : open_section(tag.name);
    if (unclosed != nullptr && is_standard_section(tag.name)) {
      return Error{"found [" + section.name + "], but first " + never_closed(*unclosed), number};
    }
    if (section.is("cave") && ++caves_ > limits::caves_in_file) {
      return Error{"the file has more caves than the limit of " +
                       with_commas(limits::caves_in_file) + "; split it",
                   number};
    }
    if (std::cmp_greater(open_.size(), deepest_nesting)) {
      return Error{"sections nest deeper than the limit of " + with_commas(deepest_nesting) +
                       "; close each with its [/name]",
                   number};
    }
    open_.push_back(std::move(section));
    return std::nullopt;
  }

  std::optional<Error> close(const Tag& tag, std::string_view text, int number) {
    if (open_section(tag.name) == nullptr) {
      if (is_standard_section(tag.name)) {
        return Error{
            "found " + in_quotes(text) + " with no [" + std::string(tag.name) + "] before it",
            number};
      }
      innermost().lines.push_back({std::string(text), number});
      return std::nullopt;
    }
    while (!innermost().is(tag.name)) {
      if (is_standard_section(innermost().name)) {
        return Error{"found " + in_quotes(text) + ", but first " + never_closed(innermost()),
                     number};
      }
      dissolve_innermost();
    }
    Section closed = take_innermost();
    innermost().add(std::move(closed));
    return std::nullopt;
  }

  // An unknown tag that is never closed was only a line, and what followed is its parent's.
  void dissolve_innermost() {
    Section loose = take_innermost();
    Section& parent = innermost();
    const std::string argument = loose.argument.empty() ? "" : "=" + loose.argument;
    parent.lines.push_back({"[" + loose.name + argument + "]", loose.line});
    for (Section& child : loose.sections) {
      child.lines_before += parent.lines.size();
      parent.sections.push_back(std::move(child));
    }
    for (Line& line : loose.lines) {
      parent.lines.push_back(std::move(line));
    }
  }

  std::vector<Section> open_{Section()};  // From the root inwards.
  int caves_ = 0;
};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

Result<Section> read_lines(std::string_view text) {
  TreeBuilder builder;
  int number = 0;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    ++number;
    if (line.find('\0') != std::string_view::npos) {
      return Error{"found a zero byte, as in a binary or damaged file; a cave file is BDCFF text",
                   number};
    }
    // Files that were joined together have a mark each, and need not share an encoding.
    while (line.starts_with(byte_order_mark)) {
      line.remove_prefix(byte_order_mark.size());
    }
    if (std::optional<Error> error = builder.add_line(as_utf8(line), number)) {
      return std::move(*error);
    }
  }
  return builder.finish(number);
}

// A title above the header may begin with the same word.
bool is_gdash_binary(std::string_view bytes) {
  return bytes.starts_with("GDash") &&
         (bytes.find('\0') != std::string_view::npos || bytes.find("[/") == std::string_view::npos);
}

}  // namespace

bool is_standard_section(std::string_view name) {
  return std::ranges::any_of(standard_sections,
                             [&](std::string_view standard) { return same_word(name, standard); });
}

Result<Section> read_tree(std::string_view bytes) {
  if (bytes.size() > limits::file_bytes) {
    return Error{"the file is larger than the limit of " +
                 with_commas(limits::file_bytes / limits::megabyte) + " MB"};
  }
  if (is_gdash_binary(bytes)) {
    return Error{"this is a binary GDash file; open it in GDash and save it as BDCFF (*.bd)"};
  }
  return is_utf16(bytes) ? read_lines(from_utf16(bytes)) : read_lines(bytes);
}

}  // namespace rockfall::format
