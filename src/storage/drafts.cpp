#include "storage/drafts.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

constexpr std::string_view draft_prefix = "draft-";
// Holds the name of the draft that is in the editor, a space, and a checksum of the game's link.
constexpr std::string_view marker = "editor-open";

std::int64_t take_number(std::string_view& text, std::int64_t most) {
  return std::clamp<std::int64_t>(format::read_integer(format::take_word(text)).value_or(0), 0,
                                  most);
}

int take_cave_count(std::string_view& text) {
  return static_cast<int>(take_number(text, limits::caves_in_file));
}

}  // namespace

bool Drafts::any() const {
  return !documents_.list(draft_prefix).empty();
}

std::vector<KeptDraft> Drafts::list() {
  std::vector<KeptDraft> all;
  for (const std::string& document : documents_.list(draft_prefix)) {
    if (auto kept = find(document)) {
      kept->text = std::string();
      const auto older = [&](const KeptDraft& other) { return other.turn < kept->turn; };
      all.insert(std::ranges::find_if(all, older), std::move(*kept));
    }
  }
  return all;
}

std::optional<KeptDraft> Drafts::find(const std::string& document) {
  const auto text = document.starts_with(draft_prefix) && format::is_document_name(document)
                        ? documents_.load(document)
                        : std::nullopt;
  if (!text) {
    return std::nullopt;
  }
  const std::size_t end = text->find('\n');
  std::string_view heading = std::string_view(*text).substr(0, end);
  return KeptDraft{.document = document,
                   .turn = take_number(heading, INT32_MAX),
                   .cave = take_cave_count(heading),
                   .level = take_cave_count(heading),
                   .caves = take_cave_count(heading),
                   .title = std::string(format::trimmed(heading)),
                   .text = text->substr(end + 1)};
}

std::optional<KeptDraft> Drafts::left_open(std::optional<std::string_view> link) {
  const std::string marked = documents_.load(marker).value_or("");
  std::string_view words = marked;
  const std::string document(format::take_word(words));
  const bool wanted = !link || format::take_word(words) == format::checksum_of(*link);
  return wanted ? find(document) : std::nullopt;
}

void Drafts::begin(const editor::Draft& draft) {
  close();
  checksum_ = format::checksum_of(draft.text());
}

void Drafts::resume(const KeptDraft& kept) {
  close();
  document_ = kept.document;
  checksum_ = format::checksum_of(kept.text);
  mark_open();
}

void Drafts::keep(const editor::Draft& draft) {
  const std::string checksum = format::checksum_of(draft.text());
  const std::string heading = std::to_string(draft.current()) + " " +
                              std::to_string(draft.level()) + " " +
                              std::to_string(draft.cave_count()) + " " + title_of(draft);
  const bool changed = checksum != checksum_;
  if (!changed && heading == heading_) {
    return;
  }
  const auto earlier = find(document_);
  const bool ours = earlier && format::checksum_of(earlier->text) == checksum_;
  if (!changed && !ours) {
    return;
  }
  if (turn_ == 0 || !ours) {
    const std::vector<KeptDraft> all = list();
    turn_ = all.empty() ? 1 : all.front().turn + 1;
  }
  const std::string text = std::to_string(turn_) + " " + heading + "\n" + draft.text();
  if (!ours) {
    document_ = std::string(draft_prefix) + format::checksum_of(text);
  }
  documents_.store(document_, text, Flush::later);
  checksum_ = checksum;
  heading_ = heading;
  mark_open();
}

void Drafts::close() {
  if (!document_.empty() && documents_.load(marker).value_or("").starts_with(document_ + " ")) {
    documents_.remove(marker);
  }
  document_.clear();
  heading_.clear();
  turn_ = 0;
}

void Drafts::discard(const editor::Draft& draft) {
  // What another tab has made of it is not ours to throw away.
  if (const auto kept = find(document_); kept && format::checksum_of(kept->text) == checksum_) {
    documents_.remove(document_);
  }
  begin(draft);
}

void Drafts::mark_open() {
  const std::string text = document_ + " " + link_;
  if (documents_.load(marker) != text) {
    documents_.store(marker, text, Flush::later);
  }
}

std::string title_of(const editor::Draft& draft) {
  if (draft.cave_count() > 1) {
    for (const editor::Field& field : draft.fields()) {
      if (field.key == "Set.Name" && !field.value.empty()) {
        return field.value;
      }
    }
  }
  return draft.name_of(0);
}

}  // namespace rockfall::app
