#include "storage/library.hpp"

#include <algorithm>
#include <utility>

#include "format/binary/binary_set.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

// NOLINTNEXTLINE(*-avoid-c-arrays): only the compiler knows the length.
constexpr unsigned char shipped_file[] = {
#include "classic.inc"
};

std::string progress_name(std::string_view id) {
  return std::string(progress_prefix).append(id);
}

Result<SetPointer> set_in(std::string_view id, std::string_view name, std::string_view text) {
  auto root = format::read_cave_file(text);
  if (!root) {
    return root.error();
  }
  return SetPointer(
      std::make_shared<CaveSet>(id, name, std::move(*root), format::decode_file(text)));
}

Result<SetFile> read_text_set(std::string_view path, std::string_view name,
                              std::string_view bytes) {
  const Result<SetPointer> set =
      set_in(format::checksum_of(format::as_written(bytes)), name, bytes);
  if (!set) {
    return set.error();
  }
  return SetFile{*set, std::string(path)};
}

void describe_set(const CaveSet& set, SetCard& card) {
  card.caves = set.size();
  card.name = set.info().name;
  card.author = set.info().author;
}

}  // namespace

bool holds_caves(std::string_view bytes) {
  if (format::is_binary_set(bytes)) {
    return true;
  }
  const std::string text = format::decode_file(bytes);
  return format::has_tag(text, "[BDCFF]") || format::has_tag(text, "[cave]");
}

Result<SetFile> read_set(std::string_view path, std::string_view bytes) {
  if (format::is_binary_set(bytes)) {
    // Its name stays out of the text, so that a renamed copy of the file is the same set.
    const Result<format::Section> root = format::import_binary_set(bytes);
    return root ? read_text_set(path, format::binary_set_name(path), format::write_tree(*root))
                : root.error();
  }
  return read_text_set(path, format::file_name_in(path), bytes);
}

bool Library::any() {
  return shelf_.any() || has_sets_to_move() || !shelf_.cards().empty();
}

bool Library::list() {
  return shelf_.list() && !has_sets_to_move();
}

bool Library::may_have(const std::string& id) {
  return id == shipped_set ||
         (format::is_document_name(id) &&
          (!documents_.list(document_of_set(id)).empty() || shelf_.may_have(id)));
}

bool Library::fetch(const std::string& id) {
  if (id == shipped_set) {
    return true;
  }
  if (has_sets_to_move()) {
    move_set(id);
  }
  return shelf_.fetch(id);
}

Result<SetPointer> Library::open(const std::string& id) {
  constexpr int most_texts_held = 64;
  if (id == shipped_set) {
    return set_in(id, "Classic", std::string(std::begin(shipped_file), std::end(shipped_file)));
  }
  fetch(id);
  const Result<std::string> text = shelf_.text(id);
  shelf_.forget_texts(most_texts_held, id);
  const SetCard* card = shelf_.card(id);
  return text ? set_in(id, card != nullptr ? card->name : "", *text) : text.error();
}

void Library::add(SetFile file) {
  SetCard card{.id = file.set->id(), .added = today_on(platform_), .file = std::move(file.path)};
  describe_set(*file.set, card);
  adopt(std::move(card), file.set->text());
}

void Library::adopt(SetCard card, std::string text, bool from_document) {
  if (card.caves == 0) {
    if (const Result<SetPointer> set = set_in(card.id, card.name, text)) {
      describe_set(**set, card);
    }
  }
  card.bytes = static_cast<int>(text.size());
  shelf_.add(card, std::move(text), from_document);
}

bool Library::has_sets_to_move() {
  if (!to_move_) {
    to_move_ = documents_.list(set_prefix);
  }
  return !to_move_->empty();
}

void Library::move_a_set() {
  if (to_move_ && !to_move_->empty()) {
    move_set(to_move_->back().substr(set_prefix.size()));
  }
}

void Library::move_set(const std::string& id) {
  const std::string name = document_of_set(id);
  if (!to_move_ || std::erase(*to_move_, name) == 0 || id.empty() || id == shipped_set) {
    return;
  }
  if (std::optional<std::string> text = documents_.load(name)) {
    adopt({.id = id, .name = progress(id).name}, std::move(*text), true);
  }
}

Progress Library::progress(std::string_view id) {
  Progress progress;
  // An imported save may have put its own beside ours.
  for (const std::string& name : documents_.list(progress_name(id))) {
    progress.merge(documents_.load(name).value_or(""));
  }
  return progress;
}

std::vector<PlayedSet> Library::all_progress() {
  std::vector<PlayedSet> all;
  for (const std::string& name : documents_.list(progress_prefix)) {
    std::string id = name.substr(progress_prefix.size());
    id.resize(std::min(id.size(), id.find('-')));
    if (all.empty() || all.back().id != id) {
      all.push_back({std::move(id)});
    }
    all.back().progress.merge(documents_.load(name).value_or(""));
  }
  return all;
}

void Library::keep(std::string_view id, const Progress& progress) {
  ++revision_;
  documents_.store(progress_name(id), progress.written());
}

void Library::note_played(std::string_view id) {
  // Turns follow the date, so that those imported from another machine fall in among ours.
  constexpr int plays_a_day = 500;
  int latest = today_on(platform_) * plays_a_day;
  for (const PlayedSet& played : all_progress()) {
    latest = std::max(latest, played.progress.played);
  }
  if (Progress own = progress(id); own.played != latest) {
    own.played = latest + 1;
    keep(id, own);
  }
}

void Library::catch_up() {
  ++revision_;
  shelf_.catch_up();
}

}  // namespace rockfall::app
