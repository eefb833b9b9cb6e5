// The drafts that are kept in storage, and which of them is in the editor.
#pragma once

#include <cstdint>
#include <optional>

#include "app/saving/documents.hpp"
#include "editor/draft.hpp"

namespace rockfall::app {

struct KeptDraft {
  std::string document;
  std::int64_t turn = 0;  // Greater for one that was worked on later.
  int cave = 0;
  int level = 1;
  int caves = 1;
  std::string title;
  std::string text;  // Left empty in a list.
};

class Drafts {
 public:
  explicit Drafts(Documents& documents) : documents_(documents) {}

  [[nodiscard]] bool any() const;
  // The newest first.
  std::vector<KeptDraft> list();
  std::optional<KeptDraft> find(const std::string& document);
  // Call it for each link, and on starting. The first call gives the draft that was in the editor
  // when the game stopped, unless the link asks for something else.
  std::optional<KeptDraft> arrive(std::string_view link);

  // The editor now holds a new draft, which is stored once it changes; or else a kept one.
  void begin(const editor::Draft& draft);
  void resume(const KeptDraft& kept);
  // If another tab has changed the same draft meanwhile, both versions are kept.
  void keep(const editor::Draft& draft);
  // The editor has closed, and is not to open by itself.
  void close();
  // Removes the present draft from storage.
  void discard(const editor::Draft& draft);

  [[nodiscard]] bool stored() const { return !document_.empty(); }

 private:
  void mark_open();

  Documents& documents_;
  std::optional<std::string> link_;
  std::string document_;
  std::string checksum_;  // Of the text as this tab last read or stored it.
  std::string heading_;
  std::int64_t turn_ = 0;  // 0 until this tab stores it.
};

// The set's name, or that of its only cave.
std::string title_of(const editor::Draft& draft);

}  // namespace rockfall::app
