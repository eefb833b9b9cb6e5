// Reads BDCFF text into its tree, in one pass over the lines.
#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/bdcff.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// A guess at where a cave or one of its parts ends could misread it, so these must be closed.
constexpr std::string_view content_sections = "cave map objects replay demo highscore mapcodes";
// These only hold the others, so they may be left open.
constexpr std::string_view wrapper_sections = "BDCFF game";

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

// Where the file's first tag starts, in a line that has a forum's markup or an introduction before
// it, as in `[code][BDCFF]` or `Here it is: [cave]`. It is 0 in any other line, and in a comment,
// a quoted mail or a setting.
std::size_t start_after_markup(std::string_view text) {
  const std::size_t start = text.ends_with(']') ? text.rfind('[') : 0;
  if (start == 0 || start == std::string_view::npos || text.find_first_of(";>") == 0 ||
      text[text.find_first_of("=[<: ")] == '=') {
    return 0;
  }
  const std::string_view before = trimmed(text.substr(0, start));
  const bool is_markup = std::string_view("]>`:\"").find(before.back()) != std::string_view::npos;
  return is_markup && is_among(text.substr(start), "[BDCFF] [game] [cave]") ? start : 0;
}

// If every row is indented as the [map] tag is, the indent is not part of the cave.
void remove_indent(std::vector<Line>& rows, std::string_view indent) {
  const auto fits = [&](const Line& row) {
    return row.text.starts_with(indent) || trimmed(row.text).empty();
  };
  if (!indent.empty() && std::ranges::all_of(rows, fits)) {
    for (Line& row : rows) {
      row.text.erase(0, indent.size());
    }
    std::erase_if(rows, [](const Line& row) { return row.text.empty(); });
  }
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

// Blanks at the end of a row may go past the limit, since they need not be cells.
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
    std::string_view text = trimmed(raw);
    if (!raw.empty() && ++lines_ > limits::lines_in_file) {
      return past_limit("lines", limits::lines_in_file, number);
    }
    if (const std::size_t start = start_after_markup(text);
        start > 0 && is_outside_file() && start_after_markup(trimmed(text.substr(0, start))) == 0) {
      if (std::optional<Error> error = add_text(trimmed(text.substr(0, start)), number)) {
        return error;
      }
      text.remove_prefix(start);
    }
    if (innermost().is("map")) {
      const std::optional<Tag> tag = tag_in(text);
      return tag && is_standard_section(tag->name) ? add_text(text, number) : add_row(raw, number);
    }
    indent_ = raw.substr(0, raw.find('['));
    return add_text(text, number);
  }

  Result<Section> finish(int last_line) {
    const int whole_caves = caves_ - (open_section("cave") != nullptr ? 1 : 0);
    Section::Ending ending = Section::Ending::left_open;
    while (open_.size() > 1) {
      if (is_among(innermost().name, content_sections)) {
        if (whole_caves == 0) {
          return Error{"the file ends too soon: " + never_closed(innermost()), last_line};
        }
        ending = Section::Ending::cut;
      }
      innermost().ending = ending;
      end_innermost();
    }
    return std::move(innermost());
  }

 private:
  Section& innermost() { return open_.back(); }

  [[nodiscard]] const Section* open_section(std::string_view name) const {
    const auto found = std::ranges::find_if(open_, [&](const Section& s) { return s.is(name); });
    return found == open_.end() ? nullptr : &*found;
  }

  [[nodiscard]] bool is_inside(std::string_view names) const {
    return std::ranges::any_of(open_, [&](const Section& s) { return is_among(s.name, names); });
  }

  // Above the file's first tag or below its last, where a message may say anything.
  [[nodiscard]] bool is_outside_file() const {
    return !is_inside(wrapper_sections) && !is_inside(content_sections);
  }

  static Error past_limit(const std::string& things, int limit, int number) {
    return {
        "the file has more " + things + " than the limit of " + with_commas(limit) + "; split it",
        number};
  }

  // Anything but a row of a map.
  std::optional<Error> add_text(std::string_view text, int number) {
    if (const std::optional<Tag> tag = tag_in(text)) {
      return tag->closes ? add_closing_tag(*tag, text, number)
                         : add_opening_tag(*tag, text, number);
    }
    if (!text.empty()) {
      innermost().lines.push_back(tidy_line(text, number));
    }
    return std::nullopt;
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
    if (is_too_wide(row.substr(row.starts_with(indent_) ? indent_.size() : 0))) {
      return Error{
          "the row is wider than the limit of " + with_commas(limits::cave_side) + " cells",
          number};
    }
    innermost().lines.push_back({std::string(row), number});
    return std::nullopt;
  }

  static Error crowded(const Tag& tag, int number) {
    return {"found " + in_quotes(tag.rest) + " after a tag; put it on a line of its own", number};
  }

  std::optional<Error> add_opening_tag(const Tag& tag, std::string_view text, int number) {
    if (tag.rest.empty() || tag.rest.starts_with(';')) {
      // A comment goes outside the section, because in a map it would become a row.
      keep_as_line(tag.rest, number);
      return open(tag, number);
    }
    // Above the header, "[Cave] of the week" is a title.
    if (is_outside_file() && tag.rest.find('=') == std::string_view::npos) {
      keep_as_line(text, number);
      return std::nullopt;
    }
    return crowded(tag, number);
  }

  std::optional<Error> add_closing_tag(const Tag& tag, std::string_view text, int number) {
    const bool is_standard = is_standard_section(tag.name);
    if (open_section(tag.name) == nullptr) {
      // The end of a file whose header was left out is harmless. Inside a cave it is a mistake.
      if (is_standard && (is_among(tag.name, content_sections) || is_inside(content_sections))) {
        return Error{
            "found " + in_quotes(text) + " with no [" + std::string(tag.name) + "] before it",
            number};
      }
      keep_as_line(text, number);
      return std::nullopt;
    }
    while (!innermost().is(tag.name)) {
      // Only a tag of BDCFF's own is trusted to end a [game], whose settings its caves inherit.
      if (is_among(innermost().name, content_sections) ||
          (!is_standard && is_standard_section(innermost().name))) {
        return Error{"found " + in_quotes(text) + ", but first " + never_closed(innermost()),
                     number};
      }
      end_innermost();
    }
    close_innermost();
    if (tag.rest.empty() || tag.rest.starts_with(';')) {
      keep_as_line(tag.rest, number);
      return std::nullopt;
    }
    // The file's last tag may be followed by a forum's markup or a signature.
    return is_outside_file() ? add_line(tag.rest, number) : crowded(tag, number);
  }

  void keep_as_line(std::string_view text, int number) {
    if (!text.empty()) {
      innermost().lines.push_back({std::string(text), number});
    }
  }

  std::optional<Error> open(const Tag& tag, int number) {
    Section section(tag.name);
    section.argument = tag.argument;
    section.line = number;
    // The header of another file, or another [game], ends one that was left open.
    while (is_among(tag.name, wrapper_sections) && open_section(tag.name) != nullptr &&
           !is_inside(content_sections)) {
      end_innermost();
    }
    const Section* unclosed = innermost().is("map") ? &innermost() : open_section(tag.name);
    if (unclosed != nullptr && is_standard_section(tag.name)) {
      return Error{"found [" + section.name + "], but first " + never_closed(*unclosed), number};
    }
    if (section.is("cave") && ++caves_ > limits::caves_in_file) {
      return past_limit("caves", limits::caves_in_file, number);
    }
    if (++sections_ > limits::sections_in_file) {
      return past_limit("sections", limits::sections_in_file, number);
    }
    if (std::cmp_greater(open_.size(), deepest_nesting)) {
      return Error{"sections nest deeper than the limit of " + with_commas(deepest_nesting) +
                       "; close each with its [/name]",
                   number};
    }
    open_.push_back(std::move(section));
    return std::nullopt;
  }

  void close_innermost() {
    Section closed = take_innermost();
    if (closed.is("map")) {
      remove_indent(closed.lines, indent_);
    }
    innermost().add(std::move(closed));
  }

  // For a section that has no closing tag of its own.
  void end_innermost() {
    if (is_standard_section(innermost().name)) {
      close_innermost();
    } else {
      dissolve_innermost();
    }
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
  std::string_view indent_;  // Of the last line outside a map. Inside one, that is its tag.
  int lines_ = 0;
  int sections_ = 0;
  int caves_ = 0;
};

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
    // Files that were joined together have a mark each.
    while (line.starts_with(byte_order_mark)) {
      line.remove_prefix(byte_order_mark.size());
    }
    if (std::optional<Error> error = builder.add_line(line, number)) {
      return std::move(*error);
    }
  }
  return builder.finish(number);
}

}  // namespace

bool is_standard_section(std::string_view name) {
  return is_among(name, content_sections) || is_among(name, wrapper_sections);
}

// A title above BDCFF text may begin with the same word.
bool is_binary_set(std::string_view bytes) {
  const bool has_zero = bytes.find('\0') != std::string_view::npos;
  const bool is_text = bytes.starts_with("GDash ") || bytes.find("[/") != std::string_view::npos;
  return bytes.starts_with("GDash") && (has_zero || !is_text);
}

Result<Section> read_tree(std::string_view bytes) {
  if (bytes.size() > limits::file_bytes) {
    return Error{"the file is larger than the limit of " +
                 with_commas(limits::file_bytes / limits::megabyte) + " MB"};
  }
  if (is_binary_set(bytes)) {
    return Error{"this is a binary GDash file, which must first be opened in the Library"};
  }
  return read_lines(decode_file(bytes));
}

}  // namespace rockfall::format
