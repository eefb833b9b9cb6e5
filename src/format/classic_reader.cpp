#include "format/classic_reader.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/cave_file.hpp"
#include "format/classic_map.hpp"
#include "format/classic_objects.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::CellBox;

// GDash ignores a tag that it does not know, so the settings inside one still count.
void collect_lines(const Section& section, std::vector<const Line*>& lines) {
  for (const Line& line : section.lines) {
    lines.push_back(&line);
  }
  for (const Section& child : section.sections) {
    if (!is_standard_section(child.name)) {
      collect_lines(child, lines);
    }
  }
}

std::vector<const Line*> lines_of(const Section& cave) {
  std::vector<const Line*> lines;
  collect_lines(cave, lines);
  return lines;
}

bool gives_size(LineList lines) {
  return std::ranges::any_of(lines,
                             [](const Line* line) { return same_word(line->key(), "Size"); });
}

bool is_old(const InheritedSettings& inherited) {
  return inherited.version == nullptr || inherited.version->value() == "0.32";
}

// An old intermission is the top left quarter of a whole cave.
void wall_in(classic::Cave& cave) {
  constexpr Point shown{19, 11};
  constexpr Point corner{39, 21};
  cave.size = {corner.x + 1, corner.y + 1};
  cave.looks.window = CellBox{{}, shown};
  for (const Point from : {Point{0, shown.y}, Point{shown.x, 0}}) {
    cave.drawings.emplace_back(classic::draw::Rectangle{{from, corner}, cave.border, cave.border});
  }
}

// The part of the window that lies in the cave. Nothing if that is all of the cave, or none of it.
std::optional<CellBox> fitted(CellBox window, Size size) {
  const Point last{size.width - 1, size.height - 1};
  const CellBox box{{std::max(window.low.x, 0), std::max(window.low.y, 0)},
                    {std::min(window.high.x, last.x), std::min(window.high.y, last.y)}};
  const bool empty = box.low.x > box.high.x || box.low.y > box.high.y;
  return empty || box == CellBox{{}, last} ? std::nullopt : std::optional(box);
}

// The keys that `Cave::first_text` leaves out of [game]. A new key must be added here.
bool is_later_setting(const Line& line) {
  return is_among(
      line.key(),
      "BladderProperties BiterProperties Amoeba2Time Amoeba2GrowthProb Amoeba2Threshold "
      "Amoeba2Properties.explode GravityAffectsAll GravitationSwitchActive GravitationChangeDelay "
      "SkeletonsForPot SkeletonsWorthDiamonds Nut.whencrushed PushingMegaStonesAfterSweet "
      "MagicWallProperties.nutto MagicWallProperties.megastoneto MagicWallProperties.nitropackto "
      "MagicWallProperties.flyingstoneto MagicWallProperties.flyingdiamondto AltFireflyExplodeTo "
      "AltButterflyExplodeTo StoneflyExplodeTo DragonflyExplodeTo ReplicatorActive "
      "ReplicatorDelayFrame WaterProperties.doesnotflowdown RocketLauncher.infinite "
      "PneumaticHammer.frames PneumaticHammer.wallsreappear PneumaticHammer.wallsreappearframes "
      "ConveyorBeltActive ConveyorBeltDirection.changed");
}

// Kept replays are found by a checksum of the text, so the same cave must always give the same.
void write_texts(const Section& section, const InheritedSettings& inherited, classic::Cave& into) {
  Section file = wrapper_for(inherited);
  file.sections.back().add(without_results(section));
  into.text = write_tree(file);
  if (std::erase_if(file.sections.back().lines, is_later_setting) > 0) {
    file.sections.back().sections.back().lines_before = file.sections.back().lines.size();
    into.first_text = write_tree(file);
  }
}

}  // namespace

Result<classic::Cave> read_classic_cave(const Section& section, const InheritedSettings& inherited,
                                        int level, std::uint32_t seed, Omissions& omissions) {
  if (level < 1 || level > classic::levels) {
    return Error{"there is no level " + std::to_string(level) + "; levels go from 1 to " +
                     std::to_string(classic::levels),
                 section.line};
  }
  if (inherited.bytes > limits::inherited_bytes) {
    return Error{"[mapcodes] and the settings in [game] are longer than the limit of " +
                     with_commas(limits::inherited_bytes) + " bytes",
                 section.line};
  }
  classic::Cave cave{
      .name = std::string(section.value("Name").value_or("")), .level = level, .seed = seed};
  const Section* map = section.section("map");
  const bool has_map = map != nullptr && !map->lines.empty();
  const std::vector<const Line*> settings = inherited.settings();
  const std::vector<const Line*> own_lines = lines_of(section);
  read_classic_settings(settings, own_lines, cave, omissions);
  if (std::optional<Error> error = check_sides(cave.size.width, cave.size.height, section.line)) {
    return std::move(*error);
  }
  if (const Direction gravity = cave.settings.gravity.start; !is_straight(gravity)) {
    return Error{std::string(gravity == Direction::none ? "this cave has no gravity"
                                                        : "this cave's gravity is diagonal") +
                     ", and things can only fall down, left, up or right",
                 section.line};
  }
  if (has_map) {
    note_misfit(*map, cave.size, gives_size(settings) || gives_size(own_lines), omissions);
    Result<classic::Pieces> cells = read_classic_map(*map, inherited.map_codes(), cave, omissions);
    if (!cells) {
      return cells.error();
    }
    cave.map = std::move(*cells);
  }
  if (const Result<std::int64_t> drawn = read_objects(section, cave, omissions); !drawn) {
    return drawn.error();
  }
  if (is_old(inherited) && cave.settings.intermission && !has_map) {
    wall_in(cave);
  }
  if (cave.looks.window) {
    cave.looks.window = fitted(*cave.looks.window, cave.size);
  }
  write_texts(section, inherited, cave);
  return cave;
}

std::int64_t cells_to_set_up(const Section& section, const InheritedSettings& inherited) {
  classic::Cave cave{.size = read_classic_size(inherited.settings(), lines_of(section))};
  if (check_sides(cave.size.width, cave.size.height, section.line)) {
    return 0;
  }
  Omissions unwanted(0);
  const Result<std::int64_t> drawn = read_objects(section, cave, unwanted);
  return drawn ? cave.size.area() + *drawn : 0;
}

}  // namespace rockfall::format
