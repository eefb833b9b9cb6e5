// Named, checksummed texts in the host's storage. What storage refuses is held in memory, so the
// game plays on, and is stored once there is room.
#pragma once

#include "format/document.hpp"
#include "platform/platform.hpp"

namespace rockfall::app {

// The one stored text that is no document.
inline constexpr std::string_view save_name = "save";

// In the middle of play there is no time to wait until a disk has the text.
enum class Flush : std::uint8_t { now, later };

class Documents {
 public:
  explicit Documents(Platform& platform) : platform_(platform) {}

  // Names are as `format::is_document_name` allows, and start with their kind, such as "run-".
  // In alphabetical order.
  [[nodiscard]] std::vector<std::string> list(std::string_view prefix) const;
  // One that is damaged is set aside.
  std::optional<std::string> load(std::string_view name);
  // False if it is held only in memory.
  bool store(std::string_view name, std::string_view text, Flush flush = Flush::now);
  void remove(std::string_view name);
  // The prefix and ten digits, with which a name comes last of those that have this prefix.
  [[nodiscard]] std::string next_turn(std::string_view prefix) const;

  // Moves a stored text out of the way. False if it had to stay, and must not be overwritten: one
  // from a newer version always does, so that the version that wrote it still finds it.
  bool set_aside(std::string_view name, const Error& why);
  // Tries again with what is held in memory.
  void retry();

  // Every document as it is stored, with those that were set aside.
  std::vector<format::Document> gather();
  // Adds one that `gather` gave. If its name is taken by another text, both are kept.
  void adopt(const format::Document& stored);

  // Why something is held only in memory, or empty.
  [[nodiscard]] std::string_view failure() const;
  // What was last set aside, and why; or empty.
  [[nodiscard]] const std::string& aside_note() const { return aside_note_; }

 private:
  std::optional<std::string> stored_text(std::string_view name);
  bool put(std::string_view name, std::string stored, Flush flush);
  bool write(const format::Document& stored, Flush flush);
  void forget(std::string_view name);

  Platform& platform_;
  std::vector<format::Document> unsaved_;
  std::string failure_;
  std::string aside_note_;
};

// The day on which a name was given by `Documents::next_turn`.
Day day_of_turn(std::string_view name, std::string_view prefix);
// For a stored text that `Documents::set_aside` has refused to move.
std::string why_not_set_aside(std::string_view text);

}  // namespace rockfall::app
