// How the editor treats a cave under the Dash or Rockfall rules.
#include <algorithm>
#include <memory>
#include <string>

#include "cave/classic/symbols.hpp"
#include "cave/limits.hpp"
#include "editor/cave_kind.hpp"
#include "editor/maps.hpp"
#include "editor/quota_search.hpp"
#include "format/cave_keys.hpp"

namespace rockfall::editor {
namespace {

Brush nearest_own(Brush brush) {
  if (std::ranges::count(own_palette(), brush) != 0) {
    return brush;
  }
  const Tile look = facts_of(brush).look;
  if (brush == Brush::hidden_exit) {
    return Brush::exit;
  }
  for (const Brush own : own_palette()) {
    if (facts_of(own).look.thing == look.thing && facts_of(own).look.facing == look.facing) {
      return own;
    }
  }
  switch (look.thing) {
    case Thing::butterfly:
    case Thing::ember_fly:
    case Thing::moth:
    case Thing::stonefly:
    case Thing::dragonfly:
      return facing(Brush::firefly_left, look.facing);
    case Thing::nut:
    case Thing::mega_boulder:
    case Thing::flying_boulder:
    case Thing::chasing_boulder:
      return Brush::boulder;
    case Thing::flying_diamond:
      return Brush::diamond;
    case Thing::magic_wall:
    case Thing::loose_wall:
    case Thing::square_wall:
    case Thing::wall_slope:
    case Thing::walled_treasure:
    case Thing::growing_wall:
      return Brush::wall;
    case Thing::growing_steel:
    case Thing::steel_slope:
      return Brush::steel;
    default:
      return Brush::dirt;
  }
}

class OwnKind final : public CaveKind {
 public:
  explicit OwnKind(Ruleset ruleset)
      : CaveKind({.palette = own_palette(),
                  .entrance_looks_like = Brush::miner,
                  .new_size = {20, 18},
                  .new_seconds = 90}),
        ruleset_(ruleset) {}

  // The map is shown even if it has no miner or a ragged edge, but not if a symbol is unknown.
  [[nodiscard]] Sheet sheet_of_unplayable(const Section& cave) const override {
    const Section* map = cave.section("map");
    if (map == nullptr) {
      return {};
    }
    Map rows;
    for (const format::Line& row : map->lines) {
      rows.push_back(row.text.substr(0, limits::cave_side));
    }
    Sheet sheet = classic::elements_of_map(rows);
    const auto is_own = [](Brush brush) { return std::ranges::count(own_palette(), brush) > 0; };
    return std::ranges::all_of(sheet.values(), is_own) ? sheet : Sheet{};
  }

  // These rules allow one miner. The one that stays is the first that was not there before.
  [[nodiscard]] Sheet fitted(Sheet sheet, const Sheet& before) const override {
    std::vector<Point> miners;
    for (const Point at : sheet.points()) {
      sheet[at] = nearest_own(sheet[at]);
      if (sheet[at] == Brush::entrance) {
        miners.push_back(at);
        sheet[at] = Brush::dirt;
      }
    }
    if (!miners.empty()) {
      const auto added = std::ranges::find_if(
          miners, [&](Point at) { return before.value_or(at, Brush::none) != Brush::entrance; });
      sheet[added == miners.end() ? miners.front() : *added] = Brush::entrance;
    }
    return sheet;
  }

  [[nodiscard]] bool is_drawn(const Section& /*cave*/) const override { return false; }

  [[nodiscard]] std::vector<Field> fields(const format::CaveEntry& entry, int /*level*/,
                                          Size size) const override {
    constexpr int longest_clock = 999;
    constexpr int shortest_tick = 20;
    constexpr int longest_tick = 999;
    const auto field = [&](const FieldName& name, int least, int most) {
      return number_field(name, own_number(entry, name.key), least, most);
    };
    return {field({format::keys::quota, "Quota", "Diamonds that open the exit."}, 0, size.area()),
            field({format::keys::seconds, "Clock", "Seconds to reach the exit."}, 1, longest_clock),
            field({format::keys::tick_ms, "Speed",
                   "Milliseconds for a rock to fall a cell: less is faster."},
                  shortest_tick, longest_tick)};
  }

  void put_field(Section& section, const format::CaveEntry& /*entry*/, LevelChoice /*levels*/,
                 const Field& field) const override {
    put(section, field.key, field.value);
  }

  [[nodiscard]] bool levels_differ(const format::CaveEntry& /*entry*/) const override {
    return false;
  }

  void adopt(Section& section, const format::CaveEntry& /*entry*/,
             const Sheet& /*sheet*/) const override {
    put(section, format::keys::rules, word_of(ruleset_));
  }

  // Every kind can read this one's quota, clock and speed as they stand.
  void release(Section& /*section*/, const View& /*start*/, const Sheet& /*sheet*/) const override {
  }

  // A proof in Dash moves only while the cave is at rest, and a firefly never rests.
  [[nodiscard]] std::string_view obstacle_to_proof(const View& start) const override {
    const bool has_firefly =
        std::ranges::count(start.tiles.values(), Thing::firefly, &Tile::thing) > 0;
    return has_firefly && !start.diamonds_crush ? "Dash has no proof while a firefly lives" : "";
  }

  [[nodiscard]] std::unique_ptr<QuotaSearch> quota_search(const AnyCave& cave) const override {
    return std::make_unique<QuotaSearch>(*cave.own());
  }

 private:
  Ruleset ruleset_;
};

}  // namespace

const CaveKind& rockfall_kind() {
  static const OwnKind kind(Ruleset::rockfall);
  return kind;
}

const CaveKind& dash_kind() {
  static const OwnKind kind(Ruleset::dash);
  return kind;
}

}  // namespace rockfall::editor
