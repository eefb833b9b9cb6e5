// The kept replays: the list of caves, one cave's best and last, and the menu over a replay.
#include <algorithm>
#include <utility>

#include "activities/watch.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const KeptReplay& kept) {
  return in_brief(kept.tally) + (kept.tally.assisted ? ", assisted" : "");
}

std::string name_with_level(const AnyCave& cave) {
  const std::string name = cave.name().empty() ? "Unnamed cave" : cave.name();
  return cave.level() > 1 ? name + ", level " + std::to_string(cave.level()) : name;
}

void save_replay(ScreenContext& context, const play::Recording& recording) {
  offer_file(context, file_name_for(recording.cave.name(), "replay"),
             play::write_replay_file(recording));
}

void offer_take(MenuBuilder& menu, ScreenContext& context, const KeptReplay& kept, Take take) {
  const std::string word = take == Take::best ? "best" : "last";
  menu.title(name_with_level(kept.recording.cave));
  if (menu.button(word, take == Take::best ? "Watch your best" : "Watch your last attempt",
                  {.note = summary_of(kept)})) {
    context.requests.add(WatchMoves{kept.recording, true});
  }
  if (menu.button("share-" + word, "Share " + word, {.compact = true})) {
    context.requests.add(ShareCave{kept.recording});
  }
  if (menu.button("save-" + word, "Save " + word + " as a file", {.compact = true})) {
    save_replay(context, kept.recording);
  }
}

ScreenPointer cave_replays(ScreenContext& context, const std::string& cave) {
  return screen_of({"cave-replays"}, [&context, cave](MenuBuilder& menu) {
    menu.title("Replays");
    for (const Take take : {Take::best, Take::last}) {
      if (const auto kept = context.storage.replays.find(cave, take)) {
        offer_take(menu, context, *kept, take);
      }
    }
    back_button(menu, context.requests);
  });
}

}  // namespace

ScreenPointer replays(ScreenContext& context, std::string first) {
  return screen_of({"replays"}, [&context, first = std::move(first)](MenuBuilder& menu) {
    constexpr int per_page = 4;
    ReplayStore& store = context.storage.replays;
    std::vector<std::string> caves = store.caves();
    if (const auto found = std::ranges::find(caves, first); found != caves.end()) {
      std::rotate(caves.begin(), found, found + 1);
    }
    menu.title("Replays");
    if (caves.empty()) {
      menu.say("Your last attempt and your best win at each cave will be kept here.");
    }
    for (const int at : menu.on_page(static_cast<int>(caves.size()), per_page)) {
      auto kept = store.find(caves[at], Take::best);
      if (!kept) {
        kept = store.find(caves[at], Take::last);
      }
      if (kept && menu.button("cave-" + std::to_string(at + 1),
                              name_with_level(kept->recording.cave), {.note = summary_of(*kept)})) {
        context.requests.open(cave_replays(context, caves[at]));
      }
    }
    menu.page_buttons();
    format::Settings chosen = context.preferences.settings();
    if (menu.toggle("ghost", "Race a ghost of your best", chosen.ghost)) {
      context.preferences.change(chosen);
    }
    back_button(menu, context.requests);
  });
}

ScreenPointer watching(ScreenContext& context, const Watch& watch) {
  return screen_of({"paused", "resume"}, [&context, &watch](MenuBuilder& menu) {
    menu.title("Replay");
    menu.say(name_with_level(watch.recording().cave));
    if (menu.button("resume", "Keep watching")) {
      context.requests.close();
    }
    if (menu.button("save", "Save as a file", {.compact = true})) {
      save_replay(context, watch.recording());
    }
    if (menu.button("share", "Share", {.compact = true})) {
      context.requests.add(ShareCave{watch.recording()});
    }
    if (menu.button("back", "Stop watching", {.primary = true})) {
      context.requests.add(Navigation::leave_activity);
    }
  });
}

}  // namespace rockfall::app::screens
