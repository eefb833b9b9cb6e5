#include "editor/sheet.hpp"

#include <array>

namespace rockfall::editor {
namespace {

struct Label {
  Brush brush;
  std::string_view text;
};

using enum classic::Element;

// In the palette's order, with our own rules' brushes first.
constexpr auto labels = std::to_array<Label>({
    {dirt, "Dirt"},
    {space, "Space"},
    {boulder, "Boulder"},
    {diamond, "Diamond"},
    {wall, "Brick wall"},
    {steel, "Steel wall"},
    {entrance, "Miner"},
    {exit, "Exit"},
    {firefly_left, "Firefly, facing left"},
    {firefly_up, "Firefly, facing up"},
    {firefly_right, "Firefly, facing right"},
    {firefly_down, "Firefly, facing down"},
    {butterfly_left, "Butterfly, facing left"},
    {butterfly_up, "Butterfly, facing up"},
    {butterfly_right, "Butterfly, facing right"},
    {butterfly_down, "Butterfly, facing down"},
    {amoeba, "Amoeba"},
    {magic_wall, "Magic wall"},
    {slime, "Slime"},
    {wall_growing_sideways, "Wall, growing sideways"},
    {wall_growing_upright, "Wall, growing up and down"},
    {wall_growing_everywhere, "Wall, growing every way"},
    {doll, "Voodoo doll"},
    {hidden_exit, "Hidden exit"},
    {falling_boulder, "Falling boulder"},
    {falling_diamond, "Falling diamond"},
    {acid, "Acid"},
    {bomb, "Bomb"},
    {box, "Box"},
    {clock, "Clock"},
    {sweet, "Sweet"},
    {key, "Key"},
    {trapped_diamond, "Trapped diamond"},
    {fly_switch, "Fly switch"},
    {wall_switch, "Wall switch"},
    {steel_growing_sideways, "Steel, growing sideways"},
    {steel_growing_upright, "Steel, growing up and down"},
    {steel_growing_everywhere, "Steel, growing every way"},
    {brittle_steel, "Brittle steel"},
    {false_steel, "False steel"},
    {false_wall, "False wall"},
    {other_dirt, "Other dirt"},
    {glued_dirt, "Glued dirt"},
    {glued_boulder, "Glued boulder"},
    {glued_diamond, "Glued diamond"},
    {decoy, "Decoy"},
    {gravestone, "Gravestone"},
    // Only settings name the rest.
    {explosion_1, "Blast"},
    {explosion_3, "Blast, half over"},
    {explosion_4, "Blast, fading"},
    {new_diamond_1, "Diamond forming"},
    {new_boulder_1, "Boulder forming"},
    {new_steel_1, "Steel forming"},
    {new_clock_1, "Clock forming"},
    {lit_bomb_1, "Lit bomb"},
    {bomb_blast_1, "Bomb blast"},
    {none, "Nothing"},
});
constexpr std::size_t own_brushes = 12;
constexpr std::size_t classic_brushes = 47;

static_assert(labels[classic_brushes - 1].brush == gravestone);

constexpr auto brushes = [] {
  std::array<Brush, classic_brushes> all{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    all[index] = labels[index].brush;
  }
  return all;
}();

}  // namespace

std::span<const Brush> palette_for(Ruleset ruleset) {
  return {brushes.data(), ruleset == Ruleset::classic ? brushes.size() : own_brushes};
}

std::string_view label_of(Brush brush) {
  for (const Label& label : labels) {
    if (label.brush == brush) {
      return label.text;
    }
  }
  return facts_of(brush).name;
}

std::string_view label_of(Ruleset ruleset) {
  constexpr std::array<std::string_view, 3> names{"Rockfall", "Dash", "Classic"};
  return names[static_cast<std::size_t>(ruleset)];
}

Tile tile_of(Brush brush, Ruleset ruleset) {
  return facts_of(brush == entrance && ruleset != Ruleset::classic ? miner : brush).look;
}

}  // namespace rockfall::editor
