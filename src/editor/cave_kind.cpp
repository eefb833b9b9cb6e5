#include "editor/cave_kind.hpp"

#include <array>
#include <optional>

#include "format/bdcff.hpp"
#include "format/cave_keys.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

struct RulesetRow {
  std::string_view label;
  std::string_view word;
  const CaveKind& (*kind)();
};

const RulesetRow& row_of(Ruleset ruleset) {
  // The rows are in the order of `Ruleset`.
  static constexpr auto rows = std::to_array<RulesetRow>({
      {"Rockfall", "rockfall", rockfall_kind},
      {"Dash", "dash", dash_kind},
      {"Classic", "", classic_kind},
  });
  return rows[static_cast<std::size_t>(ruleset)];
}

}  // namespace

const CaveKind& kind_of(Ruleset ruleset) {
  return row_of(ruleset).kind();
}

Ruleset ruleset_of(const format::Section& cave) {
  const std::optional<std::string_view> word = cave.value(format::keys::rules);
  if (!word) {
    return Ruleset::classic;
  }
  return format::same_word(format::without_remark(*word), word_of(Ruleset::dash))
             ? Ruleset::dash
             : Ruleset::rockfall;
}

std::string_view label_of(Ruleset ruleset) {
  return row_of(ruleset).label;
}

std::string_view word_of(Ruleset ruleset) {
  return row_of(ruleset).word;
}

std::span<const Brush> palette_for(Ruleset ruleset) {
  return kind_of(ruleset).facts().palette;
}

Tile tile_of(Brush brush, Ruleset ruleset) {
  const bool is_entrance = brush == Brush::entrance;
  return facts_of(is_entrance ? kind_of(ruleset).facts().entrance_looks_like : brush).look;
}

}  // namespace rockfall::editor
