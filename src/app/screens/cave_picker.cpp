// Chooses any cave that the player has reached, from pages of pictures.
#include "app/screens/cave_picker.hpp"

#include <algorithm>

#include "app/screens.hpp"
#include "app/session.hpp"
#include "app/slices.hpp"
#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

std::string key_of(CaveId id) {
  return std::string(name_of(id.mode)) + "-" + std::to_string(id.number);
}

std::vector<CaveId> caves_on_page(const CavePicker& picker, GridShape grid) {
  const CaveNumber before = (picker.in_view - 1) / grid.tiles() * grid.tiles();
  std::vector<CaveId> caves;
  for (int tile = 1; tile <= std::min(grid.tiles(), limits::cave_number - before); ++tile) {
    caves.push_back({picker.mode, before + tile});
  }
  return caves;
}

std::string progress_in(const CavePicker& picker, const format::Record& record, CaveNumber cave) {
  const auto steps = record.best_time(cave);
  if (steps && picker.mode == Mode::puzzle) {
    const auto par = std::ranges::find(picker.pars, cave, &std::pair<CaveNumber, int>::first);
    return "Best " + std::to_string(*steps) +
           (par != picker.pars.end() ? ", par " + std::to_string(par->second) : "");
  }
  if (steps) {
    const int tenths = *steps * 10 / steps_per_second;
    return "Best " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
  }
  if (cave == record.reached) {
    return "Next to win";
  }
  return cave < record.reached ? "Won" : "Not reached";
}

void offer_cave(MenuBuilder& menu, Session& session, const format::Record& record, CaveId id) {
  const bool reached = id.number <= record.reached;
  const ButtonLook look{.note = progress_in(session.picker(), record, id.number),
                        .picture = reached ? session.thumbnails().find(key_of(id)) : nullptr,
                        .primary = id.number == record.reached};
  if (!menu.tile(key_of(id),
                 (id.mode == Mode::puzzle ? "Puzzle " : "Cave ") + std::to_string(id.number),
                 look)) {
    return;
  }
  if (reached) {
    session.start_run(id);
  } else {
    session.tell("Not reached yet", "Win cave " + std::to_string(id.number - 1) + " to open it.");
  }
}

std::string caves_of(Mode mode) {
  return mode == Mode::puzzle ? "Puzzles" : std::string(title_of(mode)) + " caves";
}

void run_caves(MenuBuilder& menu, Session& session) {
  CavePicker& picker = session.picker();
  const format::Record record = session.saves().save().record(picker.mode);
  const GridShape grid = session.grid();
  menu.title(caves_of(picker.mode), MenuStyle::gallery);
  const std::string best = " Best score " + format::with_commas(record.best_score) + ".";
  menu.say(format::with_commas(record.reached - 1) + " won." +
           (picker.mode == Mode::puzzle ? "" : best));
  menu.columns(grid.columns);
  for (const CaveId id : caves_on_page(picker, grid)) {
    offer_cave(menu, session, record, id);
  }
  int page = (picker.in_view - 1) / grid.tiles();
  if (menu.pages(page, ((record.reached - 1) / grid.tiles()) + 1)) {
    picker.in_view = (page * grid.tiles()) + 1;
  }
  const Mode other = all_modes[(static_cast<std::size_t>(picker.mode) + 1) % all_modes.size()];
  if (menu.button("mode", caves_of(other), {.compact = true})) {
    picker.show(session, other);
    // The other mode may have more or fewer controls, and the focus stays on this one.
    session.menus().refresh();
    session.menus().focus_on("mode");
  }
  screens::back_button(menu, session, {.compact = true});
}

std::optional<CaveId> next_unpainted(Session& session) {
  for (const CaveId id : caves_on_page(session.picker(), session.grid())) {
    if (id.number <= session.saves().save().record(id.mode).reached &&
        !session.thumbnails().find(key_of(id))) {
      return id;
    }
  }
  return std::nullopt;
}

bool deal_and_paint(Session& session) {
  const std::optional<CaveId> id = next_unpainted(session);
  if (id && session.supply().prepare(*id, thinking_slice)) {
    const generator::Dealt dealt = session.supply().take(*id);
    if (id->mode == Mode::puzzle) {
      session.picker().pars.emplace_back(id->number, generator::par_of(dealt.proof));
    }
    session.thumbnails().paint(key_of(*id), dealt.cave, id->number, session.appearance());
    session.menus().refresh();
  }
  return id.has_value();
}

}  // namespace

const Screen screens::caves{.name = "caves", .run = run_caves, .work = deal_and_paint};

void screens::caves_button(MenuBuilder& menu, Session& session) {
  if (menu.button("caves", "Caves", {.compact = true})) {
    session.picker().show(session, session.picker().mode);
    session.menus().open(caves);
  }
}

void CavePicker::show(Session& session, Mode chosen) {
  mode = chosen;
  in_view = session.saves().save().record(mode).reached;
}

}  // namespace rockfall::app
