#include "play/problems.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "classic/engine.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"

namespace rockfall::play {
namespace {

using classic::Element;

// A reason why a cave cannot be won, and what in its file is to blame.
struct Flaw {
  std::string message;
  std::string_view key;    // Of the setting to blame, if any.
  std::optional<int> row;  // Of the map, if no setting is to blame.
};

classic::Elements start_elements(const classic::Cave& cave) {
  const classic::Pieces pieces = classic::start_grid(cave);
  classic::Elements elements(pieces.size());
  std::ranges::transform(pieces.values(), elements.values().begin(), &classic::Piece::element);
  return elements;
}

bool brings_miner(Element element) {
  return element == Element::entrance || has_trait(element, classic::trait::person);
}

bool is_open_exit(Element element) {
  return element == Element::open_exit || element == Element::open_hidden_exit;
}

bool is_exit(Element element) {
  return facts_of(element).behaviour == classic::Behaviour::open || is_open_exit(element);
}

bool is_loose_diamond(Element element) {
  return has_trait(element, classic::trait::precious);
}

Flaw too_few_diamonds(std::int64_t quota, std::int64_t most) {
  return {"too few diamonds: the quota is " + std::to_string(quota) +
              ", but the cave can give at most " + std::to_string(most),
          format::keys::quota};
}

std::vector<Flaw> own_flaws(const Cave& cave) {
  constexpr int diamonds_in_blast = 9;
  std::vector<Flaw> flaws;
  if (!find_cell(cave.cells, Cell::exit)) {
    flaws.push_back({"the cave has no exit; put an X in the map"});
  }
  const int most_diamonds = count_cells(cave.cells, is_diamond) +
                            (diamonds_in_blast * count_cells(cave.cells, is_firefly));
  if (most_diamonds < cave.quota) {
    flaws.push_back(too_few_diamonds(cave.quota, most_diamonds));
  }
  return flaws;
}

// Whether a setting makes something turn into another thing than usual, which might be a diamond or
// an exit. The magic wall, the amoeba and the like are left out, since they must be there to act.
bool has_unusual_effects(const classic::Settings& settings) {
  const classic::Settings usual;
  classic::BlastRules blasts = settings.blasts;
  blasts.brief = usual.blasts.brief;
  const auto moves_alike = [](const classic::RockRules& rock, const classic::RockRules& other) {
    return rock.moving == other.moving && rock.stopped == other.stopped;
  };
  return !moves_alike(settings.boulder, usual.boulder) ||
         !moves_alike(settings.diamond, usual.diamond) || blasts != usual.blasts ||
         settings.miner.snap_leaves != usual.miner.snap_leaves ||
         settings.flies.firefly_blast != usual.flies.firefly_blast;
}

bool may_make_diamonds(Element element) {
  constexpr std::array makers{Thing::magic_wall,     Thing::butterfly, Thing::amoeba,
                              Thing::slime,          Thing::acid,      Thing::new_diamond,
                              Thing::trapped_diamond};
  // So many of the later elements can lead to a diamond that none of them is ruled out.
  return std::ranges::count(makers, facts_of(element).look.thing) > 0 || is_later(element);
}

// A quota of 0 or less is added to the diamonds that there are at the start signal, so the cave is
// played until then. Nothing if that would take long.
std::optional<std::int64_t> quota_at_start(const classic::Cave& cave) {
  constexpr int most_cell_frames = 40'000;
  classic::State state = classic::start(cave);
  const int most_frames = most_cell_frames / cave.size.area();
  for (Events unheard; !state.started && state.frames < most_frames; unheard.clear()) {
    classic::run_frame(state, {}, unheard);
  }
  return state.started ? std::optional(state.quota) : std::nullopt;
}

std::optional<Flaw> quota_flaw(const classic::Cave& cave, const classic::Elements& cells) {
  const std::int64_t quota = cave.settings.scoring.quota;
  const std::int64_t diamonds = std::ranges::count_if(cells.values(), is_loose_diamond);
  const bool none_are_made = !has_unusual_effects(cave.settings) &&
                             std::ranges::none_of(cells.values(), may_make_diamonds);
  if (quota > 0) {
    return none_are_made && diamonds < quota ? std::optional(too_few_diamonds(quota, diamonds))
                                             : std::nullopt;
  }
  if (diamonds + quota > 0 || (!none_are_made && quota_at_start(cave) != 0)) {
    return std::nullopt;
  }
  return Flaw{
      "the exit can never open: a quota of 0 or less is added to the diamonds at the start, "
      "which makes 0 here, and only taking a diamond opens a classic exit",
      format::keys::quota};
}

// Adds what keeps every entrance, or every exit, from being of use.
void add_door_flaws(const classic::Cave& cave, const classic::Elements& cells,
                    bool (*is_door)(Element), const std::string& door, std::vector<Flaw>& flaws) {
  const classic::CellBox window =
      cave.looks.window.value_or(classic::CellBox{{}, {cave.size.width - 1, cave.size.height - 1}});
  std::optional<int> row;
  bool any_works = false;
  bool any_is_shown = false;
  for (const Point at : cells.points()) {
    if (is_door(cells[at])) {
      row = row.value_or(at.y);
      const bool scanned = cave.settings.edges.scanned || (at.y > 0 && at.y < cells.height() - 1);
      any_works = any_works || scanned || is_open_exit(cells[at]);
      any_is_shown = any_is_shown || (at.x >= window.low.x && at.x <= window.high.x &&
                                      at.y >= window.low.y && at.y <= window.high.y);
    }
  }
  if (!row) {
    flaws.push_back({"the cave starts with no " + door});
    return;
  }
  if (!any_works) {
    flaws.push_back({.message = "the " + door +
                                " can never open: it is in the top or bottom row, which is not "
                                "scanned under Engine=PLCK or BorderProperties.scan=false",
                     .row = row});
  }
  if (!any_is_shown) {
    flaws.push_back(
        {"the " + door + " is outside the part of the cave that is shown", format::keys::size});
  }
}

std::vector<Flaw> flaws_of(const AnyCave& any) {
  if (const Cave* own = any.own()) {
    return own_flaws(*own);
  }
  const classic::Cave& cave = *any.classic();
  const classic::Elements cells = start_elements(cave);
  std::vector<Flaw> flaws;
  add_door_flaws(cave, cells, brings_miner, "entrance", flaws);
  add_door_flaws(cave, cells, is_exit, "exit", flaws);
  if (std::ranges::any_of(cells.values(), is_exit) &&
      std::ranges::none_of(cells.values(), is_open_exit)) {
    if (std::optional<Flaw> flaw = quota_flaw(cave, cells)) {
      flaws.push_back(std::move(*flaw));
    }
  }
  return flaws;
}

int line_of(const Flaw& flaw, const format::CaveEntry& entry) {
  const format::Section* map = entry.section->section("map");
  if (flaw.row && map != nullptr && *flaw.row < std::ssize(map->lines)) {
    return map->lines[*flaw.row].number;
  }
  for (const format::Section* section : {entry.section, &entry.defaults}) {
    if (const format::Line* line = flaw.key.empty() ? nullptr : section->find(flaw.key)) {
      return line->number;
    }
  }
  return entry.section->line;
}

// Whether the miner or a rock could ever be in this cell.
bool may_be_entered(Element element) {
  constexpr std::array barriers{Thing::steel,        Thing::wall,          Thing::magic_wall,
                                Thing::growing_wall, Thing::growing_steel, Thing::exit,
                                Thing::wall_slope,   Thing::steel_slope,   Thing::square_wall,
                                Thing::belt};
  return (facts_of(element).traits & classic::trait::diggable) != 0 ||
         std::ranges::count(barriers, facts_of(element).look.thing) == 0;
}

}  // namespace

CaveReport report_on(const format::CaveEntry& entry, int level) {
  format::Omissions omissions;
  const Result<AnyCave> cave = format::read_any_cave(entry, level, 0, omissions);
  CaveReport report{.playable = static_cast<bool>(cave)};
  if (cave) {
    for (Flaw& flaw : flaws_of(*cave)) {
      const int line = line_of(flaw, entry);
      report.problems.push_back({std::move(flaw.message), line});
    }
  } else {
    report.problems.push_back(cave.error());
  }
  format::Omissions broken_replays;
  for (const format::Section* replay : format::replays_in(*entry.section)) {
    if (const std::optional<Error> error = format::check_replay(*replay)) {
      broken_replays.add(error->line, error->message);
    }
  }
  for (const std::vector<Error>& more : {broken_replays.list(), omissions.list()}) {
    report.problems.insert(report.problems.end(), more.begin(), more.end());
  }
  return report;
}

std::vector<Error> problems_in(const format::CaveEntry& entry, int level) {
  return report_on(entry, level).problems;
}

std::string sentence_of(const Error& problem) {
  std::string sentence = problem.message + ".";
  if (problem.line > 0) {
    return "Line " + std::to_string(problem.line) + ": " + sentence;
  }
  if (sentence.front() >= 'a' && sentence.front() <= 'z') {
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  }
  return sentence;
}

std::vector<std::string> problems_of(const AnyCave& cave) {
  std::vector<std::string> problems;
  for (Flaw& flaw : flaws_of(cave)) {
    problems.push_back(std::move(flaw.message));
  }
  return problems;
}

std::vector<std::string> details_of(const AnyCave& cave) {
  const classic::Cave* classic = cave.classic();
  if (classic == nullptr) {
    return {};
  }
  const classic::Elements cells = start_elements(*classic);
  const classic::Settings& settings = classic->settings;
  const classic::Edges edges = settings.edges;
  const Point last{cells.width() - 1, cells.height() - 1};
  const auto joins = [&](Point from, Point to) {
    return may_be_entered(cells[from]) && may_be_entered(cells[to]);
  };
  bool wraps_upright = false;
  for (int x = 0; x <= last.x; ++x) {
    wraps_upright = wraps_upright || joins({x, last.y}, {x, 0});
  }
  bool wraps_sideways = false;
  for (int y = 0; y <= last.y; ++y) {
    const int next_row = edges.line_shift ? (y + 1) % cells.height() : y;
    wraps_sideways = wraps_sideways || joins({last.x, y}, {0, next_row});
  }

  std::vector<std::string> details;
  if (settings.timing.pal) {
    details.emplace_back("A second on this cave's clock lasts 1.2 seconds, as on a PAL machine.");
  }
  if (wraps_upright && edges.scanned) {
    details.emplace_back(
        "The bottom edge joins the top. A boulder falls across that seam a frame early, so it can "
        "crush you where you would escape elsewhere, as it does in GDash.");
  }
  if (wraps_sideways) {
    details.emplace_back(edges.line_shift ? "The right edge joins the left, one row further down."
                                          : "The right edge joins the left.");
  }
  return details;
}

}  // namespace rockfall::play
