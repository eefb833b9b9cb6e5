// The changes that were made to a text, for undoing and redoing.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::editor {

// A file's text, and the cave that is selected in it.
struct Snapshot {
  std::string text;
  int cave = 0;
  int level = 0;  // To turn to, if the change was made to that one alone. Otherwise 0.
};

class History {
 public:
  // Forgets whatever could be redone.
  void add(std::string_view before, int cave_before, std::string_view after, int cave_after,
           int level);
  // Makes the last two changes one step.
  void join_last();

  [[nodiscard]] bool can_undo() const { return done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < changes_.size(); }
  // Each takes the text as it is now, and needs a step to take.
  Snapshot undo(std::string text);
  Snapshot redo(std::string text);

  // The newest changes that can be undone, as many as fit.
  [[nodiscard]] std::string written(std::size_t most_bytes) const;
  static History read(std::string_view written);

 private:
  // The lines that a change replaced. While it is undone, the two sides are exchanged.
  struct Change {
    std::size_t at = 0;
    std::size_t length = 0;  // Of the lines that are there now.
    std::string other_lines;
    int cave = 0;
    int other_cave = 0;
    int level = 0;
    bool joined = false;  // It is one step with the change before it.
  };

  static void exchange(Change& change, Snapshot& snapshot);

  std::vector<Change> changes_;
  std::size_t done_ = 0;
};

}  // namespace rockfall::editor
