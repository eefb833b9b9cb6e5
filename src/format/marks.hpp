// The three marks of a cave, and the book in which a player's are kept.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rockfall::format {

struct Marks {
  bool cleared = false;
  bool diamonds = false;  // A win with the cave's diamond goal.
  bool time = false;      // A win within its time goal, or in a puzzle within par.

  bool operator==(const Marks&) const = default;

  [[nodiscard]] int count() const {
    return (cleared ? 1 : 0) + (diamonds ? 1 : 0) + (time ? 1 : 0);
  }
  [[nodiscard]] Marks with(Marks other) const {
    return {cleared || other.cleared, diamonds || other.diamonds, time || other.time};
  }

  // As they are stored: "cdt" for all three.
  static Marks read(std::string_view letters);
  [[nodiscard]] std::string letters() const;
};

// Caves go by a key, which is one word, so that changing their order loses nothing. The marks of a
// cave that the game does not have are kept too.
class MarkBook {
 public:
  struct Entry {
    std::string key;
    Marks marks;

    bool operator==(const Entry&) const = default;
  };

  bool operator==(const MarkBook&) const = default;

  [[nodiscard]] Marks of(std::string_view key) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  // A mark is never taken away.
  void add(std::string_view key, Marks marks);
  void merge(const MarkBook& other);

  // One line, such as "first-light cdt  look-up c".
  static MarkBook read(std::string_view text);
  [[nodiscard]] std::string text() const;

 private:
  std::vector<Entry> entries_;  // In the order of their keys.
};

}  // namespace rockfall::format
