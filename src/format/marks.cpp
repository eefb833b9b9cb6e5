#include "format/marks.hpp"

#include <algorithm>

#include "format/text.hpp"

namespace rockfall::format {

Marks Marks::read(std::string_view letters) {
  const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
  return {has('c'), has('d'), has('t')};
}

std::string Marks::letters() const {
  return std::string(cleared ? "c" : "").append(diamonds ? "d" : "").append(time ? "t" : "");
}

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
  place->marks = place->marks.with(marks);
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
    book.add(key, Marks::read(take_word(text)));
  }
  return book;
}

std::string MarkBook::text() const {
  std::string text;
  for (const auto& [key, marks] : entries_) {
    text.append(key).append(" ").append(marks.letters()).append("  ");
  }
  return text;
}

}  // namespace rockfall::format
