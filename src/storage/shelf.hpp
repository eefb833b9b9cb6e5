// The texts and cards of the player's sets, as the host's shelf keeps them.
//
// A browser answers only later. So a function here that returns whether something is known also
// asks the host for it, and is called again once the host has answered. A text is held in memory
// until the host has stored it, and for as long as the game runs if the host refuses.
#pragma once

#include <map>

#include "storage/documents.hpp"
#include "storage/set_card.hpp"

namespace rockfall::app {

// Earlier versions kept a set as a document with this before its id, and an export still does.
inline constexpr std::string_view set_prefix = "set-";

inline std::string document_of_set(std::string_view id) {
  return std::string(set_prefix).append(id);
}

class Shelf {
 public:
  Shelf(Platform& platform, Documents& documents) : platform_(platform), documents_(documents) {}

  // Whether the host has stored any set. This does not need the host's shelf.
  [[nodiscard]] bool any() const;
  // Whether all the cards are known.
  bool list();
  // Those that are known. They last as long as the shelf does.
  [[nodiscard]] std::vector<const SetCard*> cards() const;
  // Null unless the set is known to be here.
  [[nodiscard]] const SetCard* card(const std::string& id) const;
  // False once the set is known not to be here.
  bool may_have(const std::string& id);
  // Whether `text` has its answer.
  bool fetch(const std::string& id);
  Result<std::string> text(const std::string& id);
  // Frees the texts that can be fetched again, if more than `most` have been fetched.
  void forget_texts(int most, std::string_view spared_id = {});

  // If the set is moving from its document, that is removed once the host has stored the set.
  void add(const SetCard& card, std::string text, bool from_document = false);
  void remove(const std::string& id);

  // The host's answer to the oldest of its tasks.
  void hear(const Result<std::string>& answer);
  [[nodiscard]] std::size_t unanswered() const { return tasks_.size(); }
  // Notices whether another tab or window has changed the shelf.
  void catch_up();
  // This changes whenever the cards may have.
  [[nodiscard]] int revision() const { return revision_; }

  // These are of the sets that the host has refused, which last only until the game is closed.
  [[nodiscard]] bool is_unkept(const std::string& id) const;
  [[nodiscard]] int unkept_count() const;
  [[nodiscard]] std::size_t unkept_bytes() const;
  // Why the host last refused a set, and why it gave no list. Either may be empty.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  [[nodiscard]] const std::string& list_failure() const { return list_failure_; }

 private:
  // From `stored` on, the set is here. After `stored`, its text must stay in memory.
  enum class State : std::uint8_t { unknown, checking, gone, stored, storing, in_document, unkept };

  struct Entry {
    SetCard card;
    State state = State::unknown;
    bool fetching = false;
    std::string text;     // Empty unless it has been fetched, or is not yet stored.
    std::string failure;  // Why it could not be fetched.
  };

  struct Task {
    ShelfTask kind;
    std::string id;
  };

  void ask(ShelfTask kind, const std::string& id, std::string_view record = {});
  void take_list(const Result<std::string>& answer);
  void take_record(Entry& entry, const Result<std::string>& answer);
  void note_stored(Entry& entry, ShelfTask kind, const Result<std::string>& answer);
  [[nodiscard]] std::string stored_stamp() const;
  void update_stamp(std::string_view id);

  Platform& platform_;
  Documents& documents_;
  std::map<std::string, Entry> entries_;  // None is ever erased.
  std::vector<Task> tasks_;               // The oldest first.
  std::string stamp_ = stored_stamp();    // As it was last seen.
  std::string refusal_;
  std::string list_failure_;
  int fetched_ = 0;
  int revision_ = 0;
  bool listed_ = false;
  bool list_is_due_ = true;
  bool stamp_is_due_ = false;
};

}  // namespace rockfall::app
