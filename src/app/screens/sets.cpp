// The list of sets, and the caves of one of them.
#include "app/courses/set_course.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const Progress& progress) {
  return std::to_string(progress.caves_won()) + " of " + std::to_string(progress.caves) +
         " won. Best score " + format::with_commas(progress.best_score) + ".";
}

void offer_set(MenuBuilder& menu, Session& session, const std::string& id) {
  Library& library = session.library();
  Progress progress = library.progress(id);
  if (id == shipped_set) {
    const SetPointer shipped = *library.open(id);
    progress.name = shipped->info().name;
    progress.caves = shipped->size();
  }
  const std::string name = progress.name.empty() ? "A set of caves" : progress.name;
  if (!menu.button("set-" + id, name,
                   {.note = summary_of(progress), .primary = id == shipped_set})) {
    return;
  }
  if (const auto opened = library.open(id)) {
    session.set_browser().show(session, *opened);
  } else {
    session.tell("That set cannot be opened", opened.error().message);
  }
}

void run_sets(MenuBuilder& menu, Session& session) {
  constexpr int per_page = 4;
  const std::vector<std::string> ids = session.library().ids();
  menu.title("Classic");
  menu.say("Drop or paste any BDCFF cave file (.bd) to play it.");
  for (const int at : menu.on_page(static_cast<int>(ids.size()), per_page)) {
    offer_set(menu, session, ids[at]);
  }
  menu.page_buttons();
  if (menu.button("open", "Open a file")) {
    ask_for_file(session);
  }
  back_button(menu, session);
}

void offer_cave(MenuBuilder& menu, Session& session, const Progress& progress, CaveNumber cave) {
  SetBrowser& browser = session.set_browser();
  ButtonLook look{.note = "Not won",
                  .picture = session.thumbnails().find(browser.picture_key(cave))};
  if (!browser.set->plays(cave)) {
    look.note = "Cannot be played";
  } else if (const Progress::Win* win = progress.win_at({cave, browser.place.level})) {
    look.note = win->score > 0 ? "Best " + format::with_commas(win->score) : "Won";
  }
  const std::string name = format::read_cave_info(browser.set->entry(cave)).name;
  const std::string number = std::to_string(cave);
  if (menu.tile("cave-" + number, name.empty() ? "Cave " + number : name, look)) {
    browser.place.cave = cave;
    session.menus().open(set_cave);
  }
}

void run_set(MenuBuilder& menu, Session& session) {
  SetBrowser& browser = session.set_browser();
  const CaveSet& shown = *browser.set;
  const GridShape grid = session.grid();
  Progress progress = session.library().progress(shown.id());
  progress.caves = shown.size();
  menu.title(shown.info().name, MenuStyle::gallery);
  const std::string& author = shown.info().author;
  menu.say((author.empty() ? "" : "By " + author + ". ") + summary_of(progress));
  if (session.library().is_unkept(shown.id())) {
    menu.say("Storage has no room for this set. It plays, but open its file again next time.");
  }
  menu.columns(grid.columns);
  for (const CaveNumber cave : browser.caves_on_page(grid.tiles())) {
    offer_cave(menu, session, progress, cave);
  }
  const Place next = shown.first_to_win(progress);
  const Place first = next.level == browser.place.level
                          ? next
                          : shown.place_after({0, browser.place.level}).value_or(next);
  if (shown.plays(first.cave) && menu.button("play", "Play cave " + std::to_string(first.cave),
                                             {.primary = true, .compact = true})) {
    session.start(std::make_unique<SetCourse>(session, shown.id(), first, browser.set));
  }
  int page = (browser.place.cave - 1) / grid.tiles();
  if (menu.pages(page, ((shown.size() - 1) / grid.tiles()) + 1)) {
    browser.place.cave = (page * grid.tiles()) + 1;
  }
  if (shown.levels() > 1 &&
      menu.button("level", "Level " + std::to_string(browser.place.level), {.compact = true})) {
    browser.place.level = (browser.place.level % shown.levels()) + 1;
  }
  open_button(menu, session, about_set, "about", "About", {.compact = true});
  back_button(menu, session, {.compact = true});
}

void run_remove_set(MenuBuilder& menu, Session& session) {
  const CaveSet& shown = *session.set_browser().set;
  menu.title("Remove this set?");
  menu.say(shown.info().name + " and your scores in it will be forgotten. Its file is untouched.");
  if (menu.button("keep", "Keep it", {.primary = true})) {
    session.menus().close();
  }
  if (menu.button("remove", "Remove")) {
    session.library().remove(shown.id());
    session.show_title();
    session.menus().open(sets);
  }
}

}  // namespace

const Screen sets{"sets", run_sets};
const Screen set{.name = "set", .run = run_set, .work = paint_next_in_set};
const Screen remove_set{"remove-set", run_remove_set};

}  // namespace rockfall::app::screens
