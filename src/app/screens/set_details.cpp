// What a file says of its set, and of one cave with its replays.
#include "app/courses/set_course.hpp"
#include "app/courses/viewer.hpp"
#include "app/editing/opening.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app::screens {
namespace {

void say_if_any(MenuBuilder& menu, std::string_view text, std::string_view heading = {}) {
  if (!text.empty()) {
    menu.say(text, heading);
  }
}

void run_about_set(MenuBuilder& menu, Session& session) {
  const CaveSet& shown = *session.set_browser().set;
  const format::SetInfo& info = shown.info();
  menu.title(info.name, MenuStyle::page);
  say_if_any(menu, info.description);
  say_if_any(menu, info.author, "Author");
  say_if_any(menu, info.story, "Story");
  std::string lives = std::to_string(info.lives) + " to start with";
  if (info.bonus_life > 0) {
    lives += ", and another at every " + format::with_commas(info.bonus_life) + " points";
  }
  menu.say(lives + ".", "Lives");
  back_button(menu, session);
  if (shown.id() != shipped_set && menu.button("remove", "Remove this set")) {
    session.menus().open(remove_set);
  }
}

void watch(Session& session, const format::Section& replay) {
  const SetPointer shown = session.set_browser().set;
  const Place place = session.set_browser().place;
  const format::ReplayInfo info = format::read_replay_info(replay);
  auto cave = shown->cave({place.cave, info.level}, info.seed);
  auto moves = format::read_replay(replay);
  if (!cave || !moves) {
    session.tell("That replay cannot be shown", (cave ? moves.error() : cave.error()).message);
    return;
  }
  const auto go_back = [shown, place](Session& later) {
    later.set_browser().come_to(later, shown);
    later.set_browser().place = place;
    later.menus().open(set_cave);
  };
  Showing showing{{std::move(*cave), std::move(*moves), place.cave, play::is_assisted(replay)},
                  go_back};
  session.start(std::make_unique<Viewer>(session, std::move(showing)));
}

void offer_replays(MenuBuilder& menu, Session& session, const format::Section& cave) {
  constexpr int per_page = 3;
  const auto kept = format::replays_in(cave);
  const int count = static_cast<int>(kept.size());
  for (const int at : menu.on_page(count, per_page)) {
    const format::ReplayInfo info = format::read_replay_info(*kept[at]);
    const std::string number = std::to_string(at + 1);
    std::string note = info.player.empty() ? "" : "By " + info.player + ". ";
    if (format::is_classic(cave)) {
      note += "Level " + std::to_string(info.level) + ". ";
    }
    if (info.score > 0) {
      note += format::with_commas(info.score) + " points.";
    }
    if (menu.button("replay-" + number, count == 1 ? "Watch the replay" : "Watch replay " + number,
                    {.note = std::string(format::trimmed(note))})) {
      watch(session, *kept[at]);
    }
  }
  menu.page_buttons();
}

void offer_start(MenuBuilder& menu, Session& session, bool selectable) {
  const SetBrowser& browser = session.set_browser();
  const Place place = browser.place;
  const bool first = browser.set->place_after({0, place.level}) == place;
  if (!selectable && !first &&
      session.library().progress(browser.set->id()).win_at(place) == nullptr) {
    menu.say("Its author asks you to reach this cave from an earlier one.");
  } else if (menu.button("play", "Play from here", {.primary = true})) {
    session.start(std::make_unique<SetCourse>(session, browser.set->id(), place, browser.set));
  }
}

void run_set_cave(MenuBuilder& menu, Session& session) {
  const SetBrowser& browser = session.set_browser();
  const format::CaveEntry& entry = browser.set->entry(browser.place.cave);
  const format::CaveInfo info = format::read_cave_info(entry);
  const auto cave = browser.set->cave(browser.place, 0);
  menu.title(info.name.empty() ? "Cave " + std::to_string(browser.place.cave) : info.name,
             MenuStyle::page);
  if (cave) {
    const std::string& author = info.author.empty() ? browser.set->info().author : info.author;
    std::string facts = "Cave " + std::to_string(browser.place.cave);
    facts += cave->classic() != nullptr ? ", level " + std::to_string(browser.place.level) : "";
    facts += author.empty() ? "." : ". By " + author + ".";
    menu.say(facts, {}, session.thumbnails().find(browser.picture_key(browser.place.cave)));
    say_if_any(menu, warning_about(*cave));
  } else {
    menu.say(cave.error().message, "This cave cannot be played, and is passed over");
  }
  say_if_any(menu, info.description);
  say_if_any(menu, info.story);
  if (cave) {
    offer_start(menu, session, info.selectable);
    offer_replays(menu, session, *entry.section);
  }
  if (menu.button("edit", "Edit this cave")) {
    const Place place = browser.place;
    if (const auto error = edit_file(session, browser.set->text(), place.cave - 1, place.level)) {
      session.tell("That cannot be edited", error->message);
    }
  }
  back_button(menu, session);
}

}  // namespace

void watch_if_recorded(Session& session) {
  const CaveSet& opened = *session.set_browser().set;
  const auto kept = format::replays_in(*opened.entry(1).section);
  if (opened.size() == 1 && kept.size() == 1 && play::is_recorded(*kept.front())) {
    watch(session, *kept.front());
  }
}

const Screen about_set{"about-set", run_about_set};
const Screen set_cave{.name = "set-cave", .run = run_set_cave, .work = paint_next_in_set};

}  // namespace rockfall::app::screens
