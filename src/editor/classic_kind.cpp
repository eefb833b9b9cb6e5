// How the editor treats a cave under the classic rules.
#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "cave/limits.hpp"
#include "classic_solver/proof.hpp"
#include "editor/cave_kind.hpp"
#include "editor/classic_form.hpp"
#include "editor/maps.hpp"
#include "editor/quota_search.hpp"
#include "format/cave_keys.hpp"

namespace rockfall::editor {
namespace {

constexpr std::string_view diamond_value_key = "DiamondValue";
constexpr std::string_view usual_diamond_value = "10 20";

class ClassicKind final : public CaveKind {
 public:
  ClassicKind()
      : CaveKind({.has_levels = true,
                  .palette = classic_palette(),
                  .groups = classic_groups(),
                  .new_size = classic::Cave{}.size,
                  .new_seconds = 150,
                  .least_quota = 1,
                  .has_map_codes = true,
                  .proofs_state_result = true}) {}

  // Such a cave is past a limit or has no usable gravity, and so has no start grid.
  [[nodiscard]] Sheet sheet_of_unplayable(const Section& /*cave*/) const override { return {}; }

  [[nodiscard]] Sheet fitted(Sheet sheet, const Sheet& /*before*/) const override { return sheet; }

  [[nodiscard]] bool is_drawn(const Section& cave) const override {
    const Section* map = cave.section("map");
    const auto draws = [](const Section* objects) {
      return !objects->lines.empty() || !objects->sections.empty();
    };
    return map == nullptr || map->lines.empty() ||
           std::ranges::any_of(cave.sections_named("objects"), draws);
  }

  [[nodiscard]] std::vector<Field> fields(const format::CaveEntry& entry, int level,
                                          Size /*size*/) const override {
    return classic_fields(entry, level);
  }

  void put_field(Section& section, const format::CaveEntry& entry, LevelChoice levels,
                 const Field& field) const override {
    put_classic_field(section, entry, levels, field);
  }

  [[nodiscard]] bool levels_differ(const format::CaveEntry& entry) const override {
    std::optional<std::tuple<int, int, int, int>> first;
    for (int level = 1; level <= classic::levels; ++level) {
      if (const std::optional<classic::Cave> cave = classic_cave_at(entry, level)) {
        const classic::Timing& timing = cave->settings.timing;
        const std::tuple<int, int, int, int> numbers(cave->settings.scoring.quota, timing.seconds,
                                                     timing.frame_ms, timing.delay);
        if (first.value_or(numbers) != numbers) {
          return true;
        }
        first = numbers;
      }
    }
    return false;
  }

  void adopt(Section& section, const format::CaveEntry& entry, const Sheet& sheet) const override {
    remove_lines(section, format::keys::rules);
    // Without this line, the cave's diamonds would score nothing.
    if (!section.value(diamond_value_key) && !entry.defaults.value(diamond_value_key)) {
      put(section, diamond_value_key, usual_diamond_value);
    }
    // Under these rules a quota of 0 asks for every diamond, so the nearest quota to none is 1.
    if (own_number(entry, format::keys::quota) == 0 &&
        std::ranges::count(sheet.values(), Brush::diamond) > 0) {
      put(section, format::keys::quota, "1");
    }
  }

  // The quota, the clock and the speed become single numbers: those of the level in view.
  void release(Section& section, const View& start, const Sheet& sheet) const override {
    const auto put_number = [&](std::string_view key, std::int64_t number, int least, int most) {
      put(section, key, std::to_string(std::clamp<std::int64_t>(number, least, most)));
    };
    const int quota = start.status.quota;
    const std::int64_t diamonds = std::ranges::count(sheet.values(), Brush::diamond);
    const std::int64_t tick_ms = start.tick.thirds / milliseconds(1).thirds;
    put_number(format::keys::quota, quota > 0 ? quota : diamonds + quota, 0, sheet.size().area());
    put_number(format::keys::seconds, start.status.seconds_left, 1, limits::cave_seconds);
    put_number(format::keys::tick_ms, tick_ms, 1, limits::tick_ms);
    remove_lines(section, format::keys::size);
    // Other rules ignore this line. A value that the author chose is kept, for a change back.
    if (section.value(diamond_value_key) == usual_diamond_value) {
      remove_lines(section, diamond_value_key);
    }
  }

  [[nodiscard]] std::string_view obstacle_to_proof(const View& start) const override {
    const bool too_fast = start.tick < milliseconds(classic_solver::shortest_frame);
    return too_fast ? "The cave runs too fast for a proof" : "";
  }

  [[nodiscard]] std::unique_ptr<QuotaSearch> quota_search(const AnyCave& /*cave*/) const override {
    return nullptr;
  }
};

}  // namespace

const CaveKind& classic_kind() {
  static const ClassicKind kind;
  return kind;
}

}  // namespace rockfall::editor
