// The set that comes with the game and those that the player has opened, with their progress.
// As on the `Shelf`, a function that returns whether something is known also asks for it.
#pragma once

#include "storage/cave_set.hpp"
#include "storage/shelf.hpp"

namespace rockfall::app {

inline constexpr std::string_view shipped_set = "classic";
// The document of a set's progress has this before the set's id.
inline constexpr std::string_view progress_prefix = "progress-";

// A player's file that has been read. The id of its set is the checksum of its text.
struct SetFile {
  SetPointer set;
  std::string path;
};

struct PlayedSet {
  std::string id;
  Progress progress;
};

// Whether a file is meant as caves, even if it is damaged.
bool holds_caves(std::string_view bytes);
Result<SetFile> read_set(std::string_view path, std::string_view bytes);

class Library {
 public:
  Library(Platform& platform, Documents& documents)
      : platform_(platform), documents_(documents), shelf_(platform, documents) {}

  Shelf& shelf() { return shelf_; }
  // Whether the player has stored any set.
  bool any();
  // Whether the shelf has all the cards.
  bool list();
  // False once the set is known not to be here.
  bool may_have(const std::string& id);
  // Whether `open` has its answer.
  bool fetch(const std::string& id);
  Result<SetPointer> open(const std::string& id);

  // The same file opened again is the same set.
  void add(SetFile file);
  // Adds a set that has an id already. Unless its card is whole, the set is read to fill that in.
  void adopt(SetCard card, std::string text, bool from_document = false);
  // Its progress stays, for when it is opened again.
  void remove(const std::string& id) { shelf_.remove(id); }

  // Earlier versions kept each set as a document. These move them to the shelf, one at a call.
  bool has_sets_to_move();
  void move_a_set();

  Progress progress(std::string_view id);
  // Of each set that has any, in the order of their ids.
  std::vector<PlayedSet> all_progress();
  void keep(std::string_view id, const Progress& progress);
  // Makes it the set that was played last.
  void note_played(std::string_view id);

  // Another tab or window may have changed what is stored.
  void catch_up();
  // This changes whenever the cards or any progress may have.
  [[nodiscard]] int revision() const { return revision_ + shelf_.revision(); }

 private:
  void move_set(const std::string& id);

  Platform& platform_;
  Documents& documents_;
  Shelf shelf_;
  std::optional<std::vector<std::string>> to_move_;  // Names of documents, once looked for.
  int revision_ = 0;
};

}  // namespace rockfall::app
