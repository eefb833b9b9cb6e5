#include "app/save_keeper.hpp"

#include "cave/hash.hpp"

namespace rockfall::app {
namespace {

constexpr std::string_view save_name = "save";

// Named after its contents, so that no save that was set aside replaces another.
std::string aside_name(std::string_view text) {
  Hash hash;
  hash.add_text(text);
  return "save-set-aside-" + hex_of(hash.value());
}

}  // namespace

SaveKeeper::SaveKeeper(Platform& platform) : platform_(platform) {
  save_ = load().value_or(format::Save{});
}

void SaveKeeper::keep(const format::Save& changed) {
  if (changed == save_) {
    return;
  }
  save_ = changed;
  if (const auto stored = load()) {
    format::merge_records(save_, *stored);
    const auto error = platform_.store(save_name, format::write_save(save_));
    trouble_ = error ? "Could not save: " + error->message : "";
  }
}

std::optional<format::Save> SaveKeeper::load() {
  const auto text = platform_.load(save_name);
  if (!text) {
    trouble_ = "Could not save: " + text.error().message;
    return std::nullopt;
  }
  if (!text->has_value()) {
    return format::Save{};
  }
  const auto save = format::read_save(**text);
  if (save) {
    return *save;
  }
  const std::string aside = aside_name(**text);
  trouble_ = "The save could not be opened: " + save.error().message;
  if (platform_.store(aside, **text)) {
    return std::nullopt;
  }
  trouble_ += ". It was set aside as " + aside + ".";
  return format::Save{};
}

}  // namespace rockfall::app
