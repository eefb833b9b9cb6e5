#include "format/bdcff.hpp"

#include <algorithm>
#include <utility>

#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

std::size_t equals_sign_in(const Line& line) {
  return line.is_comment() ? std::string::npos : line.text.find('=');
}

std::string setting_text(std::string_view key, std::string_view text) {
  return std::string(key).append("=").append(trimmed(as_one_line(text)));
}

void write_section(const Section& section, std::string& text) {
  if (!section.name.empty()) {
    text.append("[").append(section.name).append(section.argument.empty() ? "" : "=");
    text.append(section.argument).append("]\n");
  }
  std::size_t written = 0;
  const auto write_lines_before = [&](std::size_t end) {
    for (; written < std::min(end, section.lines.size()); ++written) {
      text.append(section.lines[written].text).append("\n");
    }
  };
  for (const Section& child : section.sections) {
    write_lines_before(child.lines_before);
    if (child.is("cave") && !text.empty()) {
      text += '\n';
    }
    write_section(child, text);
  }
  write_lines_before(section.lines.size());
  if (!section.name.empty() && section.ending != Section::Ending::cut) {
    text.append("[/").append(section.name).append("]\n");
  }
}

}  // namespace

std::string_view Line::key() const {
  const std::size_t sign = equals_sign_in(*this);
  return sign == std::string::npos ? "" : trimmed(std::string_view(text).substr(0, sign));
}

std::string_view Line::value() const {
  const std::size_t sign = equals_sign_in(*this);
  return sign == std::string::npos ? "" : trimmed(std::string_view(text).substr(sign + 1));
}

bool Section::is(std::string_view section_name) const {
  return same_word(name, section_name);
}

const Line* Section::find(std::string_view key) const {
  const Line* last = nullptr;
  for (const Line& candidate : lines) {
    if (same_word(candidate.key(), key)) {
      last = &candidate;
    }
  }
  return last;
}

std::optional<std::string_view> Section::value(std::string_view key) const {
  const Line* found = find(key);
  return found != nullptr ? std::optional(found->value()) : std::nullopt;
}

const Line* Section::find_disagreement(std::string_view key) const {
  const std::string_view counting = without_remark(value(key).value_or(""));
  for (const Line& candidate : lines) {
    if (same_word(candidate.key(), key) &&
        !same_word(without_remark(candidate.value()), counting)) {
      return &candidate;
    }
  }
  return nullptr;
}

std::optional<std::int64_t> Section::integer(std::string_view key) const {
  return read_integer(value(key).value_or(""));
}

std::optional<int> Section::integer_within(std::string_view key, int least, int most) const {
  if (const std::optional<std::int64_t> number = integer(key)) {
    return static_cast<int>(std::clamp<std::int64_t>(*number, least, most));
  }
  return std::nullopt;
}

bool Section::flag(std::string_view key) const {
  return integer(key) == 1;
}

const Section* Section::section(std::string_view section_name) const {
  for (const Section& child : sections) {
    if (child.is(section_name)) {
      return &child;
    }
  }
  return nullptr;
}

std::vector<const Section*> Section::sections_named(std::string_view section_name) const {
  std::vector<const Section*> found;
  for (const Section& child : sections) {
    if (child.is(section_name)) {
      found.push_back(&child);
    }
  }
  return found;
}

void Section::add(std::string_view key, std::string_view text) {
  lines.push_back({.text = setting_text(key, text)});
}

void Section::add(std::string_view key, std::int64_t number) {
  add(key, std::to_string(number));
}

void Section::add_flag(std::string_view key, bool on) {
  add(key, on ? "1" : "0");
}

void Section::set(std::string_view key, std::string_view text) {
  if (const Line* found = find(key)) {
    lines[static_cast<std::size_t>(found - lines.data())].text = setting_text(key, text);
  } else {
    add(key, text);
  }
}

void Section::set(std::string_view key, std::int64_t number) {
  set(key, std::to_string(number));
}

Section& Section::add(Section child) {
  child.lines_before = lines.size();
  return sections.emplace_back(std::move(child));
}

std::string write_tree(const Section& root) {
  std::string text;
  write_section(root, text);
  return text;
}

}  // namespace rockfall::format
