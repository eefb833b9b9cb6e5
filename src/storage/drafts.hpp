// The drafts that are kept in storage, and which of them is in the editor.
#pragma once

#include <cstdint>
#include <optional>

#include "editor/draft.hpp"
#include "storage/documents.hpp"

namespace rockfall::app {

// The document that holds what can be undone. It is not worth exporting.
inline constexpr std::string_view history_document = "editor-undo";

struct KeptDraft {
  std::string document;
  std::int64_t turn = 0;  // Greater for one that was worked on later.
  int cave = 0;
  int level = 1;
  int caves = 1;
  std::string title;
  std::optional<Day> day;  // Of its last change. Earlier versions did not store that.
  format::LineEnd line_end = format::LineEnd::line_feed;
  std::string text;  // Left empty in a list.
};

// As it was left, but with nothing to undo.
Result<editor::Draft> draft_in(const KeptDraft& kept);

class Drafts {
 public:
  Drafts(Platform& platform, Documents& documents) : platform_(platform), documents_(documents) {}

  [[nodiscard]] bool any() const;
  // The newest first.
  std::vector<KeptDraft> list();
  std::optional<KeptDraft> find(const std::string& document);
  // As it was left. The draft that was changed last can still undo its latest changes.
  Result<editor::Draft> open(const KeptDraft& kept);
  // The draft that was in the editor when the game stopped or a link was followed. If a link is
  // given, the draft must have been opened while that link was in the address.
  std::optional<KeptDraft> left_open(std::optional<std::string_view> link);
  void note_link(std::string_view link) { link_ = format::checksum_of(link); }

  // The editor now holds a new draft, which is stored once it changes; or else a kept one.
  void begin(const editor::Draft& draft);
  void resume(const KeptDraft& kept);
  // If another tab has changed the same draft meanwhile, both versions are kept.
  void keep(const editor::Draft& draft);
  // The editor has closed, and is not to open by itself.
  void close();
  // Removes the present draft from storage.
  void discard(const editor::Draft& draft);

  // Whether the present draft may be held only in memory.
  [[nodiscard]] bool failing() const { return !document_.empty() && !documents_.failure().empty(); }

 private:
  void mark_open();
  void keep_history(const editor::Draft& draft);

  Platform& platform_;
  Documents& documents_;
  std::string link_ = format::checksum_of("");
  std::string document_;
  std::string checksum_;  // Of the text as this tab last read or stored it.
  std::string heading_;
  std::int64_t turn_ = 0;  // 0 until this tab stores it.
};

}  // namespace rockfall::app
