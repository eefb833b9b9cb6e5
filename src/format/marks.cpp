#include "format/marks.hpp"

#include <algorithm>

#include "format/text.hpp"

namespace rockfall::format {

Marks MarkBook::of(std::string_view key) const {
  const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
  return found != entries_.end() && found->key == key ? found->marks : Marks{};
}

void MarkBook::add(std::string_view key, Marks marks) {
  if (marks.count() == 0) {
    return;
  }
  auto place = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
  if (place == entries_.end() || place->key != key) {
    place = entries_.insert(place, {std::string(key), {}});
  }
  const Marks held = place->marks;
  place->marks = {held.cleared || marks.cleared, held.diamonds || marks.diamonds,
                  held.time || marks.time};
}

void MarkBook::merge(const MarkBook& other) {
  for (const Entry& entry : other.entries_) {
    add(entry.key, entry.marks);
  }
}

MarkBook MarkBook::read(std::string_view text) {
  MarkBook book;
  while (!text.empty()) {
    const std::string_view key = take_word(text);
    const std::string_view letters = take_word(text);
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    book.add(key, {has('c'), has('d'), has('t')});
  }
  return book;
}

std::string MarkBook::text() const {
  std::string text;
  for (const auto& [key, marks] : entries_) {
    text.append(key).append(marks.cleared ? " c" : " ").append(marks.diamonds ? "d" : "");
    text.append(marks.time ? "t  " : "  ");
  }
  return text;
}

}  // namespace rockfall::format
