#include "editor/palette.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cave/cell.hpp"

namespace rockfall::editor {
namespace {

using enum classic::Element;

constexpr std::array own_brushes{dirt,         space,      boulder,       diamond,
                                 wall,         steel,      entrance,      exit,
                                 firefly_left, firefly_up, firefly_right, firefly_down};

constexpr bool has_brush(const CellFacts& cell) {
  return std::ranges::any_of(own_brushes, [&](Brush brush) {
    return is_mapped(brush) && symbol_of(brush) == cell.symbol;
  });
}

// The editor could not open a cave that held a cell with no brush.
static_assert(std::ranges::all_of(cell_table, has_brush));

// These come next under the classic rules, since a small screen shows only the first few.
constexpr std::array common_brushes{butterfly_left,
                                    butterfly_up,
                                    butterfly_right,
                                    butterfly_down,
                                    amoeba,
                                    magic_wall,
                                    slime,
                                    wall_growing_sideways,
                                    wall_growing_upright,
                                    wall_growing_everywhere,
                                    doll,
                                    hidden_exit};

// A later element is listed with its look, in this order.
constexpr std::array later_rocks{Thing::nut,
                                 Thing::nitro,
                                 Thing::mega_boulder,
                                 Thing::flying_boulder,
                                 Thing::flying_diamond,
                                 Thing::chasing_boulder,
                                 Thing::dirt_ball,
                                 Thing::loose_dirt,
                                 Thing::bubble,
                                 Thing::spout,
                                 Thing::lava,
                                 Thing::water};
constexpr std::array later_walls{Thing::square_wall, Thing::loose_wall,  Thing::walled_treasure,
                                 Thing::wall_slope,  Thing::steel_slope, Thing::dirt_slope};
constexpr std::array later_creatures{Thing::biter,     Thing::dragonfly,    Thing::stonefly,
                                     Thing::ember_fly, Thing::moth,         Thing::cow,
                                     Thing::ghost,     Thing::second_amoeba};
constexpr std::array later_devices{
    Thing::door_key, Thing::door,        Thing::teleporter,    Thing::gravity_switch,
    Thing::pot,      Thing::skeleton,    Thing::replicator,    Thing::replicator_switch,
    Thing::belt,     Thing::belt_switch, Thing::belt_reverser, Thing::biter_switch,
    Thing::hammer,   Thing::launcher,    Thing::rocket};

// A sheet stands still, so a falling thing looks like a resting one.
bool looks_like_an_earlier_element(Brush brush) {
  Tile look = facts_of(brush).look;
  look.falling = false;
  const auto first = std::ranges::find(classic::table::rows, look, &classic::Facts::look);
  return first != classic::table::rows.end() && first->element != brush;
}

// Such an element is offered only in settings.
bool is_passing(Brush brush) {
  const classic::Facts& facts = facts_of(brush);
  return facts.behaviour == classic::Behaviour::age ||
         facts.behaviour == classic::Behaviour::detonate || (is_later(brush) && facts.look.falling);
}

// Every element that has a label, with the brushes first, group by group.
class OfferedElements {
 public:
  OfferedElements() {
    list_.reserve(classic::element_count);  // The groups point into it.
    add_original_brushes();
    close_group("group-classic", "Classic");
    add_group("group-rocks", "Rocks", later_rocks);
    add_group("group-walls", "Walls", later_walls);
    add_group("group-creatures", "Creatures", later_creatures);
    add_group("group-devices", "Devices", later_devices);
    add_all([](Brush brush) { return brush != none; });
  }

  [[nodiscard]] std::span<const Brush> all() const { return list_; }
  [[nodiscard]] std::span<const Brush> brushes() const { return all().first(brushes_); }
  [[nodiscard]] std::span<const BrushGroup> groups() const { return groups_; }

 private:
  void add(Brush brush) {
    if (!facts_of(brush).label.empty() && std::ranges::count(list_, brush) == 0) {
      list_.push_back(brush);
    }
  }

  template <typename Suits>
  void add_all(Suits suits) {
    for (const Brush brush : classic::all_elements) {
      if (suits(brush)) {
        add(brush);
      }
    }
  }

  void add_original_brushes() {
    list_.assign(own_brushes.begin(), own_brushes.end());
    list_.insert(list_.end(), common_brushes.begin(), common_brushes.end());
    for (const bool disguised : {false, true}) {
      add_all([&](Brush brush) {
        return !is_later(brush) && !is_passing(brush) && is_disguised(brush) == disguised;
      });
    }
  }

  void add_group(std::string_view id, std::string_view name, std::span<const Thing> looks) {
    for (const Thing thing : looks) {
      add_all(
          [&](Brush brush) { return facts_of(brush).look.thing == thing && !is_passing(brush); });
    }
    close_group(id, name);
  }

  void close_group(std::string_view id, std::string_view name) {
    groups_.push_back({id, name, all().subspan(brushes_)});
    brushes_ = list_.size();
  }

  std::vector<Brush> list_;
  std::vector<BrushGroup> groups_;
  std::size_t brushes_ = 0;
};

const OfferedElements& offered() {
  static const OfferedElements elements;
  return elements;
}

}  // namespace

std::span<const Brush> own_palette() {
  return own_brushes;
}

std::span<const Brush> classic_palette() {
  return offered().brushes();
}

std::span<const BrushGroup> classic_groups() {
  return offered().groups();
}

std::span<const Brush> elements_for_settings() {
  return offered().all();
}

bool is_disguised(Brush brush) {
  static const auto disguised = [] {
    std::array<bool, classic::element_count> all{};
    std::ranges::transform(classic::all_elements, all.begin(), [](Brush each) {
      return has_trait(each, classic::trait::masked) || looks_like_an_earlier_element(each);
    });
    return all;
  }();
  return disguised[static_cast<std::size_t>(brush)];
}

}  // namespace rockfall::editor
