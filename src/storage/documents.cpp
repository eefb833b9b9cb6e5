#include "storage/documents.hpp"

#include <algorithm>
#include <utility>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

using format::Document;

constexpr std::string_view aside_prefix = "save-set-aside-";
constexpr std::size_t turn_digits = 10;
// Turns follow the date, so that those imported from another machine fall in among ours.
constexpr std::int64_t turns_a_day = 10'000;

std::int64_t turn_in(std::string_view name, std::string_view prefix) {
  return format::read_integer(name.substr(prefix.size(), turn_digits)).value_or(0);
}

}  // namespace

std::string why_not_set_aside(std::string_view text) {
  return format::is_from_newer_version(text)
             ? "what is stored is from a newer version of Rockfall, and is left as it is"
             : "there is no room to set a damaged part aside";
}

Day day_of_turn(std::string_view name, std::string_view prefix) {
  return static_cast<Day>(
      std::clamp<std::int64_t>(turn_in(name, prefix) / turns_a_day, first_day, last_day));
}

std::vector<std::string> Documents::list(std::string_view prefix) const {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    const auto place = std::ranges::lower_bound(names, name);
    const bool listed = place != names.end() && *place == name;
    if (!listed && name.starts_with(prefix) && name != save_name &&
        format::is_document_name(name)) {
      names.insert(place, name);
    }
  };
  for (const std::string& name : platform_.stored_names()) {
    add(name);
  }
  for (const Document& held : unsaved_) {
    add(held.name);
  }
  return names;
}

std::optional<std::string> Documents::load(std::string_view name) {
  const auto stored = stored_text(name);
  if (!stored) {
    return std::nullopt;
  }
  auto text = format::unseal(*stored);
  if (!text) {
    set_aside(name, text.error());
    return std::nullopt;
  }
  return std::move(*text);
}

bool Documents::store(std::string_view name, std::string_view text, Flush flush) {
  return put(name, format::seal(text), flush);
}

void Documents::remove(std::string_view name) {
  forget(name);
  platform_.remove(name);
}

std::string Documents::next_turn(std::string_view prefix) const {
  constexpr std::int64_t last_turn = 9'999'999'999;
  const std::vector<std::string> names = list(prefix);
  const std::int64_t newest = names.empty() ? 0 : turn_in(names.back(), prefix);
  const std::int64_t wanted = std::max(newest + 1, platform_.today() * turns_a_day);
  const std::string turn = std::to_string(std::clamp<std::int64_t>(wanted, 1, last_turn));
  return std::string(prefix).append(turn_digits - turn.size(), '0').append(turn);
}

bool Documents::set_aside(std::string_view name, const Error& why) {
  const auto text = platform_.load(name);
  if (!text || !text->has_value() || format::is_from_newer_version(**text)) {
    return false;
  }
  // Named after its contents, so that nothing that was set aside replaces anything else.
  const std::string aside = std::string(aside_prefix) + format::checksum_of(**text);
  aside_note_ = name == save_name ? "The save" : "A part of the save";
  aside_note_ += " could not be opened: " + why.message + ".";
  if (platform_.store(aside, **text)) {
    return false;
  }
  platform_.remove(name);
  aside_note_ += " It was set aside as " + aside + ".";
  return true;
}

void Documents::retry() {
  std::erase_if(unsaved_, [&](const Document& held) { return write(held, Flush::now); });
}

std::vector<Document> Documents::gather() {
  std::vector<Document> all;
  for (const std::string& name : list("")) {
    if (auto text = stored_text(name)) {
      all.push_back({name, std::move(*text)});
    }
  }
  return all;
}

void Documents::adopt(const Document& stored) {
  constexpr std::size_t longest_stem = 100;
  if (const auto own = stored_text(stored.name); own != stored.text) {
    put(own ? stored.name.substr(0, longest_stem) + "-" + format::checksum_of(stored.text)
            : stored.name,
        stored.text, Flush::now);
  }
}

std::string_view Documents::failure() const {
  return unsaved_.empty() ? std::string_view() : failure_;
}

std::optional<std::string> Documents::stored_text(std::string_view name) {
  if (const auto held = std::ranges::find(unsaved_, name, &Document::name);
      held != unsaved_.end()) {
    return held->text;
  }
  auto text = platform_.load(name);
  return text ? std::move(*text) : std::nullopt;
}

bool Documents::put(std::string_view name, std::string stored, Flush flush) {
  forget(name);
  Document document{std::string(name), std::move(stored)};
  const bool written = write(document, flush);
  if (!written) {
    unsaved_.push_back(std::move(document));
  }
  return written;
}

bool Documents::write(const Document& stored, Flush flush) {
  const auto earlier = platform_.load(stored.name);
  if (!earlier) {
    failure_ = earlier.error().message;
    return false;
  }
  if (earlier->has_value()) {
    if (const auto text = format::unseal(**earlier);
        !text && !set_aside(stored.name, text.error())) {
      failure_ = why_not_set_aside(**earlier);
      return false;
    }
  }
  const auto error = flush == Flush::now ? platform_.store(stored.name, stored.text)
                                         : platform_.store_in_passing(stored.name, stored.text);
  if (error) {
    failure_ = error->message;
  }
  return !error;
}

void Documents::forget(std::string_view name) {
  std::erase_if(unsaved_, [&](const Document& held) { return held.name == name; });
}

}  // namespace rockfall::app
