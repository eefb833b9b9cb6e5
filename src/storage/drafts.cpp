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
  KeptDraft kept{.document = document,
                 .turn = take_number(heading, INT32_MAX),
                 .cave = take_cave_count(heading),
                 .level = take_cave_count(heading),
                 .caves = take_cave_count(heading),
                 .text = text->substr(end + 1)};
  const std::size_t tab = std::min(heading.rfind('\t'), heading.size());
  std::string_view details = heading.substr(tab);
  kept.day = day_named(format::take_word(details));
  kept.line_end = static_cast<format::LineEnd>(
      take_number(details, static_cast<int>(format::LineEnd::carriage_return)));
  kept.title = format::trimmed(kept.day ? heading.substr(0, tab) : heading);
  return kept;
}

Result<editor::Draft> draft_in(const KeptDraft& kept) {
  Result<editor::Draft> draft = editor::Draft::open(kept.text, kept.cave);
  if (draft) {
    draft->set_level(kept.level);
    draft->set_line_end(kept.line_end);
  }
  return draft;
}

Result<editor::Draft> Drafts::open(const KeptDraft& kept) {
  Result<editor::Draft> draft = draft_in(kept);
  if (draft) {
    const std::string stored = documents_.load(history_document).value_or("");
    if (std::string_view changes = stored;
        format::take_line(changes) == format::checksum_of(draft->text())) {
      draft->set_history(editor::History::read(changes));
    }
  }
  return draft;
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
                              std::to_string(draft.cave_count()) + " " + draft.title();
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
  const Day day = changed ? today_on(platform_) : earlier->day.value_or(today_on(platform_));
  const std::string text = std::to_string(turn_) + " " + heading + "\t" + name_of_day(day) + " " +
                           std::to_string(static_cast<int>(draft.line_end())) + "\n" + draft.text();
  if (!ours) {
    document_ = std::string(draft_prefix) + format::checksum_of(text);
  }
  documents_.store(document_, text, Flush::later);
  checksum_ = checksum;
  heading_ = heading;
  mark_open();
  if (changed) {
    keep_history(draft);
  }
}

// Where room is short, the history gives way to all else.
void Drafts::keep_history(const editor::Draft& draft) {
  constexpr std::size_t most_bytes = 200'000;
  if (!documents_.failure().empty() ||
      !documents_.store(history_document, checksum_ + "\n" + draft.history().written(most_bytes),
                        Flush::later)) {
    documents_.remove(history_document);
    documents_.retry();
  }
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
    documents_.remove(history_document);
  }
  begin(draft);
}

void Drafts::mark_open() {
  const std::string text = document_ + " " + link_;
  if (documents_.load(marker) != text) {
    documents_.store(marker, text, Flush::later);
  }
}

}  // namespace rockfall::app
