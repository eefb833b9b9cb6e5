// BDCFF text as an ordered tree, which keeps what it does not understand so that saving loses
// nothing. Names and keys are compared without regard to ASCII case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rockfall::format {

// A `Key=value` setting, a comment, a row of a map, or any other text.
struct Line {
  std::string text;  // UTF-8. Only a row of a map keeps the spaces at its ends.
  int number = 0;    // From 1; 0 if it was not read from a file.

  [[nodiscard]] bool is_comment() const { return text.starts_with(';'); }
  // Both are empty unless the line is a setting.
  [[nodiscard]] std::string_view key() const;
  [[nodiscard]] std::string_view value() const;
};

// `[name]` or `[name=argument]`, up to `[/name]`. The root, which is the whole file, has no name.
struct Section {
  enum class Ending : std::uint8_t {
    closed,
    left_open,  // The file ended with no closing tag for this [BDCFF] or [game].
    cut,        // The file ended inside a cave, which is this section, or is in it or round it.
  };

  Section() = default;
  explicit Section(std::string_view section_name) : name(section_name) {}

  std::string name;
  std::string argument;
  int line = 0;  // Of the opening tag.
  Ending ending = Ending::closed;
  std::vector<Line> lines;
  std::vector<Section> sections;
  std::size_t lines_before = 0;  // How many of its parent's lines come before this section.

  [[nodiscard]] bool is(std::string_view section_name) const;

  // Look-ups see only what is directly inside. Of several lines with one key the last counts.
  [[nodiscard]] const Line* find(std::string_view key) const;
  [[nodiscard]] std::optional<std::string_view> value(std::string_view key) const;
  // The first line that gives the key a different value from its last line, or null.
  [[nodiscard]] const Line* find_disagreement(std::string_view key) const;
  // Nothing if the key is missing or its value is not a whole number.
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view key) const;
  // The same, brought within these bounds.
  [[nodiscard]] std::optional<int> integer_within(std::string_view key, int least, int most) const;
  // Whether the value is 1, as `add_flag` writes it.
  [[nodiscard]] bool flag(std::string_view key) const;
  // The first of that name, or null.
  [[nodiscard]] const Section* section(std::string_view section_name) const;
  [[nodiscard]] std::vector<const Section*> sections_named(std::string_view section_name) const;

  // Any text is safe as a value: its line breaks become spaces, and its ends are trimmed.
  void add(std::string_view key, std::string_view text);
  void add(std::string_view key, std::int64_t number);
  void add_flag(std::string_view key, bool on);
  // Changes the last line with this key, or adds one.
  void set(std::string_view key, std::string_view text);
  void set(std::string_view key, std::int64_t number);
  // Puts it last. The reference lasts until the next section is added.
  Section& add(Section child);
};

inline constexpr int deepest_nesting = 32;

// Whether BDCFF defines a section of this name.
bool is_standard_section(std::string_view name);

// Whether the bytes are meant as a binary set, even a damaged one. Ask before decoding them as
// text: such a file needs `import_binary_set`, and `read_tree` refuses it.
bool is_binary_set(std::string_view bytes);

// Takes UTF-8, UTF-16 or Latin-1, with any line ends. A tag that BDCFF does not define, and that
// has no partner, is kept as a line of text. A file that ends inside a cave is refused unless a
// whole cave came before.
Result<Section> read_tree(std::string_view bytes);

// UTF-8 with line feeds. A section that has a name is written with its tags, except that one that
// was cut gets no closing tag, so that it never passes for whole.
std::string write_tree(const Section& root);

}  // namespace rockfall::format
