// The library's sets as the player has searched and sorted them.
#pragma once

#include "storage/library.hpp"

namespace rockfall::app {

enum class SetOrder : std::uint8_t { last_played, name, author, newest, most_won };

class SetList {
 public:
  struct Row {
    SetCard card;
    int level = 1;  // The highest at which a cave has been won.
    int won = 0;    // At that level.
    int best_score = 0;
    int played = 0;  // As in `Progress`.
    std::string name_key;
    std::string words;  // All that a search looks in, in small letters.
    std::string order_key;
  };

  explicit SetList(Library& library) : library_(library) {}

  // Keeps the sets whose name, author or file holds each word of the search. It does only the work
  // that has become necessary since the last call.
  void update(std::string_view search, SetOrder order);
  [[nodiscard]] const std::vector<const Row*>& found() const { return found_; }
  [[nodiscard]] int total() const { return static_cast<int>(rows_.size()); }
  // Its author, or else its folder. Of a set that has the name of another, it is what tells the two
  // apart.
  [[nodiscard]] std::string origin_of(const Row& row) const;

 private:
  void read_rows();
  void sort_rows(SetOrder order);

  Library& library_;
  SetCard shipped_;
  std::vector<Row> rows_;  // The shipped set, and then the others by their ids.
  std::vector<const Row*> sorted_;
  std::vector<const Row*> found_;
  int revision_ = -1;
  std::optional<SetOrder> order_;
  std::optional<std::string> search_;
};

}  // namespace rockfall::app
