#include "storage/save_keeper.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"

namespace rockfall::app {

SaveKeeper::SaveKeeper(Platform& platform) : platform_(platform), documents_(platform) {
  take_up_changes();
}

bool SaveKeeper::take_up_changes() {
  const std::optional<std::string> stored = load();
  if (!stored || *stored == last_seen_) {
    return false;
  }
  last_seen_ = *stored;
  const format::Save before = std::exchange(save_, *format::read_save(merged_with(*stored)));
  stored_settings_ = format::read_save(*stored)->settings;
  return save_ != before;
}

void SaveKeeper::keep(const format::Save& changed) {
  if (changed != save_) {
    save_ = changed;
    store();
  }
}

void SaveKeeper::retry() {
  if (!failure_.empty()) {
    store();
  }
  documents_.retry();
}

Export SaveKeeper::exported(std::vector<format::Document> documents) {
  const std::string save = merged_with(load().value_or(format::write_save({})));
  std::vector<format::Document> all = std::move(documents);
  all.push_back({std::string(save_name), save});
  Export made{format::write_export(all)};
  for (; made.text.size() > limits::file_bytes && all.size() > 1; ++made.left_out) {
    const auto size_of = [](const format::Document& document) { return document.text.size(); };
    all.erase(std::ranges::max_element(all.begin(), all.end() - 1, {}, size_of));
    made.text = format::write_export(all);
  }
  return made;
}

Result<Import> SaveKeeper::import(std::string_view bytes) {
  using Parts = std::vector<format::Document>;
  const Result<std::string> found = format::save_in(bytes);
  if (!found) {
    return found.error();
  }
  const std::string& text = *found;
  Result<Parts> parts =
      format::is_export(text) ? format::read_export(text) : Parts{{std::string(save_name), text}};
  if (!parts) {
    return parts.error();
  }
  const auto main = std::ranges::find(*parts, save_name, &format::Document::name);
  if (main == parts->end()) {
    return Error{"it is damaged (it holds no save)"};
  }
  if (const auto theirs = format::read_save(main->text); !theirs) {
    return theirs.error();
  }
  Import made{.settings_before = save_.settings};
  imported_ = format::unite_saves(merged_with(format::write_save({})), main->text);
  save_ = *format::read_save(imported_);
  store();
  parts->erase(main);
  made.documents = std::move(*parts);
  return made;
}

std::string SaveKeeper::trouble() const {
  std::string said = documents_.aside_note();
  if (failing()) {
    said.append(said.empty() ? "" : " ").append("Could not save: ").append(failure());
  }
  return said;
}

std::optional<std::string> SaveKeeper::load() {
  auto text = platform_.load(save_name);
  if (!text) {
    failure_ = text.error().message;
    return std::nullopt;
  }
  if (text->has_value()) {
    const auto save = format::read_save(**text);
    if (save) {
      return std::move(*text);
    }
    if (!documents_.set_aside(save_name, save.error())) {
      failure_ = why_not_set_aside(**text);
      return std::nullopt;
    }
  }
  stored_settings_ = {};
  return format::write_save({});
}

void SaveKeeper::store() {
  const auto stored = load();
  if (!stored) {
    return;
  }
  format::merge_records(save_, *format::read_save(*stored));
  if (const auto error = platform_.store(save_name, merged_with(*stored))) {
    failure_ = error->message;
    return;
  }
  failure_.clear();
  imported_.clear();
  stored_settings_ = save_.settings;
}

std::string SaveKeeper::merged_with(std::string_view stored) const {
  const std::string updated = format::update_save(stored, save_, stored_settings_);
  return imported_.empty() ? updated : format::unite_saves(updated, imported_);
}

std::string_view SaveKeeper::failure() const {
  return failure_.empty() ? documents_.failure() : failure_;
}

}  // namespace rockfall::app
